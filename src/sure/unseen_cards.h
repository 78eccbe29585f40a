/* All the ways in which hidden hands can lie, without a list of them: the cards whose place is
 * known, a pool of the rest, and how many of each suit of the pool a hand can hold. It is a plain
 * value, and its bounds are always exact. */
#pragma once

#include <glib.h>

#include "knowledge/hand_fact.h"
#include "rules/play.h"

typedef struct {
    CardSet placed[SEATS]; /* the whole of a hand that is seen */
    CardSet pool;
    int8_t room[SEATS]; /* for cards of the pool */
    int8_t least[SEATS][SUITS];
    int8_t most[SEATS][SUITS];
    Seats hidden;
} Unseen;

/* What the hand sizes, the cards played and the facts leave open. The facts are true of `play`. */
Unseen unseen_of(const Play *play, const Concealment *concealment);

/* Each narrows the layouts. False if none is left, and then `unseen` means nothing. */
bool unseen_give(Unseen *unseen, Seat seat, Card card);
bool unseen_exhaust(Unseen *unseen, Seat seat, Suit suit);

/* The cards that `seat` holds in some layout. */
CardSet unseen_possible(const Unseen *unseen, Seat seat);

/* The cards that it can play in some layout. `led` is NO_SUIT for a lead. */
CardSet unseen_playable(const Unseen *unseen, Seat seat, Suit led);
void unseen_play(Unseen *unseen, Seat seat, Suit led, Card card);

typedef struct {
    GArray *each;  /* of Hands */
    bool complete; /* otherwise they are a sample, which is always the same */
} Layouts;

Layouts unseen_layouts(const Unseen *unseen, guint most);
void layouts_clear(Layouts *layouts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layouts, layouts_clear)

/* A layout that fits, and that leaves cards where `model` has them for as long as it can. */
Hands unseen_layout_like(const Unseen *unseen, const CardSet model[SEATS]);
