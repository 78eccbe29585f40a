/* What has been mined, as XML. */
#pragma once

#include "mining/mined_puzzle.h"

void write_mined_puzzle(GString *out, const MinedPuzzle *puzzle);

/* A whole XML file of those mined with `theme`, or of all for THEMES, the easiest
 * first. NULL if there are none; else the caller frees it. */
char *mined_puzzles_xml(const GArray *mined, Theme theme);

/* The same for problems of one kind, or of any. */
char *mined_problems_xml(const GArray *mined, ProblemTheme kind);
