/* What the coach has found, as data: an id, and the cards, seats and numbers that it is about.
 * wording/ turns each into a sentence, which names those members as its places. */
#pragma once

#include "cards/card.h"
#include "findings/cause_ids.h"
#include "findings/finding_ids.h"
#include "findings/theme_ids.h"

typedef enum { ACTION_LEAD, ACTION_PLAY, ACTION_THROW, ACTION_RUFF, ACTION_OVERTRUMP } Action;

typedef struct {
    FindingId id;
    Card card, other, best, gain, honour, key;
    CardSet cards;
    Seat seat, partner, left, right, winner, enemy, holder;
    Suit suit, second, led, trump;
    int count, number, total;
    double tricks;
    const char *principle;
    const char *words; /* prose that an author wrote */
    Theme theme;
    Cause cause;
    Action action;
    FindingId also; /* a clause that ends the sentence, about the same members */
    bool supposed;  /* it tells what would happen after a card that was not played */
    bool hedged;    /* it tells one thing that can happen, among others */
    int parts;      /* so many of the findings after this one are clauses within it */
} Finding;

/* Enough for a verdict with four inferences, their clues, a false message and the score. */
enum { MOST_FINDINGS = 24 };

/* In the order in which they are told. */
typedef struct {
    Finding items[MOST_FINDINGS];
    int count;
} Findings;

/* NO_FINDING is not added. */
void findings_add(Findings *findings, Finding finding);
void findings_append(Findings *findings, Findings more);
Findings findings_of(Finding first, Finding second);

/* FINDING(id, .card = card) */
#define FINDING(...) ((Finding){.id = __VA_ARGS__})
#define ADD_FINDING(findings, ...) findings_add(findings, FINDING(__VA_ARGS__))
#define ONLY(finding) findings_of(finding, FINDING(NO_FINDING))
