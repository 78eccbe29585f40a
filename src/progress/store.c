#include "progress/database.h"

static const char *const kind_names[] = {"lesson",   "puzzle", "game",  "drill",
                                         "practice", "deal",   "result"};
static const char *const outcome_names[] = {"right", "mistake", "hint",    "solved",
                                            "lost",  "skipped", "complete"};

enum { SECONDS_PER_DAY = 86400 };

int store_today(void) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return (int)((g_date_time_to_unix(now) + g_date_time_get_utc_offset(now) / G_TIME_SPAN_SECOND) /
                 SECONDS_PER_DAY);
}

void store_record_on(Store *store, Attempt attempt, int day) {
    g_autofree char *day_text = g_strdup_printf("%d", day);
    g_autofree char *amount = g_strdup_printf("%d", attempt.amount);
    g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, g_get_real_time() / G_USEC_PER_SEC);
    store_write(
        store,
        "INSERT INTO attempt (profile, at, day, kind, item, step, principle, outcome, amount)"
        " VALUES (?1, ?9, ?2, ?3, ?4, ?5, lower(?6), ?7, ?8)",
        (Values){{day_text, kind_names[attempt.kind], attempt.item, attempt.step, attempt.principle,
                  outcome_names[attempt.outcome], amount, now}});
}

void store_record(Store *store, Attempt attempt) {
    store_record_on(store, attempt, store_today());
}

static const Outcome finals[] = {[KIND_LESSON] = OUTCOME_COMPLETE,
                                 [KIND_PUZZLE] = OUTCOME_SOLVED,
                                 [KIND_DRILL] = OUTCOME_COMPLETE};

Status store_status(Store *store, Kind kind, const char *item) {
    g_autofree char *status = store_text(
        store,
        "SELECT EXISTS (SELECT 1 FROM attempt WHERE profile = ?1 AND kind = ?2 AND item = ?3 AND "
        "outcome = ?4) +"
        " (EXISTS (SELECT 1 FROM attempt WHERE profile = ?1 AND kind = ?2 AND item = ?3) OR"
        "  EXISTS (SELECT 1 FROM place WHERE profile = ?1 AND ?2 = 'lesson' AND lesson = ?3))",
        (Values){{kind_names[kind], item, outcome_names[finals[kind]]}});
    return status ? (Status)(status[0] - '0') : STATUS_NEW;
}

static void read_status(void *statuses, sqlite3_stmt *row) {
    const Status status =
        MAX((Status)sqlite3_column_int(row, 1), status_among(statuses, column_text(row, 0)));
    g_hash_table_insert(statuses, g_strdup(column_text(row, 0)), GINT_TO_POINTER(status));
}

GHashTable *store_statuses(Store *store, Kind kind) {
    GHashTable *statuses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    store_query(store,
                "SELECT item, 1 + max(outcome = ?3) FROM attempt WHERE profile = ?1 AND kind = ?2 "
                "GROUP BY item"
                " UNION ALL SELECT lesson, 1 FROM place WHERE profile = ?1 AND ?2 = 'lesson'",
                (Values){{kind_names[kind], outcome_names[finals[kind]]}}, read_status, statuses);
    return statuses;
}

Status status_among(GHashTable *statuses, const char *item) {
    return (Status)GPOINTER_TO_INT(g_hash_table_lookup(statuses, item));
}

void store_set_place(Store *store, const char *lesson, const char *step) {
    store_write(store,
                step ? "REPLACE INTO place (profile, lesson, step) VALUES (?1, ?2, ?3)"
                     : "DELETE FROM place WHERE profile = ?1 AND lesson = ?2",
                (Values){{lesson, step}});
}

char *store_place(Store *store, const char *lesson) {
    return store_text(store, "SELECT step FROM place WHERE profile = ?1 AND lesson = ?2",
                      (Values){{lesson}});
}

char *store_last_lesson(Store *store) {
    return store_text(store, "SELECT lesson FROM place WHERE profile = ?1 ORDER BY id DESC LIMIT 1",
                      (Values){{NULL}});
}

void store_save(Store *store, const char *name, const char *text) {
    store_write(store,
                text ? "REPLACE INTO saved (profile, name, text) VALUES (?1, ?2, ?3)"
                     : "DELETE FROM saved WHERE profile = ?1 AND name = ?2",
                (Values){{name, text}});
}

void store_replace(Store *store, const char *name, const char *known, const char *text) {
    store_write(store,
                text ? "REPLACE INTO saved (profile, name, text) SELECT ?1, ?2, ?4 WHERE ?3 IS"
                       " (SELECT text FROM saved WHERE profile = ?1 AND name = ?2)"
                     : "DELETE FROM saved WHERE profile = ?1 AND name = ?2 AND text = ?3",
                (Values){{name, known, text}});
}

bool store_changed_elsewhere(Store *store, const char *name, const char *known) {
    g_autofree char *text = store_saved(store, name);
    if (store->failure) {
        return false;
    }
    /* It was lost with a damaged file, so it is put back. */
    if (known && !text && store->replaced) {
        store_replace(store, name, NULL, known);
        return false;
    }
    return g_strcmp0(text, known) != 0;
}

char *store_saved(Store *store, const char *name) {
    return store_text(store, "SELECT text FROM saved WHERE profile = ?1 AND name = ?2",
                      (Values){{name}});
}

GPtrArray *store_all_saved(Store *store, const char *prefix) {
    return store_texts(
        store,
        "SELECT text FROM saved WHERE profile = ?1 AND instr(name, ?2) = 1 ORDER BY rowid DESC",
        (Values){{prefix}});
}

const char *status_name(Status status) {
    static const char *const names[] = {"new", "tried", "done"};
    return names[status];
}
