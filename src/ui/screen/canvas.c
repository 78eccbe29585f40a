#include "ui/screen/canvas.h"

typedef struct {
    Box box;
    Command command;
} Spot;

enum { OWN = -1, RICH_COLOURS = 256, DIRECT_COLOURS = 1 << 24 };

/* Text keeps the terminal's own background and basic colours, which its theme has made readable.
 * Card faces bring their own. */
typedef struct {
    short basic[2];
    short rich[2];
    attr_t always;
    attr_t without_colour;
} InkRecipe;

static const InkRecipe recipes[INKS] = {
    [INK_TEXT] = {{OWN, OWN}, {OWN, OWN}, 0, 0},
    [INK_FAINT] = {{OWN, OWN}, {OWN, OWN}, A_DIM, 0},
    [INK_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, 0},
    [INK_ACCENT] = {{COLOR_CYAN, OWN}, {31, OWN}, A_BOLD, 0},
    [INK_SELECTED] = {{COLOR_CYAN, OWN}, {231, 31}, A_BOLD, A_REVERSE},
    [INK_GOOD] = {{COLOR_GREEN, OWN}, {34, OWN}, A_BOLD, 0},
    [INK_BAD] = {{COLOR_RED, OWN}, {166, OWN}, A_BOLD, 0},
    [INK_HINT] = {{COLOR_MAGENTA, OWN}, {134, OWN}, A_BOLD, 0},
    [INK_TERM] = {{OWN, OWN}, {OWN, OWN}, A_UNDERLINE, 0},
    [INK_STAR] = {{COLOR_YELLOW, OWN}, {172, OWN}, A_BOLD, 0},
    [INK_CARD_BACK] = {{COLOR_BLUE, OWN}, {67, OWN}, 0, 0},
    [INK_SUIT] = {{OWN, OWN}, {OWN, OWN}, 0, 0},
    [INK_FACE] = {{COLOR_BLACK, COLOR_WHITE}, {16, 255}, 0, 0},
    [INK_BRIGHT_FACE] = {{COLOR_BLACK, COLOR_YELLOW}, {16, 229}, 0, A_REVERSE},
    [INK_DULL_FACE] = {{OWN, OWN}, {OWN, OWN}, 0, A_DIM},
};

/* A four-colour pack's hearts, diamonds and clubs: basic, then rich on each paper in turn. */
static const short hues[SUITS][5] = {
    [HEARTS] = {COLOR_RED, 196, 160, 160, 167},
    [DIAMONDS] = {COLOR_BLUE, 33, 26, 26, 68},
    [CLUBS] = {COLOR_GREEN, 34, 28, 28, 71},
};

static InkRecipe recipe_for(int ink, bool four_colour) {
    const int paper = (ink - INK_SUIT) / (1 + SUITS);
    const int place = (ink - INK_SUIT) % (1 + SUITS);
    if (ink < INK_SUIT || place == 0) {
        return recipes[ink];
    }
    const Suit suit = (Suit)(place - 1);
    const Suit hue = four_colour ? suit : suit == HEARTS || suit == DIAMONDS ? HEARTS : SPADES;
    InkRecipe recipe = recipes[ink - place];
    if (hue != SPADES) {
        recipe.basic[0] = hues[hue][0];
        recipe.rich[0] = hues[hue][1 + paper];
    }
    return recipe;
}

/* The red, green and blue of one of xterm's 256 colours. Numbers below 256 may still mean those of
 * the palette, so no colour is left without a trace of red. */
G_GNUC_UNUSED static int direct_colour(int colour) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    const int place = colour - FIRST_OF_CUBE;
    if (colour == OWN) {
        return OWN;
    }
    return colour >= FIRST_GREY
               ? (8 + 10 * (colour - FIRST_GREY)) * 0x010101
               : MAX(levels[place / 36], 1) << 16 | levels[place / 6 % 6] << 8 | levels[place % 6];
}

static bool set_pair(int pair, const short colours[2]) {
/* Before 6.1, ncurses has no direct colours and never reports so many. */
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS >= 20170401
    if (COLORS >= DIRECT_COLOURS) {
        return init_extended_pair(pair, direct_colour(colours[0]), direct_colour(colours[1])) == OK;
    }
#endif
    return init_pair((short)pair, colours[0], colours[1]) == OK;
}

