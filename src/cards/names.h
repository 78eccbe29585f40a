/* What cards, suits and seats are called. */
#pragma once

#include "cards/card.h"

/* Returned by value, so that a name can be used inside one expression with nothing to free. */
typedef struct {
    char text[32];
} Name;

char suit_letter(Suit suit);          /* S; N for no suit */
const char *suit_symbol(Suit suit);   /* ♠ */
const char *suit_name(Suit suit);     /* spades */
const char *suit_singular(Suit suit); /* spade */
char rank_letter(Rank rank);          /* T */
const char *rank_figure(Rank rank);   /* 10 */
const char *rank_name(Rank rank);     /* ten */
char seat_letter(Seat seat);          /* N */
const char *seat_name(Seat seat);     /* North */
Name card_code(Card card);            /* HT */
Name hand_code(CardSet hand);         /* AQ4.K2..T98 */

Name seats_code(Seats seats, const char *between); /* EW */
