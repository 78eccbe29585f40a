/* What the move-ordering network is told about a card. A feature is the number of a row of weights.
 * The search and the fitting tool both read positions through these functions. */
#pragma once

#include "solver/position.h"

typedef enum { LEADING, FOLLOWING, RENOUNCING, ROLES } Role;

/* A plain suit is a different thing while there are trumps to ruff it. */
typedef enum { PLAIN_SUIT, TRUMP_SUIT, SAFE_SUIT, SUIT_KINDS } SuitKind;

enum { TOPS = 64, LENGTHS = 36, ENDS = 4 * 16 };

/* Where each group of rows starts. */
enum {
    ROW_TARGET = 0,
    ROW_OUR_TRUMPS = ROW_TARGET + 6 * 6,
    ROW_THEIR_TRUMPS = ROW_OUR_TRUMPS + LENGTHS,
    ROW_TRICK = ROW_THEIR_TRUMPS + LENGTHS,
    ROW_SCENERY = ROW_TRICK + 3 * 32,
    ROW_SUIT_TOPS = ROW_SCENERY + 2 * 256,
    ROW_OUR_LENGTHS = ROW_SUIT_TOPS + SUIT_KINDS * TOPS,
    ROW_THEIR_LENGTHS = ROW_OUR_LENGTHS + SUIT_KINDS * LENGTHS,
    ROW_RUFFS = ROW_THEIR_LENGTHS + SUIT_KINDS * LENGTHS,
    ROW_HIGHER = ROW_RUFFS + 64,
    ROW_STANDING = ROW_HIGHER + 2 * 256,
    ROWS = ROW_STANDING + 256,
};

enum { POSITION_FEATURES = 8, SUIT_FEATURES = 4, CARD_FEATURES = 2 };

typedef struct {
    int rows[POSITION_FEATURES];
    int count;
} Features;

HOT Role position_role(const Position *position) {
    if (position->played == 0) {
        return LEADING;
    }
    return position->hands[OWN] & position->suit_led ? FOLLOWING : RENOUNCING;
}

/* Who holds the top `count` cards of a suit, two bits each. Missing cards read as the mover's. */
HOT int top_holders(const Position *position, CardSet suit, int count) {
    const CardSet *hands = position->hands;
    const CardSet held = (hands[OWN] | hands[LEFT] | hands[PARTNER] | hands[RIGHT]) & suit;
    const int length = cards_count(held);
    const uint64_t side = bits_gather(hands[LEFT] | hands[RIGHT], held) << count >> length;
    const uint64_t late = bits_gather(hands[PARTNER] | hands[RIGHT], held) << count >> length;
    return (int)(side << count | late);
}

HOT int length_at(const Position *position, Place place, CardSet suit, int most) {
    return smaller(cards_count(position->hands[place] & suit), most);
}

HOT int side_lengths(const Position *position, Place place, CardSet suit) {
    return length_at(position, place, suit, 5) * 6 + length_at(position, place + 2, suit, 5);
}

/* The best that the hand at `place` can put on this trick, as a number that grows with strength. */
HOT int best_effort(const Position *position, Place place) {
    const CardSet following = position->hands[place] & position->suit_led;
    const CardSet ruffing = position->hands[place] & position->trumps;
    return following ? cards_highest(following) : ruffing ? cards_highest(ruffing) + 64 : 0;
}

HOT int strength(const Position *position, Card card) {
    if (cards_have(position->suit_led, card)) {
        return card;
    }
    return cards_have(position->trumps, card) ? card + 64 : 0;
}

/* Who is winning the trick, and who among those still to play could take it. */
HOT int trick_state(const Position *position) {
    const int best = strength(position, position->best);
    const int left = position->played < 3 ? best_effort(position, LEFT) : 0;
    const int partner = position->played == 1 ? best_effort(position, PARTNER) : 0;
    const bool ours = position->played == 1 ? partner > larger(best, left)
                                            : position->winner == position->played - 2;
    const bool ruffed = position->played == 1 ? partner >= 64 : best >= 64;
    const bool mine = best_effort(position, OWN) > larger(best, left);
    return (position->played - 1) * 32 + ours * 16 + ruffed * 8 + (left > best) * 4 +
           (left >= 64) * 2 + mine;
}

