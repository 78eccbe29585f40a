#include "ui/web/prose_json.h"

#include "text/prose.h"

json_t *text_json(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

void set_flag(json_t *object, const char *name, bool flag) {
    if (flag) {
        json_object_set_new(object, name, json_true());
    }
}

json_t *phrase_json(Notation notation, const char *prose) {
    static const char *const kinds[] = {
        [SPAN_EMPHASIS] = "emphasis", [SPAN_TERM] = "term", [SPAN_CARD] = "card"};
    g_autoptr(GArray) spans = notation_spans(notation, prose ? prose : "");
    g_autoptr(GArray) spoken = notation_spans(NOTATION_WORDS, prose ? prose : "");
    json_t *phrase = json_array();
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        const bool is_card = span->kind == SPAN_CARD;
        json_array_append_new(
            phrase, json_pack("{so ss* ss* ss*}", "text", text_json(span->text), "kind",
                              kinds[span->kind], "suit", is_card ? suit_name(span->suit) : NULL,
                              "words", is_card ? g_array_index(spoken, Span, i).text : NULL));
    }
    return phrase;
}

static json_t *paragraph_json(Notation notation, const char *paragraph) {
    g_auto(GStrv) lines = g_strsplit(paragraph, LINE_BREAK, -1);
    const bool is_list = prose_item_indent(paragraph) && lines[1];
    const char *list = *paragraph == '-' ? "bullets" : "numbers";
    json_t *phrases = json_array();
    for (char **line = lines; *line; line++) {
        json_array_append_new(
            phrases, phrase_json(notation, *line + (is_list ? prose_item_indent(*line) : 0)));
    }
    return json_pack("{so ss*}", "lines", phrases, "list", is_list ? list : NULL);
}

json_t *prose_json(Notation notation, const char *prose) {
    g_auto(GStrv) paragraphs = g_strsplit(prose ? prose : "", "\n", -1);
    json_t *all = json_array();
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        if (**paragraph) {
            json_array_append_new(all, paragraph_json(notation, *paragraph));
        }
    }
    return all;
}
