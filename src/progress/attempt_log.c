#include "progress/attempt_log.h"

#include <math.h>

#include "cards/names.h"
#include "progress/store_internal.h"

static const char *const kind_names[] = {"lesson", "puzzle", "game",  "drill",     "practice",
                                         "deal",   "result", "habit", "placement", "problem"};
static const char *const outcome_names[] = {"right", "mistake", "hint",    "solved",
                                            "lost",  "skipped", "complete"};

enum { SECONDS_PER_DAY = 86400 };

int store_today(void) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return (int)((g_date_time_to_unix(now) + g_date_time_get_utc_offset(now) / G_TIME_SPAN_SECOND) /
                 SECONDS_PER_DAY);
}

static Name figure(gint64 number) {
    Name name;
    g_snprintf(name.text, sizeof name.text, "%" G_GINT64_FORMAT, number);
    return name;
}

void store_record_on(Store *store, Attempt attempt, int day) {
    const bool result = attempt.kind == KIND_RESULT || attempt.kind == KIND_PLACEMENT ||
                        attempt.kind == KIND_PROBLEM;
    const Name card = attempt.card == NO_CARD ? (Name){""} : card_code(attempt.card);
    const Name lost = figure(attempt.tricks_lost);
    const Name rating = figure(attempt.rating);
    const Name cost = figure(lround(100 * attempt.cost));
    const Name marks = figure(attempt.marks);
    const Name out_of = figure(attempt.out_of);
    store_write(store,
                "INSERT INTO attempt (profile, at, day, kind, item, step, principle, outcome, card,"
                " level, tricks_lost, theme, told, rating, cost, marks, out_of) VALUES (?1, ?2, "
                "?3, ?4, ?5, ?6, "
                "lower(?7), ?8, nullif(?9, ''), ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)",
                (Values){{figure(g_get_real_time() / G_USEC_PER_SEC).text, figure(day).text,
                          kind_names[attempt.kind], attempt.item, attempt.step, attempt.principle,
                          outcome_names[attempt.outcome], card.text, figure(attempt.level).text,
                          attempt.kind == KIND_DEAL ? lost.text : NULL, attempt.theme,
                          attempt.told ? "1" : "0", result ? rating.text : NULL,
                          attempt.has_cost ? cost.text : NULL, attempt.out_of ? marks.text : NULL,
                          attempt.out_of ? out_of.text : NULL}});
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

typedef struct {
    AttemptReader *read;
    void *data;
} AttemptWalk;

static size_t place_among(const char *const *names, size_t count, const char *name) {
    size_t place = 0;
    while (place < count && !g_str_equal(names[place], name)) {
        place++;
    }
    return place;
}

static void read_attempt(void *data, sqlite3_stmt *row) {
    const size_t kind = place_among(kind_names, G_N_ELEMENTS(kind_names), column_text(row, 5));
    const size_t outcome =
        place_among(outcome_names, G_N_ELEMENTS(outcome_names), column_text(row, 6));
    const LoggedAttempt attempt = {column_text(row, 0), column_text(row, 1), column_text(row, 2),
                                   column_text(row, 3), column_text(row, 4), (Kind)kind,
                                   (Outcome)outcome};
    if (kind < G_N_ELEMENTS(kind_names) && outcome < G_N_ELEMENTS(outcome_names)) {
        ((AttemptWalk *)data)->read(((AttemptWalk *)data)->data, &attempt);
    }
}

void store_all_attempts(Store *store, AttemptReader *read, void *data) {
    store_query(store,
                "SELECT profile, item, step, principle, card, kind, outcome FROM attempt"
                " ORDER BY at, id",
                (Values){{NULL}}, read_attempt, &(AttemptWalk){read, data});
}
