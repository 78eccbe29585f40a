#include "activities/placement_test.h"

#include "activities/next_lesson.h"

bool is_placement(const Document *lesson) {
    FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
        if (step->skips->len) {
            return true;
        }
    }
    return false;
}

typedef enum { NOT_ASKED, PASSED, MISSED } Showing;

static Showing showing_in(const Document *test, const bool *unaided, const char *lesson) {
    Showing showing = NOT_ASKED;
    for (guint i = 0; i < test->steps->len; i++) {
        FOR_EACH_ELEMENT (const char *const, id, g_array_index(test->steps, Step, i).skips) {
            if (g_ascii_strcasecmp(*id, lesson) == 0) {
                showing = MAX(showing, unaided[i] ? PASSED : MISSED);
            }
        }
    }
    return showing;
}

void place_learner(Activity *activity, const Document *test, const bool *unaided) {
    if (!is_placement(test)) {
        return;
    }
    const Tutor *tutor = activity->tutor;
    int asked = 0;
    int passed = 0;
    FOR_EACH_ELEMENT (const LessonEntry, entry, tutor->library->lessons) {
        const char *id = entry->heading->id;
        const Showing showing = showing_in(test, unaided, id);
        asked += showing != NOT_ASKED;
        passed += showing == PASSED;
        if (showing == PASSED) {
            store_record(tutor->store, (Attempt){.kind = KIND_LESSON,
                                                 .item = id,
                                                 .step = test->id,
                                                 .outcome = OUTCOME_COMPLETE});
            store_set_place(tutor->store, id, NULL);
        }
    }
    const LessonEntry *next = next_lesson(tutor);
    scene_say(&activity->scene, TONE_PLAIN,
              "You can skip %d of the %d lessons that this test covers.", passed, asked);
    if (next) {
        scene_say(&activity->scene, TONE_PLAIN,
                  "Your next lesson is \"%s\". Every lesson stays open to you.",
                  next->heading->title);
    }
}
