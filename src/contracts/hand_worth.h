/* What a whole hand is worth before the play, by rules of thumb. */
#pragma once

#include "knowledge/contract.h"

/* In tenths, for a player who gets no help. */
int likely_tricks(CardSet hand, Suit trump);

/* One suit's share of those. Ruffs count for trumps. */
int likely_tricks_in(CardSet hand, Suit suit, Suit trump);

/* How easily `held`, all of one suit, can be made to win a trick while `out` are in other hands:
 * from 0 if it never can, to 10. */
int danger_in_suit(CardSet held, CardSet out);

/* The same for a whole hand: the sum of its suits, less something for a void. */
int danger_in_hand(CardSet hand);

/* Up to 1: how well a hand, as it was dealt, fits what its calls have shown. No hand is ruled out,
 * since a player may call on anything. */
double promise_fits(CallPromise promise, CardSet dealt);
