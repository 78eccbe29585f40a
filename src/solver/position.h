/* The position as the four-handed search holds it, and the form of the search's answers. */
#pragma once

#include "rules/card.h"
#include "solver/bits.h"

/* Seats counted from the player to move. */
typedef enum { OWN, LEFT, PARTNER, RIGHT } Place;

/* Seen from the player to move, so that one search serves every seat. */
typedef struct {
    CardSet hands[SEATS]; /* by Place */
    CardSet live;         /* held, or lying in this trick */
    CardSet trumps;       /* the whole trump suit */
    int tricks;           /* still to be won, this one included */
    int need;             /* how many of them the mover's side wants */
    int played;           /* cards in this trick; the rest is meaningless before the lead */
    CardSet suit_led;
    Card best;
    int winner; /* the turn, from 0 for the lead, at which `best` was played */
} Position;

/* Whether the mover's side gets what it needs. The same holds in every position with these suit
 * lengths in which the cards of `ranks`, and all above them, lie in the same hands. */
typedef struct {
    bool made;
    CardSet ranks;
} Proof;

HOT CardSet whole_suit(Card card) {
    return UINT64_C(0xffff) << (card & ~(BITS_PER_SUIT - 1));
}

HOT CardSet lowest_bit(CardSet set) {
    return set & -set;
}

/* The top `count` cards of a set within one suit, of which there are at least as many. */
HOT CardSet top_cards(CardSet set, int count) {
    return bits_scatter(((UINT64_C(1) << count) - 1) << (cards_count(set) - count), set);
}

/* Adds to each card of `ranks` every higher bit of its suit. */
HOT CardSet ranks_and_above(CardSet ranks) {
    const CardSet stops = UINT64_C(0x8000800080008000);
    const CardSet units = UINT64_C(0x0001000100010001);
    return (ranks | ~((ranks | stops) - units)) & ~stops;
}

HOT CardSet position_legal(const Position *position) {
    const CardSet following = position->played ? position->hands[OWN] & position->suit_led : 0;
    return following ? following : position->hands[OWN];
}

/* The lowest card of each run of touching cards. A carry steps over the cards that are gone. */
HOT CardSet position_moves(const Position *position) {
    const CardSet legal = position_legal(position);
    const CardSet gone = WHOLE_PACK & ~position->live;
    return legal & ~((legal << 1) + gone);
}
