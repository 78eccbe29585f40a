/* A card with its principle and its reason. The reason is kept as a pattern until it is wanted,
 * because the inference of layouts asks the book for thousands of cards and reads none of them. */
#pragma once

#include "coach/view.h"

typedef struct {
    Card card;             /* NO_CARD if a rule has nothing to say */
    const char *principle; /* may be NULL */
    /* May hold {card}, {suit} and {count} for the card, its suit and the length held; {best} and
     * {winner} for the card and seat that are winning; {led}, {partner}, {left} and {right}; and
     * {other} and {seat} for the two members below. */
    const char *pattern;
    Card other;
    Seat seat;
    const char *suit_principle; /* that chose the suit, where another chose the card */
    const char *suit_pattern;
    const char *exception; /* where the card goes against its principle's maxim: the idea instead */
} Advice;

/* The reason as prose, for the caller to free. */
char *advice_reason(const View *view, Advice advice);

bool advice_rests_on(Advice advice, const char *principle);

/* The card was chosen among its equals or neighbours for what it tells partner. */
bool advice_is_message(Advice advice);

/* The idea behind the card without the card; NULL if there is none. */
const char *advice_idea(Advice advice);
