/* The search for a reason. Rules propose what a teacher would say from the view alone, and each
 * that rests on the hidden cards is kept only if the better card gains more where they lie so. */
#pragma once

#include "book/book_helpers.h"
#include "coach/game_at_stake.h"
#include "coach/reason.h"

typedef struct {
    const Outlook *outlook;
    const View *view;
    const Reading *reading;
    Card card; /* the worse */
    Card better;
    Suit suit; /* of `card` */
    Seat left;
    Seat partner; /* each ally in turn; the seat itself if it has none */
    Seat right;
    bool for_game; /* so only the layouts count in which the game turns on it */
    Reason reason;
} Comparison;

/* `flaw` and `point` say how well the cause accounts for each card, up to 10. A holding that is not
 * wanted has no cards. */
typedef struct {
    Cause cause;
    int flaw;
    int point;
    Holding rests_on[MOST_EVIDENCE];
} Proposal;

/* The least chance of a ruff, or of a card in the wrong hand, that a reason may rest on. */
static const double worth_fearing = 0.3;

#define PROPOSAL(...) ((Proposal){.cause = __VA_ARGS__})

void propose(Comparison *comparison, Proposal proposal, Finding facts);

static inline int gain_in_layout(const Comparison *comparison, int layout) {
    const CardValues *values = &comparison->outlook->forecast.values[layout];
    const bool counts =
        !comparison->for_game ||
        game_turns_on(&comparison->outlook->forecast, layout, comparison->better, comparison->card);
    return counts ? values->tricks[comparison->better] - values->tricks[comparison->card] : 0;
}

/* How closely the gain goes with the holding, from -1 to 1; 0 if either never varies. */
double gain_goes_with(const Comparison *comparison, Holding holding);

static inline Holding void_in(Seat seat, Suit suit) {
    return holding_none(seat, suit_cards(suit));
}

static inline double chance_of(const Comparison *comparison, Holding holding) {
    return reading_chance(comparison->reading, holding);
}

/* The cards that any of `seats` can hold. */
CardSet possible_among(const Comparison *comparison, Seats seats);

/* That `seat` has none of the plain `suit`, and has a trump. */
double chance_of_ruff(const Comparison *comparison, Seat seat, Suit suit);

/* The same for the one of `seats` who is likeliest to. */
double best_chance_of_ruff(const Comparison *comparison, Seats seats, Suit suit);

/* The few of `cards`, all of one suit, that are worth naming: the highest. */
CardSet highest_few(CardSet cards);

/* Each is in the file named reasons_for_*.c. */
void propose_for_following(Comparison *comparison);
void propose_for_renouncing(Comparison *comparison);
void propose_for_leading(Comparison *comparison);
void propose_for_misere(Comparison *comparison);
void propose_for_uneven_sides(Comparison *comparison); /* in a trick that has been led to */

/* For two cards that neither follow suit nor ruff. */
void propose_for_discarding(Comparison *comparison);

/* For a card that is too high to win the trick, or too low: the same for a ruff as for following.
 */
bool propose_if_trick_is_settled(Comparison *comparison);

/* The cause for which a discard is cheap, or NO_CAUSE. */
Finding why_it_can_be_thrown(const View *view, Card card, bool may_name_top);

/* Explains by contrast in supposed layouts, and keeps the result if it is weightier. */
void suppose_a_layout(Comparison *comparison);
