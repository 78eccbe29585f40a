#include "progress/copy_in_memory.h"

#include <string.h>

#include "progress/migrations.h"

sqlite3 *snapshot_of(const char *path, GError **error) {
    g_autoptr(sqlite3) file = sql_open_to_read(path, error);
    if (!file) {
        return NULL;
    }
    g_autoptr(sqlite3) copy = sql_open(":memory:", NULL);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", file, "main");
    const int result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    sqlite3_db_config(copy, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(copy, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    const bool good = (result == SQLITE_DONE || sql_fail(result, error)) && migrate(copy, error);
    return good ? g_steal_pointer(&copy) : NULL;
}

bool snapshot_check(sqlite3 *snapshot, GError **error) {
    g_autofree char *verdict = sql_text(snapshot, "PRAGMA integrity_check(1)", error);
    return verdict && (strcmp(verdict, "ok") == 0 || sql_fail(SQLITE_CORRUPT, error));
}

/* An attempt is known by its uid. Under another name it is another attempt, so its uid changes with
 * the name, in a way that changes back with it. */
static void renamed_uid(sqlite3_context *context, int count G_GNUC_UNUSED, sqlite3_value **values) {
    sqlite3_int64 uid = sqlite3_value_int64(values[0]);
    for (int i = 1; i <= 2; i++) {
        const char *name = (const char *)sqlite3_value_text(values[i]);
        g_autofree char *digest =
            g_compute_checksum_for_string(G_CHECKSUM_SHA256, name ? name : "", -1);
        digest[15] = '\0';
        uid ^= g_ascii_strtoll(digest, NULL, 16);
    }
    sqlite3_result_int64(context, uid);
}

/* In `select`, ?1 is the new profile or NULL. */
static const struct {
    const char *select;
    const char *insert;
} merges[] = {
    {"SELECT iif(?1 IS NULL, uid, renamed_uid(uid, profile, ?1)), ifnull(?1, profile), at, day,"
     " kind, item, step, principle, outcome, card, level, tricks_lost, theme, told, rating, cost, "
     "marks, out_of FROM "
     "attempt ORDER BY id",
     "INSERT INTO attempt (uid, profile, at, day, kind, item, step, principle, outcome, card, "
     "level, tricks_lost, theme, told, rating, cost, marks, out_of)"
     " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"},
    {"SELECT ifnull(?1, profile), lesson, step FROM place ORDER BY id",
     "INSERT INTO place (profile, lesson, step) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"},
    {"SELECT ifnull(?1, profile), name, text FROM saved ORDER BY rowid",
     "INSERT INTO saved VALUES (?, ?, ?) ON CONFLICT DO NOTHING"},
};

static bool merge_table(sqlite3 *from, sqlite3 *to, size_t table, const char *profile, int *added,
                        GError **error) {
    g_autoptr(sqlite3_stmt) source = NULL;
    g_autoptr(sqlite3_stmt) target = NULL;
    int result = sqlite3_prepare_v2(from, merges[table].select, -1, &source, NULL);
    result = result ? result : sqlite3_prepare_v2(to, merges[table].insert, -1, &target, NULL);
    result = result ? result : sqlite3_bind_text(source, 1, profile, -1, NULL);
    while (result == SQLITE_OK && (result = sqlite3_step(source)) == SQLITE_ROW) {
        result = sql_insert_row(target, source);
        *added += table == 0 && sqlite3_changes(to);
    }
    return result == SQLITE_DONE ||
           sql_fail(result == SQLITE_CONSTRAINT ? SQLITE_CORRUPT : result, error);
}

bool snapshot_merge(sqlite3 *snapshot, sqlite3 *store, const char *profile, int *added,
                    GError **error) {
    *added = 0;
    sqlite3_create_function(snapshot, "renamed_uid", 3, SQLITE_UTF8, NULL, renamed_uid, NULL, NULL);
    bool good = sql_run(store, "BEGIN IMMEDIATE", error);
    for (size_t table = 0; good && table < G_N_ELEMENTS(merges); table++) {
        good = merge_table(snapshot, store, table, profile, added, error);
    }
    good = good && sql_run(store, "COMMIT", error);
    if (!good) {
        sql_run(store, "ROLLBACK", NULL);
        *added = 0;
    }
    return good;
}
