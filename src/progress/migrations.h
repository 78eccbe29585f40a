/* The store's tables, and bringing an older file's up to date. */
#pragma once

#include "progress/sql.h"

/* Until version 3, `level` also held a deal's tricks lost and a result's rating, and `step` held a
 * result's theme. This moves those to their own columns, and leaves later rows as they are. */
#define MOVE_VERSION_2_VALUES                                                                      \
    "UPDATE attempt SET tricks_lost = level, level = 0 WHERE kind = 'deal' AND tricks_lost IS "    \
    "NULL;"                                                                                        \
    "UPDATE attempt SET rating = level, level = 0, theme = nullif(replace(step, ' told', ''), "    \
    "''),"                                                                                         \
    " told = ifnull(step LIKE '% told', 0), step = NULL WHERE kind = 'result' AND rating IS NULL;"

/* The version of whist's tables that the database has: 0 if it is empty. Negative, with an error,
 * if it is another program's, is newer than this one, or cannot be read. */
int tables_version(sqlite3 *database, GError **error);

/* All or nothing. A database that is at `version` already, or past it, is not written to. */
bool migrate_to(sqlite3 *database, int version, GError **error);
bool migrate(sqlite3 *database, GError **error);
