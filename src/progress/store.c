#include "progress/store.h"

#include <glib.h>
#include <sqlite3.h>

enum { APPLICATION_ID = 0x57485354 /* "WHST" */, BUSY_MILLISECONDS = 5000 };

/* Each takes the store from the version that is its index to the next. Never edit one: add one. */
static const char *const migrations[] = {
    "CREATE TABLE attempt (id INTEGER PRIMARY KEY, profile TEXT NOT NULL, at INTEGER NOT NULL,"
    " kind TEXT NOT NULL, item TEXT NOT NULL, step TEXT, principle TEXT, outcome TEXT NOT NULL);"
    "CREATE INDEX attempt_by_item ON attempt (profile, kind, item, outcome);"
    "CREATE TABLE place (id INTEGER PRIMARY KEY, profile TEXT NOT NULL, lesson TEXT NOT NULL,"
    " step TEXT NOT NULL, UNIQUE (profile, lesson));",
    "CREATE TABLE saved (profile TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL,"
    " PRIMARY KEY (profile, name));",
};

static const char *const kind_names[] = {"lesson", "puzzle", "game"};
static const char *const outcome_names[] = {"right", "mistake", "hint",    "solved",
                                            "lost",  "skipped", "complete"};

struct Store {
    sqlite3 *database;
    char *path;
    char *profile;
    char *trouble;
    bool troubled;
};

static void note_trouble(Store *store, const char *cause) {
    if (!store->troubled) {
        store->troubled = true;
        store->trouble = g_strdup_printf("Progress is not being saved to %s: %s. You can go on, "
                                         "and the file is left as it is.",
                                         store->path, cause);
    }
}

static int read_number(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    const bool found = sqlite3_prepare_v2(database, sql, -1, &statement, NULL) == SQLITE_OK &&
                       sqlite3_step(statement) == SQLITE_ROW;
    const int number = found ? sqlite3_column_int(statement, 0) : -1;
    sqlite3_finalize(statement);
    return number;
}

static bool execute(sqlite3 *database, const char *sql) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* Brings the store up to date. Returns NULL, or why it cannot be used. */
static const char *prepare(sqlite3 *database) {
    const int latest = G_N_ELEMENTS(migrations);
    sqlite3_busy_timeout(database, BUSY_MILLISECONDS);
    if (read_number(database, "PRAGMA user_version") == latest &&
        read_number(database, "PRAGMA application_id") == APPLICATION_ID) {
        return NULL;
    }
    /* Read again under the lock, in case another program is doing the same. */
    if (!execute(database, "BEGIN IMMEDIATE")) {
        return sqlite3_errmsg(database);
    }
    const int version = read_number(database, "PRAGMA user_version");
    if (version < 0 || (read_number(database, "PRAGMA application_id") != APPLICATION_ID &&
                        read_number(database, "SELECT count(*) FROM sqlite_master") != 0)) {
        return "it is not a whist progress file";
    }
    if (version > latest) {
        return "it was written by a newer version of whist";
    }
    bool good = true;
    for (int step = version; step < latest; step++) {
        good = good && execute(database, migrations[step]);
    }
    g_autofree char *stamp = g_strdup_printf(
        "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", APPLICATION_ID, latest);
    return good && execute(database, stamp) ? NULL : sqlite3_errmsg(database);
}

Store *store_open(const char *path, const char *profile) {
    Store *store = g_new0(Store, 1);
    store->path = g_strdup(path);
    store->profile = g_strdup(profile);
    g_autofree char *folder = g_path_get_dirname(path);
    (void)g_mkdir_with_parents(folder, 0700);
    const char *cause = sqlite3_open(path, &store->database) == SQLITE_OK
                            ? prepare(store->database)
                            : sqlite3_errmsg(store->database);
    if (cause) {
        note_trouble(store, cause);
        sqlite3_close(store->database);
        sqlite3_open(":memory:", &store->database);
        prepare(store->database);
    }
    return store;
}

void store_close(Store *store) {
    sqlite3_close(store->database);
    g_free(store->path);
    g_free(store->profile);
    g_free(store->trouble);
    g_free(store);
}

char *store_take_trouble(Store *store) {
    return g_steal_pointer(&store->trouble);
}

enum { MOST_VALUES = 5 };

typedef struct {
    const char *texts[MOST_VALUES];
} Values;

/* Runs one statement, with the profile as ?1 and `values` from ?2. Returns the first column of its
 * first row, if any, for the caller to free. A lone write takes its lock at once, as BEGIN
 * IMMEDIATE would, so two programs wait for each other. */
static char *run(Store *store, const char *sql, Values values) {
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL);
    if (result == SQLITE_OK) {
        for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++) {
            sqlite3_bind_text(statement, i + 1, i ? values.texts[i - 1] : store->profile, -1, NULL);
        }
        result = sqlite3_step(statement);
    }
    char *answer = NULL;
    if (result == SQLITE_ROW) {
        answer = g_strdup((const char *)sqlite3_column_text(statement, 0));
    } else if (result != SQLITE_DONE) {
        note_trouble(store, sqlite3_errmsg(store->database));
    }
    sqlite3_finalize(statement);
    return answer;
}

void store_record(Store *store, Attempt attempt) {
    g_free(run(store,
               "INSERT INTO attempt (profile, at, kind, item, step, principle, outcome)"
               " VALUES (?1, strftime('%s'), ?2, ?3, ?4, ?5, ?6)",
               (Values){{kind_names[attempt.kind], attempt.item, attempt.step, attempt.principle,
                         outcome_names[attempt.outcome]}}));
}

Status store_status(Store *store, Kind kind, const char *item) {
    const Outcome final = kind == KIND_LESSON ? OUTCOME_COMPLETE : OUTCOME_SOLVED;
    g_autofree char *done =
        run(store,
            "SELECT max(outcome = ?4) FROM attempt WHERE profile = ?1 AND kind = ?2 AND item = ?3",
            (Values){{kind_names[kind], item, outcome_names[final]}});
    g_autofree char *place = kind == KIND_LESSON ? store_place(store, item) : NULL;
    return g_strcmp0(done, "1") == 0 ? STATUS_DONE : done || place ? STATUS_TRIED : STATUS_NEW;
}

void store_set_place(Store *store, const char *lesson, const char *step) {
    g_free(run(store,
               step ? "REPLACE INTO place (profile, lesson, step) VALUES (?1, ?2, ?3)"
                    : "DELETE FROM place WHERE profile = ?1 AND lesson = ?2",
               (Values){{lesson, step}}));
}

char *store_place(Store *store, const char *lesson) {
    return run(store, "SELECT step FROM place WHERE profile = ?1 AND lesson = ?2",
               (Values){{lesson}});
}

char *store_last_lesson(Store *store) {
    return run(store, "SELECT lesson FROM place WHERE profile = ?1 ORDER BY id DESC LIMIT 1",
               (Values){{NULL}});
}

void store_save(Store *store, const char *name, const char *text) {
    g_free(run(store,
               text ? "REPLACE INTO saved (profile, name, text) VALUES (?1, ?2, ?3)"
                    : "DELETE FROM saved WHERE profile = ?1 AND name = ?2",
               (Values){{name, text}}));
}

char *store_saved(Store *store, const char *name) {
    return run(store, "SELECT text FROM saved WHERE profile = ?1 AND name = ?2", (Values){{name}});
}

const char *status_name(Status status) {
    static const char *const names[] = {"new", "tried", "done"};
    return names[status];
}
