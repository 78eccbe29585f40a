/* Cards drawn as cards: one, or a fan of them. */
#pragma once

#include "ui/screen/canvas.h"

typedef enum { FACE_NORMAL, FACE_BRIGHT, FACE_DULL } Face;

typedef struct {
    int width;
    int height;
    int overlap; /* the columns that show of a card in a fan */
} CardSize;

extern const CardSize small_cards;
extern const CardSize large_cards;

/* A card's face, with `index` where its rank goes. */
void draw_face(const Canvas *canvas, Box box, const char *index, Suit suit, Face face);
void draw_card(const Canvas *canvas, Box box, Card card, Face face);

/* Writes `word` in the middle of a row of a card's border. */
void label_card(const Canvas *canvas, Box row, Face face, const char *word);

typedef struct {
    CardSet cards;
    CardSize size;
    int gap;       /* between suits */
    Suit trump;    /* NO_SUIT to mark none */
    CardSet legal; /* empty unless the learner is choosing from it */
    Card selected; /* it stands a row higher */
} Fan;

int fan_width(Fan fan);
void draw_fan(Canvas *canvas, int y, int x, Fan fan);
