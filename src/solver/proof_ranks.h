/* Which ranks a proof rests on, when one card has been tried for all its equals. */
#pragma once

#include "solver/position.h"

/* The cards of `hand` that touch `card` from above. */
HOT CardSet run_above(CardSet hand, CardSet live, Card card) {
    const CardSet above = whole_suit(card) & ~UINT64_C(1) << card;
    return hand & above & (lowest_bit(live & ~hand & above) - 1);
}

/* `card`, the lowest of its run, succeeded. If it won by rank, the top card would have done as
 * well, and a proof that rests on the top of the run fits more positions. */
HOT CardSet ranks_for_success(CardSet run, Card card, CardSet ranks) {
    if (run && lowest_bit(ranks & whole_suit(card)) == card_bit(card)) {
        const int used = cards_count(run & ranks_and_above(ranks & run));
        return (ranks ^ card_bit(card)) | top_cards(run | card_bit(card), used + 1);
    }
    return ranks;
}

/* `card` failed on behalf of its whole run. Had a higher one been played, each rank that mattered
 * in the rest of the run would be one card lower. */
HOT CardSet ranks_for_failure(CardSet run, Card card, CardSet ranks) {
    const CardSet lowest = lowest_bit(ranks & whole_suit(card)) & run;
    const CardSet next_lower = card_bit(cards_highest((run | card_bit(card)) & (lowest - 1)));
    return ranks | (lowest ? next_lower : 0);
}

/* A card too small to matter has failed for every other such card of its suit. */
HOT CardSet cards_that_fail_with(Card card, CardSet mattered) {
    const CardSet small = whole_suit(card) & ~ranks_and_above(mattered);
    return cards_have(small, card) ? small : card_bit(card);
}
