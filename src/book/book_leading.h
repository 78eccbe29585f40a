/* What the book's files on leading share. book_lead.c has the order of precedence. */
#pragma once

#include "book/book_counting.h"

/* With so few cards in hand, length no longer counts and the table of leads does not apply. */
enum { ENDING = 5 };

/* The card to lead in `suit`, with the principle and the reason that chose the suit. */
Advice lead_of(const View *view, Suit suit, const char *principle, FindingId reason);

/* Keeps the suit's principle in front, where that is the point of the lead. */
static inline Advice suit_first(Advice advice) {
    advice.principle = advice.suit_principle;
    return advice;
}

/* book_lead_trumps.c */
Rule answer_call, return_trumps, draw_trumps, protect_a_suit, draw_before_cashing, stop_cross_ruff;

/* book_lead_safest.c */
Rule least_harm;
bool may_force_partner(const View *view);
