/* Finding puzzles. The same order gives the same puzzles, whatever the number of threads. */
#pragma once

#include <glib.h>

#include "themes/theme_proof.h"

enum { FEWEST_MINED_CARDS = 2, MOST_MINED_CARDS = 13 };

typedef struct {
    int count;
    Theme theme; /* THEMES for each in turn */
    int cards;   /* 0 for a mix */
    uint64_t seed;
    int threads;
} MiningOrder;

typedef struct {
    Play opening;
    int goal;
    int rating;
    Theme theme; /* THEMES for one that is out of the rotation */
} MinedPuzzle;

typedef void MiningProgress(void *data, int found, int wanted);

/* An array of MinedPuzzle. It is short if the search stops finding new ones. */
GArray *mine_puzzles(MiningOrder order, MiningProgress *progress, void *data);

/* Whether `ending` is a puzzle with a point, that `theme` explains. */
bool is_good_puzzle(Solver *solver, const Play *ending, Theme theme, MinedPuzzle *puzzle);

/* With fewer cards, a theme has no room. */
int theme_fewest_cards(Theme theme);

void write_mined_puzzle(GString *out, const MinedPuzzle *puzzle);

/* A whole XML file of those mined with `theme`, or of all for THEMES, the easiest
 * first. NULL if there are none; else the caller frees it. */
char *mined_puzzles_xml(const GArray *mined, Theme theme);
