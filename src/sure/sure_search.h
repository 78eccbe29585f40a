/* The tricks that a side can be sure of in every layout of the hidden hands.
 *
 * It is a game of perfect information: a hidden seat may play any card that some layout allows it,
 * and each card narrows the layouts. A hidden partner is therefore no help. A search belongs to one
 * thread, and keeps what it has learnt. */
#pragma once

#include "solver/solver.h"
#include "sure/unseen_cards.h"

/* With more cards in a hand, a search can take minutes or hours. */
enum { MOST_SURE_CARDS = 9 };

typedef struct SureSearch SureSearch;

/* `cancel` may be NULL. Once it is requested, answers come at once and mean nothing. */
SureSearch *sure_search_new(const Cancel *cancel);
void sure_search_free(SureSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SureSearch, sure_search_free)

/* Stops it in the same way after so many more positions; 0 lifts the limit. */
void sure_search_limit(SureSearch *search, uint64_t positions);
bool sure_search_stopped(const SureSearch *search);

/* A moment in the play, as one side knows it. It is a plain value. */
typedef struct {
    Unseen unseen;
    Suit trump;
    int side;
    int won; /* by that side, in the whole deal */
    Seat turn;
    int count; /* of cards in the trick, to which the last three belong */
    Suit led;
    Card best;
    Seat winner;
} BlindPlay;

BlindPlay blind_play_of(const Play *play, const Unseen *unseen, int side);
CardSet blind_playable(const BlindPlay *play);
BlindPlay blind_after(const BlindPlay *play, Card card);

/* The cards of the seat to play that are equal to `card` in every layout, itself included. */
CardSet blind_equals(const BlindPlay *play, Card card);

/* `tricks` counts those that the side has already won. */
bool is_sure_of(SureSearch *search, const BlindPlay *play, int tricks);
int sure_total(SureSearch *search, const BlindPlay *play);
CardSet cards_sure_of(SureSearch *search, const BlindPlay *play, int tricks);

/* From the current trick on, as the solver counts. Only `best` is set unless `every_card`. */
CardValues sure_values(SureSearch *search, const BlindPlay *play, bool every_card);
