/* How odd a card looks to a player who sees every hand but thinks only about this trick. Many lines
 * of best play are absurd, and an absurd line gives a false cause. */
#pragma once

#include "rules/play.h"

/* 0 for an obvious card, up to about 20 for one that looks mad. */
int card_oddness(const Play *play, Card card);

/* The card that stands for its equals: the highest on lead, and otherwise the lowest. */
Card usual_equal(const Play *play, Card card);

/* All that the seats of `side` hold. */
CardSet side_cards(const Play *play, int side);
