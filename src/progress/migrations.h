/* The store's tables, and bringing an older file's up to date. */
#pragma once

#include "progress/sql.h"

/* The version of whist's tables that the database has: 0 if it is empty. Negative, with an error,
 * if it is another program's, is newer than this one, or cannot be read. */
int tables_version(sqlite3 *database, GError **error);

/* All or nothing. A database that is at `version` already, or past it, is not written to. */
bool migrate_to(sqlite3 *database, int version, GError **error);
bool migrate(sqlite3 *database, GError **error);
