/* Move order for sides that do not take turns. It changes the time taken, never the answer. */
#pragma once

#include "solver/sides_bounds.h"

/* The strongest card that the hands of `side` after `place` can put on the trick. */
HOT int strongest_to_come(const Position *position, Stage stage, Place place, unsigned side) {
    int most = 0;
    for (Place later = place + 1; later <= FOURTH; later++) {
        most = side_has(side, later) ? larger(most, best_strength(position, stage, later)) : most;
    }
    return most;
}

/* What it costs to part with `card` on a trick that it does not win. */
HOT int cost_of_losing(const Position *position, Place place, CardSet theirs, Card card) {
    const CardSet held = position->hands[place] & whole_suit(card);
    const int above = cards_count(cards_above(theirs, card));
    const int above_top = cards_count(cards_above(theirs, cards_highest(held)));
    const bool guards = cards_count(held) == above_top + 1;
    return cards_count(cards_below(position->live, card)) + (above == 0 ? 8 : 0) +
           (guards ? 6 : 0) + (cards_have(position->trumps, card) ? 30 : 0) - cards_count(held);
}

/* `own` is the side of `place`. */
HOT int score_of_reply(const Position *position, Stage stage, Place place, unsigned own,
                       Card card) {
    const int power = strength(position, act_at(position, stage, place), card);
    const int against = strongest_to_come(position, stage, place, own ^ ALL_PLACES);
    const int help = strongest_to_come(position, stage, place, own);
    const bool ours = side_has(own, stage.winner);
    const int cost =
        cost_of_losing(position, place, cards_of_side(position, own ^ ALL_PLACES), card);
    if ((ours && stage.best > against) || help > larger(stage.best, against)) {
        return 100 - cost;
    }
    if (power > larger(stage.best, against)) {
        return 100 - (int)card_rank(card);
    }
    return (power > stage.best && !ours && place != SECOND ? 8 : 0) - cost;
}

HOT int score_of_lead(const Position *position, unsigned own, Card card) {
    const Stage stage = stage_after(position, (Stage){0}, LEADER, LEADING, card);
    const Suit suit = card_suit(card);
    const CardSet theirs = cards_of_side(position, own ^ ALL_PLACES);
    const int against = strongest_to_come(position, stage, LEADER, own ^ ALL_PLACES);
    const int help = strongest_to_come(position, stage, LEADER, own);
    const bool trump = cards_have(position->trumps, card);
    int choices = 0;
    for (unsigned place = SECOND; place < SEATS; place++) {
        const int length = length_at(position, place, suit);
        choices += side_has(own, place) ? 0 : length ? length : 5;
    }
    const int lower = cards_count(cards_below(position->live, card));
    if (card > against) {
        return 60 + (trump && (theirs & position->trumps) ? 10 : trump ? -40 : 0) - 2 * choices;
    }
    if (help > against) {
        return 62 + (help >= RUFF_STRENGTH ? 10 : 0) - 2 * choices - lower;
    }
    const bool underleads = cards_highest(cards_in(position->hands[LEADER], suit)) > against;
    return 20 - 2 * choices - lower - (underleads ? 20 : 0) + 2 * length_at(position, LEADER, suit);
}
