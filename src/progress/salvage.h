/* Reading what is left of a damaged progress file. */
#pragma once

#include "progress/sql.h"

/* A snapshot of every row that can still be read, which may be none. NULL, with an error, only if
 * the trouble is not damage. */
sqlite3 *salvage(const char *path, GError **error);
