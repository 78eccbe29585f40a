#include "progress/sql.h"

#include <glib/gstdio.h>
#include <unistd.h>

G_DEFINE_QUARK(whist_sql_error, sql_error)

static const char *cause_of(int code) {
    switch (code) {
    case SQLITE_BUSY:
        return "another program has it locked";
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return "it is damaged";
    case SQLITE_READONLY:
        return "it is read-only";
    case SQLITE_FULL:
        return "the disk is full";
    case SQLITE_IOERR:
        return "the disk is full or has failed";
    case SQLITE_CANTOPEN:
        return "it cannot be opened";
    case SQLITE_ERROR:
        return "its tables are not those of a whist progress file";
    default:
        return sqlite3_errstr(code);
    }
}

bool sql_fail(int code, GError **error) {
    g_set_error_literal(error, SQL_ERROR, code, cause_of(code));
    return false;
}

bool sql_is_damage(const GError *error) {
    return g_error_matches(error, SQL_ERROR, SQLITE_CORRUPT) ||
           g_error_matches(error, SQL_ERROR, SQLITE_NOTADB);
}

/* A connection is used by one thread at a time. */
static sqlite3 *open_with(const char *name, int flags, GError **error) {
    g_autoptr(sqlite3) database = NULL;
    const int result = sqlite3_open_v2(name, &database, flags | SQLITE_OPEN_NOMUTEX, NULL);
    if (result != SQLITE_OK) {
        sql_fail(result, error);
        return NULL;
    }
    sqlite3_busy_timeout(database, BUSY_MILLISECONDS);
    /* Some systems turn this on, and it would stop a migration and the reading of damaged files. */
    sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 0, NULL);
    return g_steal_pointer(&database);
}

sqlite3 *sql_open(const char *path, GError **error) {
    return open_with(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
}

static bool has_companion(const char *path, const char *suffix) {
    g_autofree char *companion = g_strconcat(path, suffix, NULL);
    return g_file_test(companion, G_FILE_TEST_EXISTS);
}

/* Even a reader makes files beside a database that has a write-ahead log. Where it may not, and no
 * writer has left any, SQLite is told that the file will not change. */
sqlite3 *sql_open_to_read(const char *path, GError **error) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    const bool at_rest = (g_access(path, W_OK) != 0 || g_access(folder, W_OK) != 0) &&
                         !has_companion(path, "-wal") && !has_companion(path, "-journal");
    g_autofree char *escaped = g_uri_escape_string(absolute, "/", FALSE);
    g_autofree char *address = g_strconcat("file://", escaped, at_rest ? "?immutable=1" : "", NULL);
    sqlite3 *database = open_with(address, SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, error);
    if (database) {
        sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
        sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    }
    return database;
}

bool sql_run(sqlite3 *database, const char *sql, GError **error) {
    const int result = sqlite3_exec(database, sql, NULL, NULL, NULL);
    return result == SQLITE_OK || sql_fail(result, error);
}

char *sql_text(sqlite3 *database, const char *sql, GError **error) {
    g_autoptr(sqlite3_stmt) statement = NULL;
    int result = sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    result = result == SQLITE_OK ? sqlite3_step(statement) : result;
    if (result != SQLITE_ROW) {
        sql_fail(result, error);
        return NULL;
    }
    return g_strdup(column_text(statement, 0));
}

const char *column_text(sqlite3_stmt *row, int column) {
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

int sql_insert_row(sqlite3_stmt *insert, sqlite3_stmt *row) {
    for (int i = 0; i < sqlite3_bind_parameter_count(insert); i++) {
        sqlite3_bind_value(insert, i + 1, sqlite3_column_value(row, i));
    }
    sqlite3_step(insert);
    return sqlite3_reset(insert);
}
