#include "learner/next_lesson.h"

#include "learner/learner.h"
#include "progress/game_results.h"
#include "progress/lesson_results.h"
#include "progress/saved_work.h"

/* The full lessons have taught all that it would. */
static bool is_outgrown(const Learner *learner, const LessonEntry *entry) {
    bool known = g_str_equal(entry->unit, SHORT_ROAD);
    FOR_EACH_ELEMENT (const char *const, id, entry->heading->taught[SUBJECT_PRINCIPLE]) {
        known = known && g_hash_table_contains(learner->taught[SUBJECT_PRINCIPLE], *id);
    }
    return known;
}

/* A lesson that was skipped through waits until the rest are done, and so does a failed test once
 * the learner has gone on without it. */
static const LessonEntry *first_to_do(const Library *library, Store *store, guint from) {
    g_autoptr(GHashTable) results = lesson_results(store);
    g_auto(Learner) learner = learner_of(library, store, true);
    const LessonEntry *first = NULL;
    const LessonEntry *passed_over = NULL;
    bool gone_on = false;
    for (guint i = library->lessons->len; i-- > from;) {
        const LessonEntry *entry = &g_array_index(library->lessons, LessonEntry, i);
        const LessonResult result = result_among(results, entry->heading->id);
        if (entry->heading->optional) {
            continue;
        }
        if (result.status != STATUS_DONE && !is_outgrown(&learner, entry)) {
            const bool waits = result.ended && (gone_on || !entry->heading->pass_mark);
            *(waits ? &passed_over : &first) = entry;
        }
        gone_on = gone_on || result.ended;
    }
    return first || from ? first : passed_over;
}

const LessonEntry *next_lesson(const Library *library, Store *store) {
    g_autofree char *last_id = store_last_lesson(store);
    const LessonEntry *last = library_lesson(library, last_id);
    return last && !last->heading->optional ? last : first_to_do(library, store, 0);
}

const LessonEntry *next_lesson_after(const Library *library, Store *store, const char *lesson) {
    const LessonEntry *entry = library_lesson(library, lesson);
    const LessonEntry *first = &g_array_index(library->lessons, LessonEntry, 0);
    const LessonEntry *next =
        entry ? first_to_do(library, store, (guint)(entry - first) + 1) : NULL;
    return next ? next : next_lesson(library, store);
}

bool is_time_for_first_game(const Library *library, Store *store, const LessonEntry *next) {
    if (!next || next == &g_array_index(library->lessons, LessonEntry, 0) ||
        !g_str_equal(next[-1].unit, SHORT_ROAD) || g_str_equal(next->unit, SHORT_ROAD) ||
        store_status(store, KIND_LESSON, next->heading->id) != STATUS_NEW) {
        return false;
    }
    g_auto(HabitCosts) costs = habit_costs(store);
    const GameRecord record = game_record(store, ladder_game_name(1).text);
    g_autofree char *unfinished = store_saved(store, ladder_game_name(1).text);
    return record.won + record.lost == 0 && (unfinished || costs.deals == 0);
}
