/* Cards, suits and seats, and sets of cards as bits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { SPADES, HEARTS, DIAMONDS, CLUBS, NO_SUIT } Suit;
typedef enum { NORTH, EAST, SOUTH, WEST, NO_SEAT } Seat;
typedef enum { NO_RANK, TWO = 2, TEN = 10, JACK, QUEEN, KING, ACE } Rank;

enum { SUITS = 4, SEATS = 4, SIDES = 2, HAND_SIZE = 13, PACK_SIZE = 52, BITS_PER_SUIT = 16 };

/* A card is its bit number in a CardSet, so within a suit the higher card is the greater. */
typedef uint8_t Card;
typedef uint64_t CardSet;

enum { NO_CARD = 0 };
#define WHOLE_PACK UINT64_C(0x7ffc7ffc7ffc7ffc)

#define FOR_EACH_SUIT(suit) for (Suit suit = SPADES; (suit) < NO_SUIT; (suit)++)
#define FOR_EACH_SEAT(seat) for (Seat seat = NORTH; (seat) < NO_SEAT; (seat)++)

/* Visits cards in the order they are printed: spades to clubs, ranks descending. */
#define FOR_EACH_CARD(card, set)                                                                   \
    for (Card card = cards_first(set); (card) != NO_CARD; (card) = cards_after(set, card))

static inline Card card_of(Suit suit, Rank rank) {
    return (Card)(suit * BITS_PER_SUIT + rank);
}

static inline Suit card_suit(Card card) {
    return (Suit)(card / BITS_PER_SUIT);
}

static inline Rank card_rank(Card card) {
    return (Rank)(card % BITS_PER_SUIT);
}

static inline CardSet card_bit(Card card) {
    return UINT64_C(1) << card;
}

/* NO_SUIT has no cards, so "the trumps in a hand" needs no special case. */
static inline CardSet suit_cards(Suit suit) {
    return suit == NO_SUIT ? 0 : UINT64_C(0x7ffc) << (suit * BITS_PER_SUIT);
}

static inline CardSet rank_cards(Rank rank) {
    return UINT64_C(0x0001000100010001) << rank;
}

static inline bool cards_have(CardSet set, Card card) {
    return (set >> card & 1) != 0;
}

static inline int cards_count(CardSet set) {
    return __builtin_popcountll(set);
}

static inline CardSet cards_in(CardSet set, Suit suit) {
    return set & suit_cards(suit);
}

/* The highest and lowest are for a set within one suit; NO_CARD if it is empty. */
static inline Card cards_highest(CardSet set) {
    return (Card)(63 - __builtin_clzll(set | 1));
}

static inline Card cards_lowest(CardSet set) {
    return set ? (Card)__builtin_ctzll(set) : NO_CARD;
}

/* The cards of `set` in the suit of `card` that outrank it, or that it outranks. */
static inline CardSet cards_above(CardSet set, Card card) {
    return cards_in(set, card_suit(card)) & (~UINT64_C(1) << card);
}

static inline CardSet cards_below(CardSet set, Card card) {
    return cards_in(set, card_suit(card)) & (card_bit(card) - 1);
}

typedef struct {
    Card cards[PACK_SIZE];
    int count;
} CardList;

/* A set of seats, a bit for each. */
typedef unsigned Seats;

static inline bool seats_have(Seats seats, Seat seat) {
    return (seats >> seat & 1) != 0;
}

static inline int seats_count(Seats seats) {
    return __builtin_popcount(seats);
}

/* NO_SEAT if there are none. */
static inline Seat seats_first(Seats seats) {
    return (Seat)__builtin_ctz(seats | 1U << NO_SEAT);
}

CardSet card_list_set(const CardList *list);

static inline Seat seat_after(Seat seat, int places) {
    return (Seat)((seat + (unsigned)places) % SEATS);
}

static inline Seat seat_partner(Seat seat) {
    return seat_after(seat, 2);
}

Card cards_first(CardSet set);
Card cards_after(CardSet set, Card card);

/* The run of cards in `hand` that touch `card`: none of `others` lies between them. */
CardSet cards_touching(CardSet hand, CardSet others, Card card);

/* The ace for the two, the king for the three, and so on. */
static inline Card card_mirrored(Card card) {
    return card_of(card_suit(card), (Rank)(ACE + TWO - card_rank(card)));
}

CardSet cards_mirrored(CardSet set);

/* The card of lowest rank, a trump only if there is nothing else. */
Card cards_cheapest(CardSet set, Suit trump);
