/* The four hands round the table: as backs, as cards where there is room, or a line for each suit.
 */
#pragma once

#include "scene/presentation.h"
#include "ui/screen/draw_cards.h"

typedef struct {
    const Board *board;
    const GameScore *score;
    unsigned withheld; /* of Aid */
    CardSet legal;     /* empty unless the learner is choosing */
    Card selected;
} TablePicture;

typedef struct {
    int width;
    int height;
    const CardSize *cards;
    int margin; /* between the trick and the hands */
} Scale;

enum { HAND_ROWS = 5, CORNER_WIDTH = 13 };

typedef struct {
    Canvas *canvas;
    const TablePicture *picture;
    const Board *board;
    Scale scale;
    Box box;
    bool open_as_cards;
    int trick_y;
    int middle_x; /* of the cards at the top and bottom of the trick */
} TableDrawing;

/* Every visible hand would fit as cards on the large table. */
bool hands_fit_as_cards(const Board *board);

Box hand_box(const TableDrawing *table, Edge edge, int rows);
void draw_name(const TableDrawing *table, int y, int x, Seat seat);
void draw_hand(const TableDrawing *table, Seat seat);
