#include "progress/export_import.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "progress/copy_in_memory.h"
#include "progress/salvage.h"
#include "progress/store_internal.h"

enum { MOST_IMPORT_BYTES = 512 << 20, MOST_PROFILES_NAMED = 40 };

static bool refuse(GError **error, const char *cause) {
    g_set_error_literal(error, SQL_ERROR, SQLITE_ERROR, cause);
    return false;
}

bool store_error_is_damage(const GError *error) {
    return sql_is_damage(error);
}

Store *store_open_copy(const char *path, const char *profile, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 && errno == ENOENT) {
        return store_from_snapshot(NULL, profile);
    }
    g_autoptr(sqlite3) snapshot = snapshot_of(path, error);
    return snapshot && snapshot_check(snapshot, error)
               ? store_from_snapshot(g_steal_pointer(&snapshot), profile)
               : NULL;
}

static bool write_checked(Store *store, const char *path, GError **error) {
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", path);
    const bool written = sql_run(store->database, sql, error);
    sqlite3_free(sql);
    g_autoptr(sqlite3) read_back = written ? snapshot_of(path, error) : NULL;
    return read_back && snapshot_check(read_back, error);
}

bool store_export(Store *store, const char *path, GError **error) {
    GStatBuf status;
    if (g_lstat(path, &status) == 0) {
        return refuse(error, "it exists already, so choose another name");
    }
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *draft = g_strconcat(absolute, ".XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_RDWR, 0666);
    if (descriptor < 0) {
        return refuse(error, g_strerror(errno));
    }
    const bool good = write_checked(store, draft, error) &&
                      ((fsync(descriptor) == 0 && g_rename(draft, absolute) == 0) ||
                       refuse(error, g_strerror(errno)));
    close(descriptor);
    if (!good) {
        g_autofree char *journal = g_strconcat(draft, "-journal", NULL);
        (void)g_unlink(journal);
        (void)g_unlink(draft);
    }
    return good;
}

static bool has_one_profile(Store *file, GError **error) {
    g_autoptr(GPtrArray) names = store_profiles(file);
    const guint count = names->len;
    if (count <= 1) {
        return true;
    }
    g_ptr_array_set_size(names, (gint)MIN(count, MOST_PROFILES_NAMED));
    g_ptr_array_add(names, NULL);
    g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
    g_set_error(error, SQL_ERROR, SQLITE_ERROR,
                "it has %u profiles (%s), and only one can be given a name. Without --profile, "
                "each keeps its own",
                count, list);
    return false;
}

typedef struct {
    sqlite3 *snapshot;
    const char *profile;
    int added;
} Merge;

static bool merge(Store *store, void *data, GError **error) {
    Merge *job = data;
    return snapshot_merge(job->snapshot, store->database, job->profile, &job->added, error);
}

static bool has_working_file(const Store *store, GError **error) {
    return !store->failure || refuse(error, store->failure->message);
}

bool store_import(Store *store, Import import, int *added, GError **error) {
    GStatBuf status = {0};
    *added = 0;
    if (g_stat(import.path, &status) != 0) {
        return refuse(error, g_strerror(errno));
    }
    if (status.st_size == 0 || status.st_size > MOST_IMPORT_BYTES) {
        return refuse(error, status.st_size ? "it is over the limit of 512 MB" : "it is empty");
    }
    sqlite3 *snapshot = (import.salvage ? salvage : snapshot_of)(import.path, error);
    if (!snapshot) {
        return false;
    }
    /* A trial in memory, so that damage in the file is not taken for damage in the store. */
    Store *file = store_from_snapshot(snapshot, "");
    Store *trial = store_from_snapshot(NULL, "");
    Merge job = {snapshot, import.profile, 0};
    bool good = merge(trial, &job, error) && (!import.profile || has_one_profile(file, error));
    if (good && !(has_working_file(store, error) && store_use_file(store, merge, &job, error))) {
        g_prefix_error(error, "nothing can be added to %s, because ", store->path);
        good = false;
    }
    *added = good ? job.added : 0;
    store_close(trial);
    store_close(file);
    return good;
}

static bool check(Store *store, void *data G_GNUC_UNUSED, GError **error) {
    return snapshot_check(store->database, error);
}

bool store_check(Store *store, GError **error) {
    return has_working_file(store, error) && store_use_file(store, check, NULL, error);
}

const char *const history_columns[HISTORY_COLUMNS] = {"time",      "kind",    "item",   "step",
                                                      "principle", "outcome", "amount", "card",
                                                      "cost",      "marks",   "out_of"};

typedef struct {
    HistoryReader *read;
    void *data;
} History;

static void read_history(void *data, sqlite3_stmt *row) {
    const char *fields[HISTORY_COLUMNS];
    for (int i = 0; i < HISTORY_COLUMNS; i++) {
        fields[i] = column_text(row, i);
    }
    ((History *)data)->read(((History *)data)->data, fields);
}

void store_history(Store *store, HistoryReader *read, void *data) {
    store_query(store,
                "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch'), kind, item,"
                " ifnull(step, ifnull(theme, '') || iif(told, ' told', '')), principle, outcome,"
                " coalesce(rating, tricks_lost, level), card, cost, marks, out_of"
                " FROM attempt WHERE profile = ?1 ORDER BY at, id",
                (Values){{NULL}}, read_history, &(History){read, data});
}

GPtrArray *store_profiles(Store *store) {
    return store_texts(
        store,
        "SELECT profile FROM attempt NOT INDEXED UNION SELECT profile FROM place NOT INDEXED"
        " UNION SELECT profile FROM saved NOT INDEXED",
        (Values){{NULL}});
}
