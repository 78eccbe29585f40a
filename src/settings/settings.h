/* The learner's settings, and the file of `name = value` lines that keeps them. */
#pragma once

#include "games/all_games.h"
#include "text/render_notation.h"

typedef enum {
    PREFER_NOTATION,    /* a Notation, or NOTATIONS to suit the terminal */
    PREFER_FOUR_COLOUR, /* this and the others without a note are true or false */
    PREFER_PACE,        /* the milliseconds between cards */
    PREFER_MOUSE,
    PREFER_COACH, /* a Strictness */
    PREFER_LEVEL, /* a Level */
    PREFER_GAME,  /* in points */
    PREFER_HONOURS,
    PREFER_RUBBER,
    PREFER_LAST_TRICK,
    PREFER_TWO_HANDED_GAME,  /* in points */
    PREFER_TWO_HANDED_COUNT, /* a Counting */
    PREFER_KEEPING_PACE,
    PREFERENCES,
} Preference;

typedef enum { COACH_OFF, COACH_LENIENT, COACH_NORMAL, COACH_STRICT } Strictness;

enum { MOST_PREFERENCE_CHOICES = 4 };

typedef struct {
    const char *name;
    const char *label;
    const char *help;
    struct {
        const char *word;
        int value;
    } choices[MOST_PREFERENCE_CHOICES + 1]; /* the default first; a NULL word ends them */
} PreferenceKind;

extern const PreferenceKind preference_kinds[PREFERENCES];

/* All zero, they are the defaults, and are not saved. */
typedef struct {
    int chosen[PREFERENCES];
    const char *path;
} Preferences;

int preferred(const Preferences *preferences, Preference which);
const char *preferred_word(const Preferences *preferences, Preference which);
GameRules preferred_rules(const Preferences *preferences, const Game *game);

/* False if `word` is not one of its choices. */
bool prefer(Preferences *preferences, Preference which, const char *word);

/* A bad line gets a fault, and the others are used. A missing file is no fault. */
Preferences preferences_load(const char *path, GPtrArray *faults);

/* Writes one setting, and leaves the file's other lines as they are. */
bool preference_save(const Preferences *preferences, Preference which, GError **error);
