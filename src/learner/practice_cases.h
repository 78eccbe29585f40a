/* What is mixed into the practice of each habit, so that no fixed rule does well at it. */
#pragma once

#include "book/advice.h"

/* Ways to play without thinking. */
typedef enum { RULE_LOWEST, RULE_HIGHEST, RULE_CHEAPEST_WINNER, FIXED_RULES } FixedRule;

/* The cards that the rule may give: several if ranks tie. With no winner it gives the lowest, and
 * on lead a winner is the best card left in its suit. */
CardSet cards_by_rule(const View *view, FixedRule rule);

enum { MOST_NEAR_MISSES = 5 };

/* Half of the positions defeat each set of rules. The second half may be near misses: the same
 * place in the trick, where the book gives one of these reasons for doing something else. */
typedef struct {
    const char *habit;
    unsigned defeated[2]; /* a bit for each FixedRule */
    int place;
    FindingId near_misses[MOST_NEAR_MISSES];
    int own_tries; /* positions of the habit itself that are weighed before any near miss */
} PracticeCases;

PracticeCases cases_of(const char *habit);

bool is_case_of(const char *habit, const View *view, Advice book);
bool is_near_miss(const PracticeCases *cases, const View *view, Advice book);

/* Positions can be dealt for it. */
bool can_be_practised(const char *habit);
