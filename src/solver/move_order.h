/* Move order. A small network scores each card: the rows of its features are summed, negative units
 * are dropped, and the rest are weighed. Order changes the time taken, never the answer. */
#pragma once

#include "solver/order_corrections.h"
#include "solver/order_weights.h"

typedef int16_t Units __attribute__((vector_size(HIDDEN_UNITS * sizeof(int16_t)), may_alias));
typedef int8_t SmallUnits __attribute__((vector_size(HIDDEN_UNITS), may_alias));

/* A position, with the part of the network's work that all its cards share. */
typedef struct {
    Units for_leader;
    Units for_others;
    Survey survey;
} Outlook;

/* Each move is its score with the card in the low byte, so the greatest is the one to try. */
typedef struct {
    int32_t moves[HAND_SIZE];
    int count;
} MoveList;

HOT void add_rows(Units *sum, Features features) {
#pragma GCC unroll 8
    for (int i = 0; i < features.count; i++) {
        const SmallUnits row = *(const SmallUnits *)order_network.rows[features.rows[i]];
#ifdef __AVX2__
        *sum += (Units)_mm256_cvtepi8_epi16((__m128i)row);
#else
        *sum += __builtin_convertvector(row, Units);
#endif
    }
}

HOT int32_t weigh(const Units *sum, const int16_t *output) {
#ifdef __AVX2__
    const __m256i active = _mm256_max_epi16((__m256i)*sum, _mm256_setzero_si256());
    const __m256i pairs = _mm256_madd_epi16(active, (__m256i) * (const Units *)output);
    __m128i total =
        _mm_add_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    total = _mm_add_epi32(total, _mm_shuffle_epi32(total, 0x4e));
    return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_shuffle_epi32(total, 0xb1)));
#else
    const Units active = *sum & (*sum > 0);
    int32_t total = 0;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        total += active[unit] * output[unit];
    }
    return total;
#endif
}

HOT void outlook_of(const Position *position, Outlook *outlook) {
    survey_position(position, &outlook->survey);
    outlook->for_leader = outlook->for_others = (Units){0};
    add_rows(&outlook->for_leader, position_features(&outlook->survey, true));
    add_rows(&outlook->for_others, position_features(&outlook->survey, false));
}

/* The moves that are worth scoring; the rest come after them, lowest first. Of cards that cannot
 * win the trick only the lowest of each suit is, and the last to follow suit needs no advice. */
HOT CardSet likely_moves(const Position *position, Stage stage, Place place, Act act,
                         CardSet moves) {
    if (place == LEADER) {
        return moves;
    }
    const bool following = act == FOLLOWING;
    const CardSet lowest = following ? lowest_bit(moves) : moves & ~less_one_in_each_suit(moves);
    const CardSet higher = ~UINT64_C(1) << stage.best % RUFF_STRENGTH;
    const bool ruffed = stage.best >= RUFF_STRENGTH;
    if (!following) {
        return lowest | (moves & position->trumps & (ruffed ? higher : WHOLE_PACK));
    }
    const CardSet winners = ruffed ? 0 : moves & higher;
    if (place == FOURTH) {
        return winners && stage.winner != SECOND ? lowest_bit(winners) : lowest;
    }
    return lowest | winners;
}

/* Lists `moves`, of which there is at least one, with their scores, and returns the best. */
HOT Card order_moves(Corrections *corrections, const Position *position, const Outlook *outlook,
                     Situation now, CardSet moves, MoveList *list) {
    const uint64_t trick = circumstances(now);
    Units for_turn = now.place == LEADER ? outlook->for_leader : outlook->for_others;
    add_rows(&for_turn, situation_features(position, &outlook->survey, now));
    int count = 0;
    int32_t best = INT32_MIN;
    Units for_suit = for_turn;
    SuitCorrections learnt = {0};
    if (now.act == FOLLOWING) {
        const Suit suit = card_suit(now.stage.led);
        add_rows(&for_suit, suit_features(&outlook->survey, now, suit));
        learnt = corrections_for(corrections, position, trick, suit);
    }
    do {
        const Card card = (Card)__builtin_ctzll(moves);
        Units sum = for_suit;
        if (now.act != FOLLOWING) {
            add_rows(&sum, suit_features(&outlook->survey, now, card_suit(card)));
            learnt = corrections_for(corrections, position, trick, card_suit(card));
        }
        add_rows(&sum, card_features(position, now, card));
        const int score =
            weigh(&sum, order_network.outputs[now.role]) + correction_score(learnt, card);
        list->moves[count] = score * 256 + card;
        best = larger(best, list->moves[count++]);
        moves &= moves - 1;
    } while (moves);
    list->count = count;
    return (Card)best;
}

/* The best of the listed moves that is still among `untried`, or else the lowest card. */
HOT Card order_best(const MoveList *list, CardSet untried) {
    if (!(untried & (untried - 1))) {
        return cards_lowest(untried);
    }
    int32_t best = INT32_MIN;
    for (int i = 0; i < list->count; i++) {
        const int32_t move = cards_have(untried, (Card)list->moves[i]) ? list->moves[i] : INT32_MIN;
        best = larger(best, move);
    }
    return best == INT32_MIN ? cards_lowest(untried) : (Card)best;
}
