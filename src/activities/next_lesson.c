#include "activities/next_lesson.h"

const LessonEntry *next_lesson(const Tutor *tutor) {
    g_autofree char *last_id = store_last_lesson(tutor->store);
    const LessonEntry *last = library_lesson(tutor->library, last_id);
    if (last && !last->heading->optional) {
        return last;
    }
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_LESSON);
    FOR_EACH_ELEMENT (const LessonEntry, entry, tutor->library->lessons) {
        if (!entry->heading->optional &&
            status_among(statuses, entry->heading->id) != STATUS_DONE) {
            return entry;
        }
    }
    return NULL;
}
