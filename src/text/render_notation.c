#include "text/render_notation.h"

#include <string.h>

#include "base/each.h"
#include "text/prose.h"

Notation notation_for(Notation preferred, bool has_symbols) {
    return preferred != NOTATIONS ? preferred : has_symbols ? NOTATION_SYMBOLS : NOTATION_LETTERS;
}

Name notation_suit(Notation notation, Suit suit) {
    Name name = {{suit_letter(suit)}};
    if (notation == NOTATION_SYMBOLS) {
        g_strlcpy(name.text, suit_symbol(suit), sizeof name.text);
    }
    return name;
}

Name notation_rank(Notation notation, Rank rank) {
    Name name = {{rank_letter(rank)}};
    if (notation != NOTATION_LETTERS) {
        g_strlcpy(name.text, rank_figure(rank), sizeof name.text);
    }
    return name;
}

Name notation_card(Notation notation, Card card) {
    const Suit suit = card_suit(card);
    const Rank rank = card_rank(card);
    Name name = notation_suit(notation, suit);
    if (notation == NOTATION_WORDS) {
        g_snprintf(name.text, sizeof name.text, "%s of %s", rank_name(rank), suit_name(suit));
    } else {
        g_strlcat(name.text, notation_rank(notation, rank).text, sizeof name.text);
    }
    return name;
}

/* A card in words needs "the", unless the word before it has done that job. */
static const char *article(const char *prose, const char *mark) {
    static const char *const determiners[] = {"the", "a",     "your", "my",  "his", "her",
                                              "our", "their", "bare", "own", NULL};
    const char *end = mark;
    while (end > prose && end[-1] != '\n' && (guchar)end[-1] <= ' ') {
        end--;
    }
    if (end == prose || strchr(".?!\n", end[-1])) {
        return "The ";
    }
    const char *start = end;
    while (start > prose && (guchar)start[-1] > ' ') {
        start--;
    }
    g_autofree char *word = g_ascii_strdown(start, end - start);
    const bool possessive = g_str_has_suffix(word, "'s") || g_str_has_suffix(word, "’s");
    return possessive || g_strv_contains(determiners, word) ? "" : "the ";
}

static void span_clear(gpointer data) {
    g_free(((Span *)data)->text);
}

GArray *notation_spans(Notation notation, const char *prose) {
    static const char marks[] = {MARK_CARD, MARK_EMPHASIS, MARK_EMPHASIS_END,
                                 MARK_TERM, MARK_TERM_END, 0};
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    g_array_set_clear_func(spans, span_clear);
    SpanKind kind = SPAN_TEXT;
    for (const char *at = prose; *at;) {
        const size_t length = strcspn(at, marks);
        const Card card = *at == MARK_CARD ? prose_marked_card(at) : NO_CARD;
        if (length) {
            g_array_append_vals(spans, &(Span){kind, NO_SUIT, g_strndup(at, length)}, 1);
            at += length;
        } else if (card != NO_CARD) {
            char *name = g_strconcat(notation == NOTATION_WORDS ? article(prose, at) : "",
                                     notation_card(notation, card).text, NULL);
            g_array_append_vals(spans, &(Span){SPAN_CARD, card_suit(card), name}, 1);
            at += CARD_MARK_LENGTH;
        } else {
            kind = *at == MARK_EMPHASIS ? SPAN_EMPHASIS : *at == MARK_TERM ? SPAN_TERM : SPAN_TEXT;
            at++;
        }
    }
    return spans;
}

char *notation_text(Notation notation, const char *prose) {
    g_autoptr(GArray) spans = notation_spans(notation, prose);
    GString *text = g_string_new(NULL);
    FOR_EACH_ELEMENT (const Span, span, spans) {
        g_string_append(text, span->text);
    }
    return g_strdelimit(g_string_free(text, FALSE), LINE_BREAK, '\n');
}
