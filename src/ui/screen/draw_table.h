/* The card table. */
#pragma once

#include "ui/screen/canvas.h"

typedef enum { FACE_NORMAL, FACE_BRIGHT, FACE_DULL } Face;

typedef struct {
    const Board *board;
    const GameScore *score;
    CardSet legal; /* empty unless the learner is choosing */
    Card selected;
} TablePicture;

/* The columns that the table takes of `box`. */
int table_width(Box box);
void draw_table(Canvas *canvas, Box box, const TablePicture *picture);

/* A card's face, with `index` where its rank goes. */
void draw_face(const Canvas *canvas, Box box, const char *index, Suit suit, Face face);

/* The score as markers, on two rows under a caption. */
void draw_markers(const Canvas *canvas, int y, int x, const GameScore *score);
