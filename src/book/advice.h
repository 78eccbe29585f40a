/* A card that a player recommends, with its principle and the id of its reason. It is kept small,
 * because weighing layouts asks the book for thousands of cards and reads no reason. */
#pragma once

#include "findings/finding.h"
#include "knowledge/view.h"

typedef struct {
    Card card;             /* NO_CARD if a rule has nothing to say */
    const char *principle; /* may be NULL */
    FindingId reason;
    Card other;
    Seat seat;
    const char *suit_principle; /* that chose the suit, where another chose the card */
    FindingId suit_reason;
    FindingId exception; /* where the card goes against its principle's maxim: the idea instead */
} Advice;

Findings advice_reason(const View *view, Advice advice);

bool advice_rests_on(Advice advice, const char *principle);

/* The card was chosen among its equals or neighbours for what it tells partner. */
bool advice_is_message(Advice advice);

/* At level 0, the idea without the card, if there is one; after that, the card and why. */
Findings advice_hint(const View *view, Advice advice, int level);
