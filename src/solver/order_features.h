/* What the move-ordering network is told about a card. A feature is the number of a row of weights.
 * The search and the fitting tool both read positions through these functions. */
#pragma once

#include "solver/position.h"

/* A player leads, follows suit or renounces; a role is that and his place in the trick. */
typedef enum { LEADING, FOLLOWING, RENOUNCING, ACTS } Act;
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
    int rows[MOST_FEATURES];
    int count;
} Features;

/* What is worked out once for a trick, and serves all four players. */
typedef struct {
    int position[MOST_FEATURES];
    int suits[SUITS][SUIT_FEATURES];
    int target;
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

HOT int count_up_to(CardSet cards, int most) {
    return smaller(cards_count(cards), most);
}

HOT int side_lengths(const Position *position, Place place, CardSet suit) {
    return count_up_to(position->hands[place] & suit, 5) * 6 +
           count_up_to(position->hands[place + 2] & suit, 5);
}

HOT void survey_position(const Position *position, Survey *survey) {
    const CardSet *hands = position->hands;
    const CardSet trumps = position->trumps;
    const int have_trumps =
        !!(hands[SECOND] & trumps) * 4 + !!(hands[THIRD] & trumps) * 2 + !!(hands[FOURTH] & trumps);
    const int overruffs = ((hands[THIRD] & trumps) > (hands[SECOND] & trumps)) * 4 +
                          ((hands[THIRD] & trumps) > (hands[FOURTH] & trumps)) * 2;
    const int plain_kind = position->live & trumps ? PLAIN_SUIT : SAFE_SUIT;
#pragma GCC unroll 4
    for (int each = 0; each < SUITS; each++) {
        const CardSet suit = suit_cards((Suit)each);
        const bool is_trump = suit & trumps;
        const int kind = is_trump ? TRUMP_SUIT : plain_kind;
        const int tops = top_holders(position, suit);
        const int voids = !(hands[LEADER] & suit) * 8 + !(hands[SECOND] & suit) * 4 +
                          !(hands[THIRD] & suit) * 2 + !(hands[FOURTH] & suit);
        const int top_two = (tops >> 4) * 4 + (tops >> 1 & 3);
        int *rows = survey->suits[each];
        rows[0] = ROW_TOPS + kind * TOPS + tops;
        rows[1] = ROW_OUR_LENGTHS + kind * LENGTHS + side_lengths(position, LEADER, suit);
        rows[2] = ROW_THEIR_LENGTHS + kind * LENGTHS + side_lengths(position, SECOND, suit);
        rows[3] = ROW_RUFFS + (voids & have_trumps) * 8 + overruffs + is_trump;
        survey->position[each] =
            is_trump ? ROW_TOP_TRUMPS + tops : ROW_SCENERY + top_two * 16 + voids;
    }
    survey->position[SUITS] = ROW_OUR_TRUMPS + side_lengths(position, LEADER, trumps);
    survey->position[SUITS + 1] = ROW_THEIR_TRUMPS + side_lengths(position, SECOND, trumps);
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

HOT Situation situation_at(const Position *position, Stage stage, Place place) {
    if (place == LEADER) {
        return (Situation){stage, place, LEADING, 0, 0};
    }
    const bool renouncing = !position_following(position, stage, place);
    return (Situation){stage, place, (Act)(FOLLOWING + renouncing), (int)place * 2 - 1 + renouncing,
                       place == FOURTH ? 0 : best_strength(position, stage, place + 1)};
}

/* What is needed, who is winning the trick, and who among those still to play could take it. */
HOT Features situation_features(const Position *position, const Survey *survey, Situation now) {
    const int first = FIRST_ROLE_ROW + now.role * ROLE_ROWS;
    if (now.place == LEADER) {
        return (Features){{first + ROW_TARGET + survey->target}, 1};
    }
    const int to_beat = larger(now.stage.best, now.left);
    const int partner = now.place == SECOND ? best_strength(position, now.stage, FOURTH) : 0;
    const bool ours = now.place == SECOND ? partner > to_beat : now.stage.winner == now.place - 2;
    const bool ruffed = (now.place == SECOND ? partner : now.stage.best) >= RUFF_STRENGTH;
    const bool can_win = best_strength(position, now.stage, now.place) > to_beat;
    const int state = ours * 16 + ruffed * 8 + (now.left > now.stage.best) * 4 +
                      (now.left >= RUFF_STRENGTH) * 2 + can_win;
    return (Features){{first + ROW_TARGET + survey->target, first + ROW_TRICK + state}, 2};
}

HOT Features suit_features(const Survey *survey, Situation now, Suit suit) {
    const int first = FIRST_ROLE_ROW + now.role * ROLE_ROWS;
    const int *rows = survey->suits[suit];
    return (Features){{first + rows[0], first + rows[1], first + rows[2], first + rows[3]},
                      SUIT_FEATURES};
}

/* How many higher cards each hand has, and what the card and the next below it would beat. */
HOT Features card_features(const Position *position, Situation now, Card card) {
    const CardSet *hands = position->hands;
    const CardSet own = hands[now.place];
    const CardSet suit = whole_suit(card);
    const CardSet above = suit & ~now.stage.cards & ~UINT64_C(1) << card;
    const CardSet below = suit & (card_bit(card) - 1);
    const int higher = count_up_to(own & above, 3) * 64 +
                       count_up_to(hands[(now.place + 1) % SEATS] & above, 3) * 16 +
                       count_up_to(hands[now.place ^ 2] & above, 3) * 4 +
                       count_up_to(hands[(now.place + 3) % SEATS] & above, 3);
    int standing =
        (int)now.place * 64 + !!(lowest_bit(position->live & above) & own) * 2 + !(own & below);
    if (now.place == LEADER) {
        standing += !(hands[SECOND] & below) * 32 + !(hands[THIRD] & below) * 16 +
                    !(hands[FOURTH] & below) * 8;
    } else {
        const int power = strength(position, now.stage, card);
        const int next_power = own & below ? power - card + cards_highest(own & below) : 0;
        standing += (power > now.stage.best) * 32 + (power > now.left) * 16 +
                    (next_power > now.stage.best) * 8 + (next_power > now.left) * 4;
    }
    const int first = FIRST_ACT_ROW + (int)now.act * ACT_ROWS;
    return (Features){{first + ROW_HIGHER + cards_have(position->trumps, card) * 256 + higher,
                       first + ROW_STANDING + standing},
                      2};
}
