/* All that one seat knows. Players and hints take a view, never the deal, so they cannot peek. */
#pragma once

#include "knowledge/contract.h"
#include "rules/score.h"

/* What the whole table knows before the first card. */
typedef struct {
    CardSet pack;           /* the cards that may be in play: fewer than 52 in a set ending */
    Card turn_up;           /* NO_CARD if there is none */
    int to_win_game[SIDES]; /* in tricks, for North's side and East's; 0 if there is no score */
    Scoring scoring;        /* needed only where honours count */
    Seats dummy;            /* the one hand that lies face up, or none */
    Seats unschooled;       /* those who are known neither to give signals nor to read them */
    Contract contract;
} PublicFacts;

/* After these, a player's choice is too narrow to say much. */
enum { EARLY_TRICKS = 7 };

/* What a seat's cards have said, if it plays by the conventions. */
typedef struct {
    Card first_lead;
    Card first_discard;
    bool led_trumps; /* first, early and unasked, so from strength */
    bool called;     /* played high and then low, without need */
    bool ruffed;
    CardSet needless; /* low cards that won nothing: a lower one after any of them is a signal */
} Signals;

typedef struct {
    Seat seat;
    Suit trump;
    CardSet dealt;
    CardSet hand;
    const Seating *seating;
    Seat dealer;
    Card turn_up;
    bool low_wins;
    CardSet unseen; /* neither in this hand nor played */
    CardSet taken;  /* the unseen cards that the opponent was seen to take from a stock */
    /* As dealt: dummy's hand, from dummy's seat its holder's too, and a caller's that is exposed.
     * They count as unseen. */
    CardSet faced[SEATS];
    CardSet played_by[SEATS];
    CardSet voids[SEATS]; /* the whole of each suit that a seat has failed to follow */
    Signals signals[SEATS];
    int rounds[SUITS]; /* the finished tricks to which each suit was led */
    int won[SIDES];    /* this seat's side first */
    int to_win_game;   /* the tricks in this deal that give this side game; 0 if it is not known */
    int to_lose_game;  /* the same for the other side */
    Scoring scoring;
    Seats dummy;
    Seats unschooled;
    Contract contract;
    Trick trick;
    Trick tricks[HAND_SIZE]; /* finished */
    int trick_count;
    int earlier_tricks; /* before an ending began, and so not among those */
} View;

/* The view before the first card, to which each card is then added as it is played. */
View view_start(Seat seat, CardSet dealt, Suit trump, Seat leader, const Seating *seating,
                PublicFacts known);
void view_add(View *view, Card card);

View view_from(const Play *play, PublicFacts known, Seat seat);

/* The view of the seat to play. */
View view_of(const Play *play, PublicFacts known);

/* Turns `view` into what `seat` would see if it had been dealt `dealt`. */
void view_suppose(View *view, Seat seat, CardSet dealt);

/* The cards played, in order, and the view before any of them. */
typedef struct {
    Card cards[PACK_SIZE];
    int count;
} PlayedCards;

PlayedCards view_history(const View *view);
View view_rewound(const View *view);

/* The view just before `card`, which has been played. */
View view_before(const View *view, Card card);

/* The card with which `seat` first failed to follow `suit`, or NO_CARD. */
Card view_renounce(const View *view, Seat seat, Suit suit);

/* The trick to which `card` was played, and its number in the whole deal, from 1. */
const Trick *view_trick_of(const View *view, Card card);
int view_trick_number(const View *view, Card card);

Seat view_turn(const View *view);
CardSet view_played(const View *view);

/* How many cards `seat` still holds. */
int view_length(const View *view, Seat seat);

/* The unseen cards that `seat` may hold, by its voids, the turn-up and any faced hand. */
CardSet view_possible(const View *view, Seat seat);

/* `seat` can have no card of a plain suit, and may still have a trump. */
bool view_may_ruff(const View *view, Seat seat, Suit suit);

CardSet view_legal(const View *view);

/* No unseen card of its suit is higher. */
bool view_is_master(const View *view, Card card);

/* The cards in hand that are equal to `card` as far as this seat can tell, itself included. */
CardSet view_equals(const View *view, Card card);

static inline bool view_has_partner(const View *view) {
    return view->seating->partner[view->seat] != NO_SEAT;
}

static inline bool view_has_contract(const View *view) {
    return view->contract.callers != 0;
}

/* The cards of `seat` can be read by the customs of Whist. */
static inline bool view_can_read(const View *view, Seat seat) {
    return !view_has_contract(view) && !seats_have(view->unschooled, seat);
}

/* The customs by which partners inform each other are held against nobody who has a dummy, a
 * contract or a partner who does not know them. */
static inline bool view_has_conventions(const View *view) {
    return view_has_partner(view) && !view->dummy && view_can_read(view, seat_partner(view->seat));
}

static inline Seats view_opponents(const View *view) {
    return view->seating->players == SEATS ? ALL_SEATS & ~seating_side_of(view->seating, view->seat)
                                           : 1U << view->seating->next[view->seat];
}

/* The next opponent clockwise from `seat`, or the view's own seat after the last. */
Seat view_next_opponent(const View *view, Seat seat);

#define FOR_EACH_OPPONENT(enemy, view)                                                             \
    for (Seat enemy = view_next_opponent(view, (view)->seat); (enemy) != (view)->seat;             \
         (enemy) = view_next_opponent(view, enemy))

/* The others on this seat's side, wherever they sit. */
static inline Seats view_allies(const View *view) {
    return seating_side_of(view->seating, view->seat) & ~(1U << view->seat);
}

/* Those who have still to play to this trick after the seat whose turn it is. */
Seats view_seats_to_come(const View *view);

/* The unseen cards that any of `seats` may hold. */
CardSet view_possible_among(const View *view, Seats seats);

/* `seat` is dummy, or plays dummy's cards. */
static inline bool is_dummys_side(Seats dummy, Seat seat) {
    return dummy & (1U << seat | 1U << seat_partner(seat));
}

static inline CardSet view_faced_cards(const View *view) {
    return (view->faced[NORTH] | view->faced[EAST] | view->faced[SOUTH] | view->faced[WEST]) &
           view->unseen;
}

/* With one other hand, only one layout can fit. */
static inline bool view_has_one_layout(const View *view) {
    return view->seating->players == 2;
}

bool view_partner_is_winning(const View *view);
bool view_is_last_to_play(const View *view);
