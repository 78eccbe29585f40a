#include "ui/screen/word_wrap.h"
#include "text/prose.h"

typedef struct {
    gunichar letter;
    attr_t ink;
    int row;
    int column;
    bool has_cursor;
    bool clickable;
    Command command;
} Glyph;

Flow flow_start(Canvas *canvas, int width) {
    return (Flow){canvas, width, 0, g_array_new(FALSE, FALSE, sizeof(Glyph)),
                  g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
}

void flow_clear(Flow *flow) {
    g_array_unref(flow->glyphs);
    g_ptr_array_unref(flow->spans);
}

static void add_letters(Flow *flow, const char *text, Glyph glyph) {
    g_autofree char *shown = flow->canvas->unicode ? g_strdup(text) : g_str_to_ascii(text, "C");
    for (const char *at = shown; *at; at = g_utf8_next_char(at)) {
        glyph.letter = g_utf8_get_char(at);
        g_array_append_val(flow->glyphs, glyph);
        glyph.has_cursor = false;
    }
}

static attr_t span_ink(const Canvas *canvas, const Span *span, Ink base) {
    const attr_t ink = canvas->inks[base];
    if (base != INK_TEXT || span->kind == SPAN_TEXT) {
        return ink;
    }
    return span->kind == SPAN_TERM ? canvas->inks[INK_TERM]
                                   : canvas->inks[suit_ink(INK_SUIT, span->suit)] | A_BOLD;
}

/* The columns up to the next place where a row may end. Wide scripts may break anywhere. */
static int word_width(const Glyph *glyph, const Glyph *end) {
    if (g_unichar_iswide(glyph->letter)) {
        return 2;
    }
    int width = 0;
    for (; glyph < end && !g_unichar_isspace(glyph->letter) && !g_unichar_iswide(glyph->letter);
         glyph++) {
        width += letter_width(glyph->letter);
    }
    return width;
}

static bool ends_line(const Glyph *glyph) {
    return glyph->letter == '\n' || glyph->letter == (gunichar)*LINE_BREAK;
}

static int item_indent(const Glyph *glyph, const Glyph *end) {
    char start[8] = {0};
    for (size_t i = 0; i + 1 < sizeof start && glyph + i < end; i++) {
        start[i] = (char)MIN(glyph[i].letter, '~');
    }
    return prose_item_indent(start);
}

static void fold(Flow *flow, guint first, int indent) {
    Glyph *const end = &g_array_index(flow->glyphs, Glyph, flow->glyphs->len);
    int column = 0;
    int hanging = indent ? 0 : item_indent(&g_array_index(flow->glyphs, Glyph, first), end);
    bool starts_word = false;
    for (Glyph *glyph = &g_array_index(flow->glyphs, Glyph, first); glyph < end; glyph++) {
        const bool space = g_unichar_isspace(glyph->letter);
        const int needed = starts_word ? word_width(glyph, end) : letter_width(glyph->letter);
        if (ends_line(glyph)) {
            flow->rows += glyph->letter == '\n' ? 2 : 1;
            column = indent;
            hanging = item_indent(glyph + 1, end);
        } else if (!space && column > indent + hanging && column + needed > flow->width) {
            flow->rows++;
            column = indent + hanging;
        }
        glyph->row = flow->rows;
        glyph->column = column;
        column += ends_line(glyph) ? 0 : letter_width(glyph->letter);
        starts_word = space || g_unichar_iswide(glyph->letter);
    }
    flow->rows++;
}

void flow_add(Flow *flow, Style style, const char *prose) {
    const Canvas *canvas = flow->canvas;
    const guint first = flow->glyphs->len;
    Glyph glyph = {.ink = canvas->inks[style.label_ink], .has_cursor = style.has_cursor};
    if (style.command) {
        glyph.clickable = true;
        glyph.command = *style.command;
    }
    const bool labelled = style.label && *style.label;
    if (labelled) {
        g_autofree char *label = g_strconcat(style.label, " ", NULL);
        add_letters(flow, label, glyph);
    }
    glyph.has_cursor = false;
    GArray *spans = notation_spans(canvas->notation, prose);
    g_ptr_array_add(flow->spans, spans);
    FOR_EACH_ELEMENT (const Span, span, spans) {
        Glyph own = glyph;
        own.ink = span_ink(canvas, span, style.ink);
        if (span->kind == SPAN_TERM && !style.command) {
            own.clickable = true;
            own.command = (Command){.kind = COMMAND_GLOSSARY, .text = span->text};
        }
        add_letters(flow, span->text, own);
    }
    if (flow->glyphs->len > first) {
        fold(flow, first, style.hanging && labelled ? text_width(style.label) + 1 : 0);
    }
}

void flow_gap(Flow *flow) {
    flow->rows += flow->rows > 0;
}

void flow_draw(const Flow *flow, Box box, int first_row) {
    FOR_EACH_ELEMENT (const Glyph, glyph, flow->glyphs) {
        const int row = glyph->row - first_row;
        if (row < 0 || row >= box.height || glyph->column >= box.width || ends_line(glyph)) {
            continue;
        }
        const Box cell = {box.y + row, box.x + glyph->column, 1, letter_width(glyph->letter)};
        char text[8] = {0};
        g_unichar_to_utf8(glyph->letter, text);
        canvas_put_within(flow->canvas, cell.y, cell.x, 2, glyph->ink, text);
        if (glyph->clickable) {
            canvas_add_spot(flow->canvas, cell, glyph->command);
        }
        if (glyph->has_cursor) {
            canvas_place_cursor(flow->canvas, cell.y, cell.x);
        }
    }
}
