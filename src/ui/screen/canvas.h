/* The surface that is drawn on: colours by role, text by width, and places to click. */
#pragma once

#include <curses.h>

#include "app/activity_stack.h"

typedef enum {
    INK_TEXT,
    INK_FAINT,
    INK_STRONG,
    INK_ACCENT,
    INK_SELECTED,
    INK_GOOD,
    INK_BAD,
    INK_HINT,
    INK_TERM,
    INK_STAR,
    INK_CARD_BACK,
    /* Each of these is followed by one for every suit: see suit_ink. */
    INK_SUIT,
    INK_FACE = INK_SUIT + 1 + SUITS,
    INK_BRIGHT_FACE = INK_FACE + 1 + SUITS,
    INK_DULL_FACE = INK_BRIGHT_FACE + 1 + SUITS,
    INKS = INK_DULL_FACE + 1 + SUITS,
} Ink;

typedef struct {
    int y;
    int x;
    int height;
    int width;
} Box;

typedef struct {
    Notation notation;
    bool unicode;
    bool coloured;
    attr_t inks[INKS];
    GArray *spots;
    GStringChunk *spot_texts;
    int cursor_y; /* negative to hide the cursor */
    int cursor_x;
} Canvas;

/* The terminal must be open. */
void canvas_init(Canvas *canvas);

/* Sets the notation and the inks. */
void canvas_dress(Canvas *canvas, DisplaySettings settings);
void canvas_clear(Canvas *canvas);

void canvas_begin(Canvas *canvas);
void canvas_show(const Canvas *canvas);

/* Braille displays follow the real cursor, so it sits on whatever is selected. */
void canvas_place_cursor(Canvas *canvas, int y, int x);

/* `fancy` where the terminal has Unicode, else `simple`. */
const char *canvas_glyph(const Canvas *canvas, const char *fancy, const char *simple);

/* Draws as much of `text` as fits in `most` columns, and returns the columns used. */
int canvas_put_within(const Canvas *canvas, int y, int x, int most, attr_t ink, const char *text);
int canvas_put(const Canvas *canvas, int y, int x, Ink ink, const char *text);
void canvas_repeat(const Canvas *canvas, Box box, Ink ink, const char *glyph);

/* The ink for `suit` on one of the papers above. */
Ink suit_ink(Ink paper, Suit suit);
int letter_width(gunichar letter);
int text_width(const char *text);

/* Later spots lie over earlier ones. The command found is good until the next canvas_begin. */
void canvas_add_spot(Canvas *canvas, Box box, Command command);
const Command *canvas_spot_at(const Canvas *canvas, int y, int x);
