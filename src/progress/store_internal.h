/* How the files of this folder read and write the store. */
#pragma once

#include "base/cancel.h"
#include "progress/sql.h"

typedef struct Store {
    sqlite3 *database;
    char *path;
    char *profile;
    int folder;      /* locked, shared, for each use of the file, and alone to replace it */
    bool in_memory;  /* because the file could not be used */
    bool replaced;   /* the file has been, since the store was opened */
    GQueue unsaved;  /* the writes that the file has not taken yet, oldest first */
    GError *failure; /* why it has not */
    GString *trouble;
    const Cancel *cancel;
} Store;

enum { MOST_VALUES = 16 };

typedef struct {
    const char *texts[MOST_VALUES];
} Values;

typedef void RowReader(void *data, sqlite3_stmt *row);

/* Each runs one statement, with the profile as ?1 and `values` from ?2. A write that fails is tried
 * again before the next one. */
void store_write(Store *store, const char *sql, Values values);
void store_query(Store *store, const char *sql, Values values, RowReader *read, void *data);

/* The first column of the last row, or NULL. The caller frees it. */
char *store_text(Store *store, const char *sql, Values values);

/* The first column of every row. The caller frees the array. */
GPtrArray *store_texts(Store *store, const char *sql, Values values);

/* Runs `job` on the file. If it meets damage, the file is replaced and it runs once more. */
typedef bool StoreJob(Store *store, void *data, GError **error);
bool store_use_file(Store *store, StoreJob *job, void *data, GError **error);

/* A store that is only this snapshot, which it takes over. */
Store *store_from_snapshot(sqlite3 *snapshot, const char *profile);
