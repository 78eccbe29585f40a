/* Move order. A small network scores each card: the rows of its features are summed, negative
 * units are dropped, and the rest are weighed. Order changes the time taken, never the answer. */
#pragma once

#include <string.h>

#include "solver/weights.h"

typedef int16_t Units __attribute__((vector_size(HIDDEN_UNITS * sizeof(int16_t)), may_alias));

/* Each move is its score with the card in the low byte, so the greatest is the one to try. */
typedef struct {
    int32_t moves[HAND_SIZE];
    int count;
} MoveList;

HOT void add_rows(Units *sum, const Network *network, Features features) {
#pragma GCC unroll 8
    for (int i = 0; i < features.count; i++) {
        *sum += *(const Units *)network->rows[features.rows[i]];
    }
}

HOT int32_t weigh(const Units *sum, const Network *network) {
#ifdef __AVX2__
    const __m256i active = _mm256_max_epi16((__m256i)*sum, _mm256_setzero_si256());
    const __m256i pairs = _mm256_madd_epi16(active, (__m256i) * (const Units *)network->output);
    __m128i total =
        _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    total = _mm_add_epi32(total, _mm_shuffle_epi32(total, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_shuffle_epi32(total, 0xb1)));
#else
    const Units active = *sum & (*sum > 0);
    int32_t total = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        total += active[unit] * network->output[unit];
    }
    return total;
#endif
}

HOT void order_moves(const Position *position, CardSet moves, MoveList *list) {
    const Network *network = &order_networks[position_role(position)];
    Units for_position = {0};
    add_rows(&for_position, network, position_features(position));
    list->count = 0;
    while (moves) {
        const CardSet suit = whole_suit(cards_lowest(moves));
        Units for_suit = for_position;
        add_rows(&for_suit, network, suit_features(position, suit));
        for (CardSet rest = moves & suit; rest; rest &= rest - 1) {
            const Card card = cards_lowest(rest);
            Units for_card = for_suit;
            add_rows(&for_card, network, card_features(position, card));
            list->moves[list->count++] = weigh(&for_card, network) * 256 + card;
        }
        moves &= ~suit;
    }
}

/* The best of the listed moves that is still among `untried`. */
HOT Card order_best(const MoveList *list, CardSet untried) {
    int32_t best = INT32_MIN;
    for (int i = 0; i < list->count; i++) {
        const int32_t move = cards_have(untried, (Card)list->moves[i]) ? list->moves[i] : INT32_MIN;
        best = larger(best, move);
    }
    return (Card)best;
}
