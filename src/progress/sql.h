/* SQLite connections and statements, with failures as GErrors in plain words. */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>

/* The code is SQLite's result code, and the message completes "because". */
#define SQL_ERROR sql_error_quark()
GQuark sql_error_quark(void);

enum { BUSY_MILLISECONDS = 5000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* Sets `error` for a result code, and returns false. */
bool sql_fail(int code, GError **error);
bool sql_is_damage(const GError *error);

/* Creates the file if it is missing. The path ":memory:" is a database in memory. */
sqlite3 *sql_open(const char *path, GError **error);

/* For a file that is only to be read, and that may be anyone's: its triggers and views are off. */
sqlite3 *sql_open_to_read(const char *path, GError **error);

/* Statements that give no rows. */
bool sql_run(sqlite3 *database, const char *sql, GError **error);

/* The first column of the first row. The caller frees it. */
char *sql_text(sqlite3 *database, const char *sql, GError **error);

/* Empty for NULL. */
const char *column_text(sqlite3_stmt *row, int column);

/* Runs `insert` with the first columns of `row` as its values, and returns the result code. */
int sql_insert_row(sqlite3_stmt *insert, sqlite3_stmt *row);
