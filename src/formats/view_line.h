/* The view line, all that one seat knows: `SEAT HAND DEALER TURN-UP [CARD...] [score=3-4] [to=7]
 * [honours=yes]`. */
#pragma once

#include "knowledge/view.h"
#include "text/typed_cards.h"

/* Fails unless some deal fits the line and it is that seat's turn. */
bool view_line_parse(const char *line, View *view, GError **error);

/* The same, but unless `last` is NULL the line ends with a card of that seat's, which is put there
 * and is not played. */
bool view_line_read(const char *line, View *view, Card *last, GError **error);
