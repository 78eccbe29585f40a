/* What the move-ordering network is told about a card. A feature is the number of a row of weights.
 * The search and the fitting tool both read positions through these functions. */
#pragma once

#include <stddef.h>
#include <string.h>

#include "solver/position.h"

/* A role is an Act and a place in the trick. */
enum { ROLES = 7 };

/* A plain suit is a different thing while there are trumps to ruff it. */
typedef enum { PLAIN_SUIT, TRUMP_SUIT, SAFE_SUIT, SUIT_KINDS } SuitKind;

enum { TOPS = 64, LENGTHS = 36, TARGETS = 36 };

/* Where each group of rows starts. The position has a set of rows for the leader and one for the
 * rest; a suit has one for each role; a card has one for each act. */
enum {
    ROW_OUR_TRUMPS = 0,
    ROW_THEIR_TRUMPS = ROW_OUR_TRUMPS + LENGTHS,
    ROW_TOP_TRUMPS = ROW_THEIR_TRUMPS + LENGTHS,
    ROW_SCENERY = ROW_TOP_TRUMPS + TOPS,
    POSITION_ROWS = ROW_SCENERY + 256,

    ROW_TOPS = 0,
    ROW_OUR_LENGTHS = ROW_TOPS + SUIT_KINDS * TOPS,
    ROW_THEIR_LENGTHS = ROW_OUR_LENGTHS + SUIT_KINDS * LENGTHS,
    ROW_RUFFS = ROW_THEIR_LENGTHS + SUIT_KINDS * LENGTHS,
    ROW_TARGET = ROW_RUFFS + 64,
    ROW_TRICK = ROW_TARGET + TARGETS,
    ROLE_ROWS = ROW_TRICK + 32,

    ROW_HIGHER = 0,
    ROW_STANDING = ROW_HIGHER + 2 * 256,
    ACT_ROWS = ROW_STANDING + 256,

    FIRST_ROLE_ROW = 2 * POSITION_ROWS,
    FIRST_ACT_ROW = FIRST_ROLE_ROW + ROLES * ROLE_ROWS,
    ROWS = FIRST_ACT_ROW + ACTS * ACT_ROWS,
};

enum { MOST_FEATURES = 7, SUIT_FEATURES = 4 };

typedef struct {
    size_t rows[MOST_FEATURES];
    int count;
} Features;

/* A number for each suit. */
typedef uint16_t SuitRows __attribute__((vector_size(sizeof(CardSet))));

/* What is worked out once for a trick, and serves all four players. */
typedef struct {
    uint16_t position[MOST_FEATURES];
    SuitRows suits[SUIT_FEATURES];
    unsigned target;
} Survey;

/* A player's turn. `left` is the strongest card that the next player can produce, or 0. */
typedef struct {
    Stage stage;
    Place place;
    Act act;
    int role;
    int left;
} Situation;

/* Who holds the top three cards of a suit, two bits each. Missing cards read as the leader's. */
HOT int top_holders(const Position *position, CardSet suit) {
    const CardSet *hands = position->hands;
    const CardSet live = position->live & suit;
    const int length = cards_count(live);
    const uint64_t side = bits_gather(hands[SECOND] | hands[FOURTH], live) << 3 >> length;
    const uint64_t late = bits_gather(hands[THIRD] | hands[FOURTH], live) << 3 >> length;
    return (int)(side << 3 | late);
}

HOT SuitRows length_up_to_five(SuitRows shape, Place place) {
    const SuitRows length = shape >> 4 * place & 15;
    return length - ((length - 5) & (SuitRows)(length > 5));
}

HOT SuitRows side_lengths(SuitRows shape, Place place) {
    return length_up_to_five(shape, place) * 6 + length_up_to_five(shape, place + 2);
}

/* The sum of the four, of which all but one are 0. */
HOT uint16_t only_one(SuitRows rows) {
    return (uint16_t)((uint64_t)rows * SUIT_BOTTOMS >> 48);
}

HOT SuitRows is_void(SuitRows shape, Place place) {
    return (SuitRows)((shape & (uint16_t)(15 << 4 * place)) == 0);
}

