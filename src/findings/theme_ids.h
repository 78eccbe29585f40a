/* The themes of puzzles. Their titles are in wording/topic_titles.c. */
#pragma once

typedef enum {
    THEME_FINESSE,
    THEME_LONG_SUIT,
    THEME_DRAW_TRUMPS,
    THEME_RUFF,
    THEME_CROSS_RUFF,
    THEME_UNBLOCK,
    THEME_ENTRY,
    THEME_HOLD_UP,
    THEME_DISCARD,
    THEME_FORCE,
    THEME_PROMOTION,
    THEME_REFUSE_OVERTRUMP,
    THEME_THROW_IN,
    THEME_SQUEEZE,
    THEME_GRAND_COUP,
    THEMES,
} Theme;
