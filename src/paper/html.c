#include "paper/html.h"

#include <string.h>

#include "base/each.h"
#include "text/prose.h"
#include "text/render_notation.h"

/* Asks for the plain glyph, where a suit would be drawn as a picture. */
#define AS_TEXT "\uFE0E"

void html_suit(GString *out, Suit suit) {
    g_string_append_printf(out, "<span class=\"%s\">%s" AS_TEXT "</span>", suit_name(suit),
                           suit_symbol(suit));
}

void html_phrase(GString *out, const char *prose) {
    g_autoptr(GArray) spans = notation_spans(NOTATION_SYMBOLS, prose ? prose : "");
    FOR_EACH_ELEMENT (const Span, span, spans) {
        g_autofree char *text =
            g_markup_escape_text(g_strdelimit(span->text, "\n" LINE_BREAK, ' '), -1);
        if (span->kind == SPAN_CARD) {
            html_suit(g_string_append(out, "<span class=\"card\">"), span->suit);
            g_string_append_printf(out, "%s</span>", text + strlen(suit_symbol(span->suit)));
        } else if (span->kind == SPAN_TEXT) {
            g_string_append(out, text);
        } else {
            const char *tag = span->kind == SPAN_TERM ? "dfn" : "strong";
            g_string_append_printf(out, "<%s>%s</%s>", tag, text, tag);
        }
    }
}

void html_element(GString *out, const char *tag, const char *prose) {
    g_string_append_printf(out, "<%s>", tag);
    html_phrase(out, prose);
    g_string_append_printf(out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

static void write_paragraph(GString *out, const char *paragraph) {
    g_auto(GStrv) lines = g_strsplit(paragraph, LINE_BREAK, -1);
    const bool is_list = prose_item_indent(paragraph) && lines[1];
    const char *list = *paragraph == '-' ? "ul" : "ol";
    if (is_list) {
        g_string_append_printf(out, "<%s>\n", list);
    }
    for (char **line = lines; *line; line++) {
        html_element(out, is_list ? "li" : "p", *line + (is_list ? prose_item_indent(*line) : 0));
    }
    if (is_list) {
        g_string_append_printf(out, "</%s>\n", list);
    }
}

void html_prose(GString *out, const char *prose) {
    g_auto(GStrv) paragraphs = g_strsplit(prose ? prose : "", "\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        write_paragraph(out, *paragraph);
    }
}

char *html_part(const char *data_folder, const char *name) {
    g_autofree char *path = g_build_filename(data_folder, "reference", name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : NULL;
}

char *html_page(const char *data_folder, const char *title, const char *body) {
    g_autofree char *style = html_part(data_folder, "paper.css");
    g_autofree char *shown = g_markup_escape_text(title, -1);
    return !style ? NULL
                  : g_strconcat(
                        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                        "<meta http-equiv=\"Content-Security-Policy\" "
                        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>",
                        shown, "</title>\n<style>\n", style, "</style>\n</head>\n<body>\n", body,
                        "</body>\n</html>\n", NULL);
}
