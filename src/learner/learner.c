#include "learner/learner.h"

#include "analysis/habit.h"
#include "library/glossary.h"
#include "progress/attempt_log.h"

static const struct {
    const char *habit;
    const char *lesson;
} first_habits[] = {{HABIT_OF_PLAYING_LOW, "tricks"},
                    {HABIT_OF_RUFFING, "ruffing"},
                    {HABIT_OF_GOING_UP, "habit-second-hand"},
                    {HABIT_OF_GOING_UP, "second-hand"}};

/* The five habits give only the plain case of each principle. */
static const struct {
    FindingId reason;
    const char *lesson;
} refinements[] = {
    {SECOND_WINS_LATE, "second-hand"},
    {SECOND_WINS_LATER_ROUND, "second-hand"},
    {SECOND_WINS_FROM_LENGTH, "second-hand"},
    {SECOND_COVERS, "second-hand"},
    {SUIT_OF_FOUR_TRUMPS, "leading-trumps"},
    {LEAD_MASTER_TRUMP_FIRST, "leading-trumps"},
    {LEAD_TO_STOP_CROSS_RUFF, "cross-ruff"},
    {RUFF_TO_BE_SURE, "doubtful-card"},
    {NO_RUFF_PARTNER_MAY_WIN, "doubtful-card"},
    {NO_RUFF_SUIT_IS_SPENT, "counting-trumps"},
    {NO_RUFF_WITH_HIGH_TRUMP, "counting-trumps"},
};

Learner learner_at_start(const Library *library) {
    Learner learner = {library, true, g_hash_table_new(g_str_hash, g_str_equal), {NULL}};
    for (Subject subject = 0; subject < SUBJECTS; subject++) {
        learner.taught[subject] = g_hash_table_new(g_str_hash, g_str_equal);
    }
    return learner;
}

Learner learner_of(const Library *library, Store *store, bool keeps_pace) {
    Learner learner = learner_at_start(library);
    g_autoptr(GHashTable) statuses = store_statuses(store, KIND_LESSON);
    bool begun = false;
    bool finished = true;
    for (guint i = 0; i < library->lessons->len; i++) {
        const Document *lesson = g_array_index(library->lessons, LessonEntry, i).heading;
        const bool done = status_among(statuses, lesson->id) == STATUS_DONE;
        const bool counts = i < library->shipped_lessons && !lesson->optional;
        begun = begun || (counts && done);
        finished = finished && (done || !counts);
        if (done && !lesson->adaptive) {
            learner_add_lesson(&learner, lesson);
        }
    }
    learner.on_course = keeps_pace && begun && !finished;
    return learner;
}

void learner_clear(Learner *learner) {
    g_clear_pointer(&learner->lessons, g_hash_table_unref);
    for (Subject subject = 0; subject < SUBJECTS; subject++) {
        g_clear_pointer(&learner->taught[subject], g_hash_table_unref);
    }
}

void learner_add(Learner *learner, Subject subject, const char *id) {
    const GPtrArray *glossary = learner->library->glossary;
    const int term = subject == SUBJECT_TERM ? glossary_find(glossary, id) : -1;
    g_hash_table_add(learner->taught[subject],
                     term >= 0 ? ((Definition *)glossary->pdata[term])->term : (gpointer)id);
}

void learner_add_lesson(Learner *learner, const Document *lesson) {
    g_hash_table_add(learner->lessons, (gpointer)lesson->id);
    for (Subject subject = 0; subject < SUBJECTS; subject++) {
        FOR_EACH_ELEMENT (const char *const, id, lesson->taught[subject]) {
            learner_add(learner, subject, *id);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(first_habits); i++) {
        if (g_str_equal(first_habits[i].lesson, lesson->id)) {
            learner_add(learner, SUBJECT_PRINCIPLE, first_habits[i].habit);
        }
    }
}

bool learner_knows(const Learner *learner, Subject subject, const char *id) {
    return !learner->on_course || (id && g_hash_table_contains(learner->taught[subject], id));
}

bool learner_has_done(const Learner *learner, const char *lesson) {
    return !learner->on_course || (lesson && g_hash_table_contains(learner->lessons, lesson));
}

const char *lesson_lacked_for(const Learner *learner, Advice advice) {
    for (size_t i = 0; i < G_N_ELEMENTS(refinements); i++) {
        if ((advice.reason == refinements[i].reason ||
             advice.suit_reason == refinements[i].reason) &&
            !learner_has_done(learner, refinements[i].lesson)) {
            return refinements[i].lesson;
        }
    }
    return NULL;
}

const LessonEntry *lesson_teaching(const Library *library, Subject subject, const char *id) {
    for (size_t i = 0; i < G_N_ELEMENTS(first_habits); i++) {
        if (subject == SUBJECT_PRINCIPLE && g_strcmp0(first_habits[i].habit, id) == 0) {
            return library_lesson(library, first_habits[i].lesson);
        }
    }
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        FOR_EACH_ELEMENT (const char *const, taught, entry->heading->taught[subject]) {
            if (g_strcmp0(*taught, id) == 0) {
                return entry;
            }
        }
    }
    return NULL;
}