HOT void survey_position(const Position *position, Survey *survey) {
    const CardSet *hands = position->hands;
    const CardSet trumps = position->trumps;
    const uint16_t have_trumps =
        (uint16_t)(!!(hands[SECOND] & trumps) * 4 + !!(hands[THIRD] & trumps) * 2 +
                   !!(hands[FOURTH] & trumps));
    const uint16_t overruffs = (uint16_t)(((hands[THIRD] & trumps) > (hands[SECOND] & trumps)) * 4 +
                                          ((hands[THIRD] & trumps) > (hands[FOURTH] & trumps)) * 2);
    const uint16_t plain_kind = position->live & trumps ? PLAIN_SUIT : SAFE_SUIT;
    const SuitRows shape = (SuitRows)position->shape;
    const SuitRows is_trump = (SuitRows)((SuitRows)trumps != 0);
    const SuitRows kind = (is_trump & TRUMP_SUIT) | (~is_trump & plain_kind);
    uint64_t holders = 0;
#pragma GCC unroll 4
    for (Suit suit = SPADES; suit < NO_SUIT; suit++) {
        holders |= (uint64_t)top_holders(position, suit_cards(suit)) << suit * BITS_PER_SUIT;
    }
    const SuitRows tops = (SuitRows)holders;
    const SuitRows voids = (is_void(shape, LEADER) & 8) | (is_void(shape, SECOND) & 4) |
                           (is_void(shape, THIRD) & 2) | (is_void(shape, FOURTH) & 1);
    const SuitRows top_two = (tops >> 4) * 4 + (tops >> 1 & 3);
    const SuitRows ours = side_lengths(shape, LEADER);
    const SuitRows theirs = side_lengths(shape, SECOND);
    survey->suits[0] = ROW_TOPS + kind * TOPS + tops;
    survey->suits[1] = ROW_OUR_LENGTHS + kind * LENGTHS + ours;
    survey->suits[2] = ROW_THEIR_LENGTHS + kind * LENGTHS + theirs;
    survey->suits[3] = ROW_RUFFS + (voids & have_trumps) * 8 + overruffs + (is_trump & 1);
    const SuitRows scenery =
        (is_trump & (ROW_TOP_TRUMPS + tops)) | (~is_trump & (ROW_SCENERY + top_two * 16 + voids));
    memcpy(survey->position, &scenery, sizeof scenery);
    survey->position[SUITS] = ROW_OUR_TRUMPS + only_one(ours & is_trump);
    survey->position[SUITS + 1] = ROW_THEIR_TRUMPS + only_one(theirs & is_trump);
    survey->target =
        smaller(position->need - 1, 5) * 6 + smaller(position->tricks - position->need, 5);
}

HOT Features position_features(const Survey *survey, bool for_leader) {
    Features features = {.count = SUITS + 2};
#pragma GCC unroll 8
    for (int i = 0; i < features.count; i++) {
        features.rows[i] = survey->position[i] + (for_leader ? 0 : POSITION_ROWS);
    }
    return features;
}

HOT Situation situation_at(const Position *position, Stage stage, Place place, Act act) {
    if (place == LEADER) {
        return (Situation){stage, place, LEADING, 0, 0};
    }
    return (Situation){stage, place, act, (int)place * 2 - 1 + (act == RENOUNCING),
                       place == FOURTH ? 0 : best_strength(position, stage, place + 1)};
}

/* What is needed, who is winning the trick, and who among those still to play could take it. */
HOT Features situation_features(const Position *position, const Survey *survey, Situation now) {
    const size_t first = FIRST_ROLE_ROW + now.role * ROLE_ROWS;
    if (now.place == LEADER) {
        return (Features){{first + ROW_TARGET + survey->target}, 1};
    }
    const int to_beat = larger(now.stage.best, now.left);
    const int partner = now.place == SECOND ? best_strength(position, now.stage, FOURTH) : 0;
    const bool ours = now.place == SECOND ? partner > to_beat : now.stage.winner == now.place - 2;
    const bool ruffed = (now.place == SECOND ? partner : now.stage.best) >= RUFF_STRENGTH;
    const CardSet following = position_following(position, now.stage, now.place);
    const CardSet playable =
        now.act == FOLLOWING ? following : position->hands[now.place] & position->trumps;
    const bool can_win =
        playable && cards_highest(playable) + (now.act == FOLLOWING ? 0 : RUFF_STRENGTH) > to_beat;
    const int state = ours * 16 + ruffed * 8 + (now.left > now.stage.best) * 4 +
                      (now.left >= RUFF_STRENGTH) * 2 + can_win;
    return (Features){{first + ROW_TARGET + survey->target, first + ROW_TRICK + state}, 2};
}

HOT Features suit_features(const Survey *survey, Situation now, Suit suit) {
    const size_t first = FIRST_ROLE_ROW + now.role * ROLE_ROWS;
    const SuitRows *rows = survey->suits;
    return (Features){{first + rows[0][suit], first + rows[1][suit], first + rows[2][suit],
                       first + rows[3][suit]},
                      SUIT_FEATURES};
}

/* How many higher cards each hand has, and what the card and the next below it would beat. */
HOT Features card_features(const Position *position, Situation now, Card card) {
    const CardSet *hands = position->hands;
    const CardSet own = hands[now.place];
    const CardSet suit = whole_suit(now.act == FOLLOWING ? now.stage.led : card);
    const CardSet above = suit & ~now.stage.cards & ~UINT64_C(1) << card;
    const CardSet below = suit & (card_bit(card) - 1);
    static const uint8_t up_to_three[BITS_PER_SUIT] = {0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};
    size_t higher = 0;
#pragma GCC unroll 4
    for (unsigned after = 0; after < SEATS; after++) {
        higher = higher * 4 + up_to_three[cards_count(hands[(now.place + after) % SEATS] & above)];
    }
    size_t standing =
        now.place * 64 + !!(lowest_bit(position->live & above) & own) * 2 + !(own & below);
    if (now.place == LEADER) {
        standing += !(hands[SECOND] & below) * 32 + !(hands[THIRD] & below) * 16 +
                    !(hands[FOURTH] & below) * 8;
    } else {
        const int power = strength(position, now.act, card);
        const int next_power = own & below ? power - card + cards_highest(own & below) : 0;
        standing += (power > now.stage.best) * 32 + (power > now.left) * 16 +
                    (next_power > now.stage.best) * 8 + (next_power > now.left) * 4;
    }
    const size_t first = FIRST_ACT_ROW + (int)now.act * ACT_ROWS;
    return (Features){
        {first + ROW_HIGHER + (size_t)cards_have(position->trumps, card) * 256 + higher,
         first + ROW_STANDING + standing},
        2};
}
