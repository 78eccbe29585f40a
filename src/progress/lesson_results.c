#include "progress/lesson_results.h"

#include "progress/store_internal.h"

int stars_for(int marks, int out_of) {
    static const int percent_needed[MOST_STARS] = {33, 65, 90};
    int stars = 0;
    while (out_of > 0 && stars < MOST_STARS &&
           100.0 * marks >= (double)percent_needed[stars] * out_of) {
        stars++;
    }
    return stars;
}

static void read_ending(void *results, sqlite3_stmt *row) {
    LessonResult *result = g_hash_table_lookup(results, column_text(row, 0));
    if (result) {
        const int stars = stars_for(sqlite3_column_int(row, 2), sqlite3_column_int(row, 3));
        result->ended = true;
        result->stars = MAX(result->stars, sqlite3_column_int(row, 1) ? stars : 0);
    }
}

static void add_status(gpointer lesson, gpointer status, gpointer results) {
    const LessonResult result = {.status = (Status)GPOINTER_TO_INT(status)};
    g_hash_table_insert(results, g_strdup(lesson), g_memdup2(&result, sizeof result));
}

GHashTable *lesson_results(Store *store) {
    GHashTable *results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) statuses = store_statuses(store, KIND_LESSON);
    g_hash_table_foreach(statuses, add_status, results);
    store_query(store,
                "SELECT item, outcome = 'complete', marks, out_of FROM attempt WHERE profile = ?1 "
                "AND kind = 'lesson' AND outcome IN ('complete', 'lost', 'skipped') AND "
                "(outcome = 'complete' OR out_of > 0)",
                (Values){{NULL}}, read_ending, results);
    return results;
}

LessonResult result_among(GHashTable *results, const char *lesson) {
    const LessonResult *result = g_hash_table_lookup(results, lesson);
    return result ? *result : (LessonResult){STATUS_NEW, false, 0};
}
