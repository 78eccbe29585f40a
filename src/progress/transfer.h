/* Taking progress out of the store, and bringing it in from another. */
#pragma once

#include <glib.h>

#include "progress/store.h"

/* Writes every profile to a new file. Each returns NULL, or the cause of failure for the caller to
 * free. */
char *store_export(Store *store, const char *path);

/* Adds what the store does not have yet, and nothing if it fails. */
char *store_import(Store *store, const char *path, int *added);

enum { HISTORY_COLUMNS = 7 };
extern const char *const history_columns[HISTORY_COLUMNS];

typedef void HistoryReader(void *data, const char *const fields[HISTORY_COLUMNS]);

/* This profile's log, oldest first. */
void store_history(Store *store, HistoryReader *read, void *data);

/* The caller frees the array. */
GPtrArray *store_profiles(Store *store);
