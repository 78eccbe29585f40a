/* What the rules of the book share. Each rule gives a card and a sentence, or nothing. */
#pragma once

#include <stddef.h>

#include "book/advice.h"

typedef Advice Rule(const View *view);

/* Each list is in order of precedence and ends with NULL. Its last rule always has a card. */
extern Rule *const lead_rules[];
extern Rule *const follow_rules[];
extern Rule *const renounce_rules[];

/* The table of leads: the card with which to open `suit`. */
Advice conventional_lead(const View *view, Suit suit);

/* The card with which to go on, if the table has one for the seat's first lead. */
Advice conventional_sequel(const View *view, Suit suit);

enum { STRONG_TRUMPS = 4, LONG_TRUMPS = 5 };

#define SILENT ((Advice){.card = NO_CARD})

static inline Advice advise(Card card, const char *principle, FindingId reason) {
    return (Advice){.card = card, .principle = principle, .reason = reason};
}

static inline Advice about(Advice advice, Card other, Seat seat) {
    advice.other = other;
    advice.seat = seat;
    return advice;
}

static inline Advice excepting(Advice advice, FindingId idea) {
    advice.exception = idea;
    return advice;
}

static inline Seat partner_of(const View *view) {
    return seat_partner(view->seat);
}

static inline Seat left_of(const View *view) {
    return seat_after(view->seat, 1);
}

static inline Seat right_of(const View *view) {
    return seat_after(view->seat, 3);
}

static inline CardSet held(const View *view, Suit suit) {
    return cards_in(view->hand, suit);
}

static inline int length(const View *view, Suit suit) {
    return cards_count(held(view, suit));
}

static inline int out_in(const View *view, Suit suit) {
    return cards_count(cards_in(view->unseen, suit));
}

/* How many unseen cards of its suit are higher. */
static inline int out_above(const View *view, Card card) {
    return cards_count(cards_above(view->unseen, card));
}

static inline int out_below(const View *view, Card card) {
    return cards_count(cards_below(view->unseen, card));
}

static inline int trumps_dealt(const View *view) {
    return cards_count(cards_in(view->dealt, view->trump));
}

static inline bool holds(const View *view, Suit suit, Rank rank) {
    return cards_have(view->hand, card_of(suit, rank));
}

static inline bool may_hold(const View *view, Seat seat, Suit suit) {
    return cards_in(view_possible(view, seat), suit) != 0;
}

static inline bool enemy_may_hold(const View *view, Suit suit) {
    return may_hold(view, left_of(view), suit) || may_hold(view, right_of(view), suit);
}

static inline bool both_enemies_may_hold(const View *view, Suit suit) {
    return may_hold(view, left_of(view), suit) && may_hold(view, right_of(view), suit);
}

static inline bool enemy_may_ruff(const View *view, Suit suit) {
    return view_may_ruff(view, left_of(view), suit) || view_may_ruff(view, right_of(view), suit);
}

static inline bool any_may_ruff(const View *view, Seats seats, Suit suit) {
    FOR_EACH_SEAT (seat) {
        if (seats_have(seats, seat) && view_may_ruff(view, seat, suit)) {
            return true;
        }
    }
    return false;
}

static inline bool holds_master(const View *view, Suit suit) {
    return held(view, suit) && view_is_master(view, cards_highest(held(view, suit)));
}

static inline Card lowest_equal(const View *view, Card card) {
    return cards_lowest(view_equals(view, card));
}

static inline bool shown_trump_strength(const View *view, Seat seat) {
    return view->signals[seat].led_trumps || view->signals[seat].called;
}

/* The plain suit that `seat` first chose to lead, or NO_SUIT. */
static inline Suit own_suit(const View *view, Seat seat) {
    const Card lead = view->signals[seat].first_lead;
    for (int i = 0; i < view->trick_count && view->tricks[i].cards[0] != lead; i++) {
        if (trick_suit(&view->tricks[i]) == card_suit(lead)) {
            return NO_SUIT;
        }
    }
    return lead == NO_CARD || card_suit(lead) == view->trump ? NO_SUIT : card_suit(lead);
}

/* Ace 4, king 3, queen 2, jack 1. */
static inline int honour_points(CardSet cards) {
    int points = 0;
    for (Rank rank = JACK; rank <= ACE; rank++) {
        points += cards_count(cards & rank_cards(rank)) * (int)(rank - TEN);
    }
    return points;
}
