/* Moving progress between stores. An error's message completes "because". */
#pragma once

#include <glib.h>

#include "progress/store.h"

/* A checked copy in memory of all that is stored at `path`, so that reading it slowly holds up
 * nobody. It is empty if there is no file, and NULL if the file cannot be read whole. */
Store *store_open_copy(const char *path, const char *profile, GError **error);

/* Writes every profile to a new file, which appears whole or not at all. */
bool store_export(Store *store, const char *path, GError **error);

typedef struct {
    const char *path;
    const char *profile; /* for the file's only profile; NULL to keep the names that it has */
    bool salvage;        /* take what can be read of a damaged file, and do not refuse it */
} Import;

/* Adds what the store does not have yet, and nothing if it fails. */
bool store_import(Store *store, Import import, int *added, GError **error);

/* Reads the whole file, so that any damage is found and dealt with now. */
bool store_check(Store *store, GError **error);

/* Whether an error of these functions is that a file is damaged. */
bool store_error_is_damage(const GError *error);

enum { HISTORY_COLUMNS = 11 };
extern const char *const history_columns[HISTORY_COLUMNS];

typedef void HistoryReader(void *data, const char *const fields[HISTORY_COLUMNS]);

/* This profile's log, oldest first. */
void store_history(Store *store, HistoryReader *read, void *data);

/* The caller frees the array. */
GPtrArray *store_profiles(Store *store);
