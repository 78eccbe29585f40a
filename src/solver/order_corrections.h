/* What this deal has taught about move order. When one card succeeds after others have failed, it
 * is moved up and they are moved down, for like tricks and for like holdings of their suits. */
#pragma once

#include "solver/order_features.h"

enum {
    CORRECTION_BITS = 8,
    TRICK_STEP = 3,
    HOLDING_STEP = 10,
    MOST_CORRECTION = 600,
    SCORE_PER_CORRECTION = 10,
};

/* Rows by a hash of the circumstances, and a column for each rank. */
typedef struct {
    int16_t by_trick[1 << CORRECTION_BITS][BITS_PER_SUIT];
    int16_t by_holding[2 << CORRECTION_BITS][BITS_PER_SUIT];
} Corrections;

typedef struct {
    int16_t *by_trick;
    int16_t *by_holding;
} SuitCorrections;

/* What matters about the trick so far, as a small number. */
HOT uint64_t circumstances(Situation now) {
    const Stage stage = now.stage;
    const unsigned best = now.act == FOLLOWING ? stage.best : stage.best / BITS_PER_SUIT;
    return now.act == LEADING ? 0 : best * 8 + (stage.winner == now.place - 2) * 4U + now.place;
}

HOT SuitCorrections corrections_for(Corrections *corrections, const Position *position,
                                    uint64_t circumstances, Suit suit) {
    const uint64_t mixer = UINT64_C(0x9e3779b97f4a7c15);
    const uint64_t trick = circumstances * SUITS + suit;
    const uint64_t holding =
        (uint16_t)(position->live >> suit * BITS_PER_SUIT) + (trick << BITS_PER_SUIT);
    return (SuitCorrections){corrections->by_trick[trick * mixer >> (64 - CORRECTION_BITS)],
                             corrections->by_holding[holding * mixer >> (63 - CORRECTION_BITS)]};
}

HOT int correction_score(SuitCorrections suit, Card card) {
    return (suit.by_trick[card_rank(card)] + suit.by_holding[card_rank(card)]) *
           SCORE_PER_CORRECTION;
}

HOT void nudge(int16_t *correction, int amount) {
    *correction = (int16_t)larger(smaller(*correction + amount, MOST_CORRECTION), -MOST_CORRECTION);
}

/* The more nodes the failures wasted, the larger the step. */
static inline void corrections_learn(Corrections *corrections, const Position *position,
                                     uint64_t circumstances, Card made, CardSet failed,
                                     uint64_t wasted) {
    const int gain = 64 - __builtin_clzll(wasted + 1);
    const int loss = -gain * 16 / cards_count(failed);
    for (CardSet rest = failed | card_bit(made); rest; rest &= rest - 1) {
        const Card card = cards_lowest(rest);
        const SuitCorrections suit =
            corrections_for(corrections, position, circumstances, card_suit(card));
        const int sixteenths = card == made ? gain * 16 : loss;
        nudge(&suit.by_trick[card_rank(card)], sixteenths * TRICK_STEP / 16);
        nudge(&suit.by_holding[card_rank(card)], sixteenths * HOLDING_STEP / 16);
    }
}