void canvas_init(Canvas *canvas) {
    const char *no_colour = g_getenv("NO_COLOR");
    *canvas = (Canvas){
        .unicode = g_get_charset(NULL),
        .coloured = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
                    use_default_colors() == OK,
        .spots = g_array_new(FALSE, FALSE, sizeof(Spot)),
        .spot_texts = g_string_chunk_new(64),
    };
}

void canvas_dress(Canvas *canvas, DisplaySettings settings) {
    const Notation notation = notation_for(settings.notation, true);
    canvas->notation =
        notation == NOTATION_SYMBOLS && !canvas->unicode ? NOTATION_LETTERS : notation;
    for (int ink = 0; ink < INKS; ink++) {
        const InkRecipe recipe = recipe_for(ink, settings.four_colour);
        const short *colours =
            canvas->coloured && COLORS >= RICH_COLOURS ? recipe.rich : recipe.basic;
        const bool has_background = canvas->coloured && colours[1] != OWN;
        canvas->inks[ink] = recipe.always | (has_background ? 0 : recipe.without_colour);
        if (canvas->coloured && set_pair(ink + 1, colours)) {
            canvas->inks[ink] |= COLOR_PAIR(ink + 1);
        }
    }
}

void canvas_clear(Canvas *canvas) {
    g_array_unref(canvas->spots);
    g_string_chunk_free(canvas->spot_texts);
}

void canvas_begin(Canvas *canvas) {
    erase();
    g_array_set_size(canvas->spots, 0);
    g_string_chunk_clear(canvas->spot_texts);
    canvas->cursor_y = -1;
}

void canvas_show(const Canvas *canvas) {
    curs_set(canvas->cursor_y >= 0);
    move(MAX(canvas->cursor_y, 0), canvas->cursor_x);
    refresh();
}

void canvas_place_cursor(Canvas *canvas, int y, int x) {
    canvas->cursor_y = y;
    canvas->cursor_x = x;
}

const char *canvas_glyph(const Canvas *canvas, const char *fancy, const char *simple) {
    return canvas->unicode ? fancy : simple;
}

int letter_width(gunichar letter) {
    return g_unichar_iszerowidth(letter) ? 0 : g_unichar_iswide(letter) ? 2 : 1;
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        width += letter_width(g_utf8_get_char(text));
    }
    return width;
}

int canvas_put_within(const Canvas *canvas, int y, int x, int most, attr_t ink, const char *text) {
    g_autofree char *shown = canvas->unicode ? g_strdup(text) : g_str_to_ascii(text, "C");
    most = MIN(most, COLS - x);
    const bool cut = text_width(shown) > most;
    const char *end = shown;
    int width = 0;
    for (; *end && width + letter_width(g_utf8_get_char(end)) <= most - cut;
         end = g_utf8_next_char(end)) {
        width += letter_width(g_utf8_get_char(end));
    }
    attrset((int)ink);
    if (most > 0 && mvaddnstr(y, x, shown, (int)(end - shown)) == OK && cut) {
        addstr(canvas_glyph(canvas, "…", "~"));
        width++;
    }
    attrset(A_NORMAL);
    return width;
}

int canvas_put(const Canvas *canvas, int y, int x, Ink ink, const char *text) {
    return canvas_put_within(canvas, y, x, COLS, canvas->inks[ink], text);
}

void canvas_repeat(const Canvas *canvas, Box box, Ink ink, const char *glyph) {
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            canvas_put(canvas, y, x, ink, glyph);
        }
    }
}

Ink suit_ink(Ink paper, Suit suit) {
    return suit == NO_SUIT ? paper : (Ink)(paper + 1 + suit);
}

void canvas_add_spot(Canvas *canvas, Box box, Command command) {
    command.text = command.text ? g_string_chunk_insert(canvas->spot_texts, command.text) : NULL;
    g_array_append_vals(canvas->spots, &(Spot){box, command}, 1);
}

const Command *canvas_spot_at(const Canvas *canvas, int y, int x) {
    const Command *found = NULL;
    FOR_EACH_ELEMENT (const Spot, spot, canvas->spots) {
        const Box box = spot->box;
        if (y >= box.y && y < box.y + box.height && x >= box.x && x < box.x + box.width) {
            found = &spot->command;
        }
    }
    return found;
}
