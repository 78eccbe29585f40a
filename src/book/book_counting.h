/* What the book works out from the cards played, beyond what is certain. */
#pragma once

#include "book/book_helpers.h"

/* The seat that first led `suit`, or NO_SEAT. */
Seat opener_of(const View *view, Suit suit);

static inline bool is_their_suit(const View *view, Suit suit) {
    const Seat opener = opener_of(view, suit);
    return suit != view->trump && (opener == left_of(view) || opener == right_of(view));
}

/* By the rule of eleven, all the unseen cards of `suit` that are above its first lead; or none, if
 * the opener may not have them all. */
CardSet marked_by_eleven(const View *view, Suit suit);

/* False also if partner's signal accounts for every trump that is out. */
bool enemy_has_trumps(const View *view);

/* The tricks that this hand can take from the top, if it has the lead. */
int sure_tricks(const View *view);

/* So many more tricks win the game, or else save it, and there are few to spare; otherwise 0. */
int tricks_for_the_score(const View *view, bool *saves);

/* The best and third best cards of the suit. */
bool holds_tenace(const View *view, Suit suit);

/* Early in the deal, this hand stops a suit of theirs only while it keeps the master. */
bool keeps_command(const View *view, Suit suit);

/* A suit of this hand's is good once the one higher card has been driven out. */
bool has_suit_to_establish(const View *view);
