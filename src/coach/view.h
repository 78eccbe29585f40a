/* All that one seat knows. Players and hints take a view, never the deal, so they cannot peek. */
#pragma once

#include "rules/play.h"

/* What the whole table knows before the first card. */
typedef struct {
    CardSet pack; /* the cards that may be in play: fewer than 52 in a set ending */
    Card turn_up; /* NO_CARD if there is none */
} Setting;

typedef struct {
    Seat seat;
    CardSet dealt;
    CardSet hand;
    Suit trump;
    int players;
    Seat dealer;
    Card turn_up;
    CardSet unseen; /* neither in this hand nor played */
    CardSet played_by[SEATS];
    CardSet voids[SEATS]; /* the whole of each suit that a seat has failed to follow */
    Trick trick;
    Trick tricks[HAND_SIZE]; /* finished */
    int trick_count;
} View;

/* The view of the seat to play. */
View view_of(const Play *play, Setting setting);

CardSet view_legal(const View *view);

/* No unseen card of its suit is higher. */
bool view_is_master(const View *view, Card card);

/* The cards in hand that are equal to `card` as far as this seat can tell, itself included. */
CardSet view_equals(const View *view, Card card);

bool view_partner_is_winning(const View *view);
bool view_is_last_to_play(const View *view);
