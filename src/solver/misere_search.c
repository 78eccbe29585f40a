/* Whether one seat can lose every trick against three. It is the low cards that matter, so the
 * patterns of high ones that the other searches keep would not serve: positions are kept whole. */
#include "solver/search.h"

typedef struct {
    Position position;
    Place lone;
    /* The three may give the lead to any of them after each trick. What escapes that, escapes.
     * Their cards then differ only in how they rank against the lone seat's, so there are few
     * positions. */
    bool any_may_lead;
    Search *search;
} Node;

static bool escapes(const Node *node);

/* The lone seat's cards of a suit that can be made to win, if they are led at it from the bottom.
 */
HOT int cards_at_risk(CardSet own, CardSet theirs) {
    int count = 0;
    for (; own && theirs; own &= own - 1, theirs &= theirs - 1) {
        count += lowest_bit(own) > lowest_bit(theirs);
    }
    return count;
}

/* A suit can be led only as often as the longest of the three has cards in it. */
HOT bool has_card_at_risk(const Node *node) {
    const Position *position = &node->position;
    FOR_EACH_SUIT (suit) {
        CardSet own = cards_in(position->hands[node->lone], suit);
        CardSet theirs = cards_in(position->live, suit) ^ own;
        int rounds = 0;
        for (Place place = LEADER; place <= FOURTH; place++) {
            rounds = larger(rounds, cards_count(position->hands[place] & theirs));
        }
        for (; own && rounds; own &= own - 1, theirs &= theirs - 1, rounds--) {
            if (lowest_bit(own) > lowest_bit(theirs)) {
                return true;
            }
        }
    }
    return false;
}

/* Deals again each run of their cards that lies between two of the lone seat's, in order of place.
 */
HOT Node with_runs_sorted(Node node) {
    CardSet *hands = node.position.hands;
    const CardSet own = hands[node.lone];
    for (CardSet rest = node.position.live & ~own; rest;) {
        const Card bottom = cards_lowest(rest);
        CardSet run = rest & whole_suit(bottom) & (lowest_bit(cards_above(own, bottom)) - 1);
        rest ^= run;
        for (CardSet left = run, place = LEADER; place <= FOURTH; place++) {
            int count = cards_count(hands[place] & run);
            for (hands[place] &= ~run; count; count--, left &= left - 1) {
                hands[place] |= lowest_bit(left);
            }
        }
    }
    node.any_may_lead = true;
    return node;
}

HOT Node node_after(const Node *node, Stage trick, Place leader) {
    trick.winner = (uint8_t)leader;
    return (Node){position_after(&node->position, trick), (node->lone + SEATS - leader) % SEATS,
                  false, node->search};
}

static bool escapes_after(const Node *node, Stage trick) {
    if (trick.winner == node->lone) {
        return false;
    }
    if (!node->any_may_lead) {
        const Node next = node_after(node, trick, trick.winner);
        return escapes(&next);
    }
    for (unsigned places = 1; places < SEATS; places++) {
        const Node next = with_runs_sorted(node_after(node, trick, (node->lone + places) % SEATS));
        if (!escapes(&next)) {
            return false;
        }
    }
    return true;
}

/* The least that the three can win the trick with, apart from the card at `place`; 0 if they need
 * not follow. */
HOT Card least_to_win(const Node *node, Stage stage, Place place, CardSet suit) {
    Card least = place == LEADER || stage.winner == node->lone ? 0 : stage.best;
    for (Place later = place + 1; later <= FOURTH; later++) {
        const CardSet held = later == node->lone ? 0 : node->position.hands[later] & suit;
        least = held ? (Card)larger(least, cards_lowest(held)) : least;
    }
    return least;
}

/* The cards of `suit` that leave the lone seat no worse off in this trick than any lower card. */
HOT CardSet cards_that_cost_nothing(const Node *node, Stage stage, Place place, CardSet suit) {
    const CardSet under = suit & (card_bit(least_to_win(node, stage, place, suit)) - 1);
    if (place == node->lone) {
        return under;
    }
    const CardSet would_win = node->position.hands[node->lone] & suit & ~under;
    return place > node->lone ? suit : suit & (lowest_bit(would_win) - 1);
}

/* Low cards are the better to keep for a player who has no use for the lead. So of the cards of a
 * suit that do the same in this trick, only the highest is tried. */
HOT CardSet moves_worth_trying(const Node *node, Stage stage, Place place, Act act) {
    CardSet moves = position_moves(&node->position, stage, place, act);
    const bool is_lone = place == node->lone;
    if (node->position.trumps || !(is_lone || node->any_may_lead)) {
        return moves;
    }
    FOR_EACH_SUIT (suit) {
        const CardSet held = cards_in(moves, suit);
        const CardSet alike =
            !held || act == RENOUNCING
                ? held
                : held & cards_that_cost_nothing(node, stage, place, suit_cards(suit));
        moves &= ~(is_lone ? held : alike) | (alike ? card_bit(cards_highest(alike)) : 0);
    }
    return moves;
}

