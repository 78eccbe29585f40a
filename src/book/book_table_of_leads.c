/* Cavendish's table of leads. */
#include <limits.h>

#include "book/book_helpers.h"

enum { A = 1 << ACE, K = 1 << KING, Q = 1 << QUEEN, J = 1 << JACK, T = 1 << TEN, NINE = 1 << 9 };

typedef enum { ANY_SUIT, PLAIN_ONLY, TRUMPS_ONLY } Where;

typedef struct {
    unsigned head; /* the ranks that must be held */
    int shortest;
    int longest;
    Where where;
    int lead; /* a rank */
    FindingId reason;
    const char *principle;
} Row;

static const char sequence[] = "lead-top-of-sequence";
static const char convention[] = "lead-conventional-card";

static const Row table[] = {
    {A | K, 2, 2, ANY_SUIT, ACE, LEAD_BARE_ACE_KING, convention},
    {A | K | Q | J, 4, INT_MAX, TRUMPS_ONLY, JACK, LEAD_FOUR_TOP_TRUMPS, convention},
    {A | K | Q, 3, INT_MAX, TRUMPS_ONLY, QUEEN, LEAD_THREE_TOP_TRUMPS, convention},
    {A | K | J, 3, INT_MAX, ANY_SUIT, KING, LEAD_FROM_AKJ, convention},
    {A | K, 3, INT_MAX, PLAIN_ONLY, KING, LEAD_FROM_AK, convention},
    {A | K, 7, INT_MAX, TRUMPS_ONLY, KING, LEAD_LONG_AK_TRUMPS, convention},
    {A | Q | J, 4, INT_MAX, ANY_SUIT, ACE, LEAD_FROM_AQJ, convention},
    {K | Q | J | T, 4, INT_MAX, ANY_SUIT, TEN, LEAD_FROM_KQJT, convention},
    {K | Q | J, 5, INT_MAX, ANY_SUIT, JACK, LEAD_FROM_LONG_KQJ, convention},
    {K | Q | J, 3, 4, ANY_SUIT, KING, LEAD_FROM_KQJ, sequence},
    {K | Q | T, 3, INT_MAX, ANY_SUIT, KING, LEAD_FROM_KQT, sequence},
    {K | Q, 2, INT_MAX, PLAIN_ONLY, KING, LEAD_FROM_KQ, sequence},
    {K | Q, 7, INT_MAX, TRUMPS_ONLY, KING, LEAD_LONG_KQ_TRUMPS, sequence},
    {A, 5, INT_MAX, PLAIN_ONLY, ACE, LEAD_ACE_OF_LONG_SUIT, convention},
    {A, 7, INT_MAX, TRUMPS_ONLY, ACE, LEAD_ACE_OF_LONG_TRUMPS, convention},
    {K | J | T | NINE, 4, INT_MAX, ANY_SUIT, 9, LEAD_FROM_KJT9, convention},
    {K | J | T, 4, INT_MAX, ANY_SUIT, TEN, LEAD_FROM_KJT, convention},
    {Q | J | T, 3, INT_MAX, ANY_SUIT, QUEEN, LEAD_TOP_OF_THREE, sequence},
    {J | T | NINE, 3, INT_MAX, ANY_SUIT, JACK, LEAD_TOP_OF_THREE, sequence},
};

/* A row is for a suit that its honours head: nothing else held is above its lowest. */
static bool fits(const Row *row, unsigned ranks, int count, bool trumps) {
    const unsigned top = 1U << (31 - __builtin_clz(row->head));
    return (ranks & row->head) == row->head && ranks < 2 * top && count >= row->shortest &&
           count <= row->longest &&
           (row->where == ANY_SUIT || (row->where == TRUMPS_ONLY) == trumps);
}

static Card fourth_best(CardSet cards) {
    Card card = cards_highest(cards);
    for (int place = 1; place < 4; place++) {
        card = cards_highest(cards_below(cards, card));
    }
    return card;
}

static unsigned ranks_of(CardSet cards, Suit suit) {
    return (uint16_t)(cards >> suit % SUITS * BITS_PER_SUIT);
}

/* The table's second card, by the first and the suit as it was dealt. */
static const struct {
    int first;
    unsigned head;
    int shortest;
    int next;
} sequels[] = {
    {KING, A | K | Q | J, 4, JACK}, {KING, A | K | Q, 4, QUEEN}, {KING, K | Q | J, 4, JACK},
    {ACE, A | Q | J | T, 4, TEN},   {ACE, A | Q | J, 5, JACK},   {ACE, A | Q | J, 4, QUEEN},
    {QUEEN, Q | J | T, 5, TEN},     {QUEEN, Q | J | T, 4, JACK},
};

Advice conventional_sequel(const View *view, Suit suit) {
    const Card first = view->signals[view->seat].first_lead;
    const CardSet dealt = cards_in(view->dealt, suit);
    if (suit == view->trump || dealt != (held(view, suit) | card_bit(first))) {
        return SILENT;
    }
    for (size_t i = 0; i < sizeof sequels / sizeof *sequels; i++) {
        if ((int)card_rank(first) == sequels[i].first &&
            cards_count(dealt) >= sequels[i].shortest &&
            (ranks_of(dealt, suit) & sequels[i].head) == sequels[i].head) {
            return about(advise(card_of(suit, (Rank)sequels[i].next), NULL, LEAD_BY_TABLE_AGAIN),
                         first, NO_SEAT);
        }
    }
    return card_rank(first) == ACE && cards_count(dealt) >= 5 && !holds_master(view, suit)
               ? advise(fourth_best(dealt), NULL, LEAD_FOURTH_AFTER_ACE)
               : SILENT;
}

Advice conventional_lead(const View *view, Suit suit) {
    const CardSet cards = held(view, suit);
    const int count = cards_count(cards);
    for (const Row *row = table; row < table + sizeof table / sizeof *table; row++) {
        if (fits(row, ranks_of(cards, suit), count, suit == view->trump)) {
            return advise(card_of(suit, (Rank)row->lead), row->principle, row->reason);
        }
    }
    const Card card = cards_highest(cards);
    if (count >= 4) {
        return advise(fourth_best(cards), "fourth-best", LEAD_FOURTH_BEST);
    }
    if (count == 3 && card_rank(card) >= QUEEN && !cards_have(cards, card - 1)) {
        return advise(cards_lowest(cards), convention, LEAD_LOW_FROM_THREE);
    }
    return advise(card, convention, count == 1 ? LEAD_ONLY_ONE : LEAD_TOP_OF_SHORT);
}
