/* The card table. */
#pragma once

#include "ui/screen/draw_hands.h"

/* The columns that the table takes of `box`. */
int table_width(Box box);
void draw_table(Canvas *canvas, Box box, const TablePicture *picture);

/* The score as markers, on two rows under a caption. */
void draw_markers(const Canvas *canvas, int y, int x, const GameScore *score);
