#include "progress/salvage.h"

#include <glib/gstdio.h>
#include <string.h>

#include "progress/migrations.h"

/* More rows than lie under one lost inner page of a table. */
enum { LONGEST_GAP = 1 << 16, PAGE_BYTES = 4096 };

/* A scan ends at a damaged page, so it is started again from each later row until one is found. */
static void salvage_table(sqlite3 *from, sqlite3 *to, const char *table) {
    g_autofree char *select =
        g_strdup_printf("SELECT *, rowid FROM %s WHERE rowid > ? ORDER BY rowid", table);
    g_autoptr(sqlite3_stmt) source = NULL;
    g_autoptr(sqlite3_stmt) target = NULL;
    if (sqlite3_prepare_v2(from, select, -1, &source, NULL) != SQLITE_OK) {
        return;
    }
    const int columns = sqlite3_column_count(source) - 1;
    g_autoptr(GString) insert = g_string_new(NULL);
    g_string_printf(insert, "INSERT OR IGNORE INTO %s VALUES (?", table);
    for (int i = 1; i < columns; i++) {
        g_string_append(insert, ", ?");
    }
    int result = sqlite3_prepare_v2(to, g_string_append_c(insert, ')')->str, -1, &target, NULL);
    sqlite3_int64 last = 0;
    for (int gap = 0; target && result != SQLITE_DONE && gap < LONGEST_GAP; gap++) {
        sqlite3_bind_int64(source, 1, last + gap);
        while ((result = sqlite3_step(source)) == SQLITE_ROW) {
            const sqlite3_int64 row = sqlite3_column_int64(source, columns);
            sql_insert_row(target, source);
            if (row > last && row < G_MAXINT32) {
                last = row;
                gap = 0;
            }
        }
        sqlite3_reset(source);
    }
}

static sqlite3 *salvage_rows(const char *path, GError **error) {
    g_autoptr(sqlite3) file = sql_open_to_read(path, error);
    /* The pragma makes SQLite read on in a file that has been cut short. */
    const int version = file && sql_run(file, "PRAGMA writable_schema = ON; BEGIN", error)
                            ? tables_version(file, error)
                            : -1;
    g_autofree char *listed =
        version >= 0 ? sql_text(file,
                                "SELECT count(*) FROM sqlite_master WHERE name IN ('attempt', "
                                "'place', 'saved') AND rootpage > 0",
                                error)
                     : NULL;
    if (!listed || (strcmp(listed, "3") != 0 && !sql_fail(SQLITE_CORRUPT, error))) {
        return NULL;
    }
    g_autoptr(sqlite3) copy = sql_open(":memory:", NULL);
    migrate_to(copy, version, NULL);
    salvage_table(file, copy, "attempt");
    salvage_table(file, copy, "place");
    salvage_table(file, copy, "saved");
    return migrate(copy, error) ? g_steal_pointer(&copy) : NULL;
}

/* The first page only lists the tables, and they start on the same pages in every store. So a copy
 * of the file is given the first page of an empty one. */
static bool copy_with_first_page(const char *path, const char *copy) {
    sqlite3 *empty = sql_open(copy, NULL);
    const bool made = empty && migrate(empty, NULL);
    sqlite3_close(empty);
    g_autofree char *page = NULL;
    g_autofree char *bytes = NULL;
    gsize page_length = 0;
    gsize length = 0;
    if (!made || !g_file_get_contents(copy, &page, &page_length, NULL) ||
        !g_file_get_contents(path, &bytes, &length, NULL) ||
        MIN(length, page_length) < PAGE_BYTES) {
        return false;
    }
    enum { PAGE_COUNT_AT = 28, PAGE_COUNT_BYTES = 4 };
    memcpy(bytes, page, PAGE_BYTES);
    memset(bytes + PAGE_COUNT_AT, 0, PAGE_COUNT_BYTES);
    return g_file_set_contents_full(copy, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600,
                                    NULL);
}

sqlite3 *salvage(const char *path, GError **error) {
    g_autoptr(GError) failure = NULL;
    sqlite3 *rows = salvage_rows(path, &failure);
    if (!rows && !sql_is_damage(failure)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    g_autofree char *copy = NULL;
    const int descriptor = rows ? -1 : g_file_open_tmp("whist-XXXXXX", &copy, NULL);
    if (descriptor >= 0) {
        g_close(descriptor, NULL);
        rows = copy_with_first_page(path, copy) ? salvage_rows(copy, NULL) : NULL;
        (void)g_unlink(copy);
    }
    /* The version was lost with the first page. */
    if (descriptor >= 0 && rows) {
        sql_run(rows, MOVE_VERSION_2_VALUES, NULL);
    }
    if (!rows) {
        rows = sql_open(":memory:", NULL);
        migrate(rows, NULL);
    }
    return rows;
}
