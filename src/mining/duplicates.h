/* Telling when two puzzles are the same but for suits, seats and small cards. */
#pragma once

#include <glib.h>

#include "rules/play.h"

/* A set of the endings seen so far. */
GHashTable *seen_endings_new(void);

/* False if the set has an ending like this one, whose history is no more than its first trick. */
bool seen_endings_add(GHashTable *seen, const Play *ending);
