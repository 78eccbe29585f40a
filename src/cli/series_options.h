/* The options that choose a game of a set number of deals, for playing it or printing its card. */
#pragma once

#include "cli/subcommand.h"
#include "games/all_games.h"

enum { USUAL_DEALS = G_MININT };

/* What is wrong with asking for so many deals of `game`, or NULL. `game` may be NULL. */
const char *fault_in_deals(const Game *game, int deals);

/* By the sheet of rules at `path`, unless that is NULL. False once its faults have been reported.
 * Sets `title`, unless that is NULL, to the sheet's, for the caller to free. */
bool rules_for_series(const Game *game, int deals, const char *path, GameRules *rules,
                      char **title);