/* A suit in outline: who holds its top two cards, and which hands have any. */
HOT int scenery(const Position *position, CardSet suit) {
    const CardSet *hands = position->hands;
    const int present = !(hands[OWN] & suit) * 8 + !(hands[LEFT] & suit) * 4 +
                        !(hands[PARTNER] & suit) * 2 + !(hands[RIGHT] & suit);
    return (suit & position->trumps ? 256 : 0) + top_holders(position, suit, 2) * 16 + present;
}

HOT Features position_features(const Position *position) {
    const int to_spare = position->tricks - position->need;
    Features features = {
        {
            ROW_TARGET + smaller(position->need - 1, 5) * 6 + smaller(to_spare, 5),
            ROW_OUR_TRUMPS + side_lengths(position, OWN, position->trumps),
            ROW_THEIR_TRUMPS + side_lengths(position, LEFT, position->trumps),
        },
        3,
    };
    if (position->played) {
        features.rows[features.count++] = ROW_TRICK + trick_state(position);
    }
    FOR_EACH_SUIT (suit) {
        features.rows[features.count++] = ROW_SCENERY + scenery(position, suit_cards(suit));
    }
    return features;
}

HOT int can_ruff(const Position *position, Place place, CardSet suit) {
    return !(position->hands[place] & suit) & !!(position->hands[place] & position->trumps);
}

HOT Features suit_features(const Position *position, CardSet suit) {
    const CardSet *hands = position->hands;
    const int kind = suit & position->trumps             ? TRUMP_SUIT
                     : position->live & position->trumps ? PLAIN_SUIT
                                                         : SAFE_SUIT;
    const CardSet partner_trumps = hands[PARTNER] & position->trumps;
    const int ruffs = can_ruff(position, LEFT, suit) * 32 + can_ruff(position, PARTNER, suit) * 16 +
                      can_ruff(position, RIGHT, suit) * 8 +
                      (partner_trumps > (hands[LEFT] & position->trumps)) * 4 +
                      (partner_trumps > (hands[RIGHT] & position->trumps)) * 2 +
                      (kind == TRUMP_SUIT);
    return (Features){
        {
            ROW_SUIT_TOPS + kind * TOPS + top_holders(position, suit, 3),
            ROW_OUR_LENGTHS + kind * LENGTHS + side_lengths(position, OWN, suit),
            ROW_THEIR_LENGTHS + kind * LENGTHS + side_lengths(position, LEFT, suit),
            ROW_RUFFS + ruffs,
        },
        SUIT_FEATURES,
    };
}

HOT Features card_features(const Position *position, Card card) {
    const CardSet *hands = position->hands;
    const CardSet suit = whole_suit(card);
    const CardSet above = suit & ~UINT64_C(1) << card;
    const CardSet below = suit & (card_bit(card) - 1);
    const int higher =
        length_at(position, OWN, above, 3) * 64 + length_at(position, LEFT, above, 3) * 16 +
        length_at(position, PARTNER, above, 3) * 4 + length_at(position, RIGHT, above, 3);
    const Card next_lower = cards_highest(hands[OWN] & below);
    int standing = 0;
    if (position->played) {
        const int best = strength(position, position->best);
        const int left = position->played < 3 ? best_effort(position, LEFT) : 0;
        const int own = strength(position, card);
        const int lower = next_lower ? strength(position, next_lower) : 0;
        standing = position->played * 64 + (own > best) * 32 + (own > left) * 16 +
                   (lower > best) * 8 + (lower > left) * 4;
    } else {
        standing = !(hands[LEFT] & below) * 32 + !(hands[PARTNER] & below) * 16 +
                   !(hands[RIGHT] & below) * 8;
    }
    const bool in_run = lowest_bit(position->live & above) & hands[OWN];
    return (Features){
        {
            ROW_HIGHER + (suit & position->trumps ? 256 : 0) + higher,
            ROW_STANDING + standing + in_run * 2 + (next_lower == NO_CARD),
        },
        CARD_FEATURES,
    };
}
