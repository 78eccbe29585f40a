/* The kinds and themes of problems with hidden hands. Their titles are in wording/topic_titles.c.
 */
#pragma once

typedef enum {
    PROBLEM_ANY,
    PROBLEM_DUMMY,
    PROBLEM_COUNTING,
    PROBLEM_ONE_CARD,
    PROBLEM_KINDS, /* the rest are themes; that of a one-card problem is a principle */
    PROBLEM_SAFETY_PLAY = PROBLEM_KINDS,
    PROBLEM_THROW_IN,
    PROBLEM_MARKED_CARD,
    PROBLEM_AVOID_A_RUFF,
    PROBLEM_SURE_LINE,
    PROBLEM_COUNT_TRUMPS,
    PROBLEM_COUNT_A_SUIT,
    PROBLEM_THEMES,
} ProblemTheme;
