/* The table as JSON, with every mark already decided, so that the page needs no rule. Aids that are
 * withheld are left out. */
#pragma once

#include <jansson.h>

#include "scene/scene.h"

/* `legal` is empty unless a card is being asked for. Null if the board is not shown. */
json_t *table_json(const Board *board, unsigned withheld, CardSet legal);

/* Null if it is not shown. */
json_t *score_json(const GameScore *score);

json_t *cards_json(CardSet cards);
