/* The play of a deal or an ending, for four hands or two. A Play is a plain value: copy it to try
 * a card or to keep a point to go back to. */
#pragma once

#include "cards/trick.h"
#include "rules/seating.h"

typedef struct {
    CardSet dealt[SEATS];
    CardSet hands[SEATS];
    Suit trump;
    const Seating *seating;
    Seat first_leader;
    Trick trick; /* in progress: it has no cards between tricks */
    Trick last_trick;
    int won[SIDES]; /* in a misère, a trick counts for the side that did not take it */
    int played;
    bool may_revoke; /* play_card takes any card that is held */
    bool misere;     /* the lone seat must take no trick */
    bool low_wins;   /* the lowest trump takes a trick, or else the lowest card of the suit led */
    bool stopped;    /* the cards that are left will not be played */
    Card history[PACK_SIZE];
} Play;

typedef struct {
    CardSet hands[SEATS];
} Hands;

typedef enum { LEGAL, PLAY_IS_OVER, ALREADY_PLAYED, NOT_HELD, MUST_FOLLOW } Legality;

/* Hands must be equal in length and share no card; with an empty pair it is one against one. */
Play play_start(const CardSet hands[SEATS], Suit trump, Seat leader);

/* The same deal on the same terms, before its first card; and the same with other hands. */
Play play_rewound(const Play *play);
Play play_redealt(const Play *play, const CardSet dealt[SEATS]);

/* The same play with every rank mirrored, and the other end of each suit winning. */
Play play_mirrored(const Play *play);

/* The sides take turns, each wants tricks, and high cards win them. */
static inline bool play_is_ordinary(const Play *play) {
    return seating_alternates(play->seating) && !play->low_wins;
}

/* The tricks that `side` has really taken, whether it wanted them or not. */
static inline int play_tricks_taken(const Play *play, int side) {
    return play->won[side != play->misere];
}

Seat play_turn(const Play *play);
Seat play_next_seat(const Play *play, Seat seat);
Seat play_dealer(const Play *play);
int play_side(const Play *play, Seat seat);
bool play_over(const Play *play);

/* The tricks that have been finished, with any before an ending began. */
static inline int play_tricks_done(const Play *play) {
    return play->won[0] + play->won[1];
}

/* The number, from 1, of the trick in which the card at `index` of the history falls. It counts any
 * tricks before an ending began. */
int play_trick_number(const Play *play, int index);

/* Includes the trick in progress. */
int play_tricks_left(const Play *play);

CardSet play_legal(const Play *play);
Legality play_legality(const Play *play, Card card);

/* Who was dealt `card`, or NO_SEAT. */
Seat play_owner(const Play *play, Card card);

CardSet play_dealt_cards(const Play *play);

/* The cards still held or lying in the trick in progress. */
CardSet play_live_cards(const Play *play);

/* The cards of the seat to play that are equal to `card`, itself included. */
CardSet play_equals(const Play *play, Card card);

/* Plays a legal card, and gathers the trick if that completes it. */
void play_card(Play *play, Card card);
Play play_after(const Play *play, Card card);

/* The same deal with the hands moved round the table, so that it is `seat` who is to play. */
Play play_turned(const Play *play, Seat seat);

/* The same cards played, where the seats now hold `hands`. No card may thereby be a revoke. */
Play play_with_hands(const Play *play, const Hands *hands);

/* The same with the trick in progress taken back. */
Play play_trick_start(const Play *play);

/* What is left, as a deal of its own that begins with the trick in progress. */
Play play_ending(const Play *play);

/* Whether `card` takes the trick from `best`, the card that is winning it so far. */
static inline bool card_beats(Card card, Card best, Suit trump) {
    return card_suit(card) == card_suit(best) ? card > best : card_suit(card) == trump;
}

/* Those of `set` that would take the trick from `best`. */
CardSet cards_beating(CardSet set, Card best, Suit trump);

/* The suit led, or NO_SUIT. */
Suit trick_suit(const Trick *trick);
bool trick_is_ruffed(const Trick *trick);
CardSet trick_cards(const Trick *trick);
/* The card that `seat` has played to it, or NO_CARD. */
Card trick_card_of(const Trick *trick, Seat seat);

/* How many cards were played to it before `card`. */
int trick_place_of(const Trick *trick, Card card);
CardSet trick_legal(const Trick *trick, CardSet hand);
void trick_add(Trick *trick, Seat seat, Card card, Suit trump);

/* The same where the lowest card wins. */
void trick_add_low(Trick *trick, Seat seat, Card card, Suit trump);
