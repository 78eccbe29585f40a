/* Copies of a progress file in memory, brought up to date while the file stays as it is. */
#pragma once

#include "progress/sql.h"

/* The whole file at one moment, or NULL. Its pages are copied, not checked. */
sqlite3 *snapshot_of(const char *path, GError **error);

/* Fails, as damage, unless every page, row and index is sound. */
bool snapshot_check(sqlite3 *snapshot, GError **error);

/* Adds the rows that `store` lacks, all or none, and counts the attempts added. Unless `profile` is
 * NULL, they all go under that name. */
bool snapshot_merge(sqlite3 *snapshot, sqlite3 *store, const char *profile, int *added,
                    GError **error);
