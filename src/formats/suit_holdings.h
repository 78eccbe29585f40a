/* Two holdings in one suit, as they are typed: `AK10x` and `Qxx`, with `-` for none. */
#pragma once

#include <glib.h>

#include "odds/combination.h"

/* Each x is the lowest card that is not yet named. */
bool holdings_read(const char *north, const char *south, Combination *combination, GError **error);