/* The lone seat plays as high as is safe. The others attack its weak suits with low cards, and
 * throw the high cards that would save it. */
HOT int score_of(const Node *node, Stage stage, Place place, Card card) {
    const Position *position = &node->position;
    const CardSet lone = position->hands[node->lone] & whole_suit(card);
    const int risk = cards_at_risk(lone, (position->live & whole_suit(card)) ^ lone);
    const int height = cards_count(cards_below(position->live, card));
    const bool follows = place == LEADER || card_suit(card) == card_suit(stage.led);
    if (place == node->lone) {
        const bool safe = place != LEADER && (!follows || card < stage.best);
        return safe ? 100 + 20 * risk + height : -height;
    }
    if (place == LEADER) {
        return (risk ? 40 : lone ? 20 : 0) + (card < cards_lowest(lone) ? 40 : 0) - height;
    }
    if (!follows) {
        return (risk ? 20 : 0) + height;
    }
    const bool may_be_caught =
        node->lone > place ? cards_lowest(lone) > stage.best : stage.winner == node->lone;
    return may_be_caught ? -height : height;
}

static bool escapes_from(const Node *node, Stage stage, Place place) {
    const Position *position = &node->position;
    const bool wanted = place == node->lone;
    const Act act = act_at(position, stage, place);
    for (CardSet untried = moves_worth_trying(node, stage, place, act);
         untried && !node->search->budget.stopped;) {
        int best = INT32_MIN;
        for (CardSet rest = untried; rest; rest &= rest - 1) {
            best = larger(best, score_of(node, stage, place, cards_lowest(rest)) * 256 +
                                    cards_lowest(rest));
        }
        const Card card = (Card)best;
        const Stage next = stage_after(position, stage, place, act, card);
        const bool escaped =
            place != FOURTH ? escapes_from(node, next, place + 1) : escapes_after(node, next);
        if (escaped == wanted) {
            return wanted;
        }
        untried ^= card_bit(card);
    }
    return !wanted;
}

static bool escapes_whoever_leads(const Node *node) {
    if (node->any_may_lead || node->lone == LEADER || node->position.trumps) {
        return false;
    }
    const Node easier_for_them = with_runs_sorted(*node);
    return escapes(&easier_for_them);
}

/* Above the 52 bits that say who holds each live card, the two halves of a key have the lengths of
 * the suits, the trump suit, the lone place, whether any may lead, and the answer. */
enum { ABOVE_CARDS = PACK_SIZE, ANSWER_BIT = 63, LONG_POSITION = 8 };

static bool escapes(const Node *node) {
    const Position *position = &node->position;
    const CardSet own = position->hands[node->lone];
    if (!own || !budget_spend(&node->search->budget) ||
        (node->lone != LEADER && !(own & position->trumps) && !has_card_at_risk(node))) {
        return true;
    }
    const uint64_t lengths = bits_gather(suit_lengths(position->live), 15 * SUIT_BOTTOMS);
    const uint64_t trump = position->trumps ? card_suit(cards_lowest(position->trumps)) : NO_SUIT;
    const Key key = table_key(position);
    const uint64_t side = key.side | lengths << ABOVE_CARDS;
    const uint64_t late =
        key.late |
        (lengths >> 12 | trump << 4 | (uint64_t)node->lone << 7 | (uint64_t)node->any_may_lead << 9)
            << ABOVE_CARDS;
    const uint64_t hash =
        (side * UINT64_C(0x9e3779b97f4a7c15) ^ late) * UINT64_C(0xbf58476d1ce4e5b9);
    /* Long positions have slots of their own, so that the many short ones do not push them out. */
    const uint64_t slot =
        (hash >> (64 - MISERE_TABLE_BITS) & ~UINT64_C(1)) | (cards_count(own) >= LONG_POSITION);
    MisereTable *table = node->search->misere_table;
    if (table->entries[slot].age == table->age && table->entries[slot].side == side &&
        table->entries[slot].late << 1 == late << 1) {
        return table->entries[slot].late >> ANSWER_BIT;
    }
    const bool escaped = escapes_whoever_leads(node) || escapes_from(node, (Stage){0}, LEADER);
    if (!node->search->budget.stopped) {
        table->entries[slot].age = table->age;
        table->entries[slot].side = side;
        table->entries[slot].late = late | (uint64_t)escaped << ANSWER_BIT;
    }
    return escaped;
}

Proof SEARCH_ENTRY(misere_search)(Search *search, const SearchRoot *root) {
    const Place lone = root->side == 1 ? LEADER : (Place)__builtin_ctz(~root->side);
    const Node node = {root->position, lone, false, search};
    const bool escaped =
        root->place == LEADER ? escapes(&node) : escapes_from(&node, root->stage, root->place);
    return (Proof){escaped == (root->place == lone), WHOLE_PACK};
}
