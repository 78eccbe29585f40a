/* Part of the pack, a suit to a row under a caption. */
#pragma once

#include "ui/screen/canvas.h"

enum { PACK_ROWS = 6 };

void draw_tracker(Canvas *canvas, int y, int x, CardSet unseen);

/* `selected` may be NO_CARD. */
void draw_picker(Canvas *canvas, int y, int x, CardSet cards, Card selected);
