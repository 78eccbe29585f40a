#include "course/placement_test.h"

#include "activity_base/next_step.h"
#include "learner/next_lesson.h"
#include "progress/rating.h"

enum { STEPS_WATCHED = 4, MISSES_TO_END = 3 };

/* For no step answered, and for all. */
enum { LEAST_RATING = 700, MOST_RATING = 1700 };

bool is_placement(const Document *lesson) {
    FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
        if (step->skips->len) {
            return true;
        }
    }
    return false;
}

bool is_out_of_depth(const MarkBook *book, guint step) {
    int misses = 0;
    int watched = 0;
    for (guint i = step + 1; i-- > 0 && watched < STEPS_WATCHED;) {
        watched += book->by_step[i].asked > 0;
        misses += book->by_step[i].slips > 0;
    }
    return book->lesson->adaptive && misses >= MISSES_TO_END;
}

typedef enum { NOT_ASKED, PASSED, MISSED } Showing;

static Showing showing_in(const MarkBook *book, const char *lesson) {
    const Document *test = book->lesson;
    Showing showing = NOT_ASKED;
    for (guint i = 0; i < test->steps->len; i++) {
        FOR_EACH_ELEMENT (const char *const, id, g_array_index(test->steps, Step, i).skips) {
            if (g_ascii_strcasecmp(*id, lesson) == 0) {
                showing = MAX(showing, marks_are_full(book->by_step[i]) ? PASSED : MISSED);
            }
        }
    }
    return showing;
}

static void set_rating(Activity *activity, const MarkBook *book) {
    Store *store = activity->tutor->store;
    const Marks total = mark_book_total(book);
    int steps = 0;
    FOR_EACH_ELEMENT (const Step, step, book->lesson->steps) {
        steps += is_marked(book->lesson, step);
    }
    const int right = MIN(total.asked - total.slips, steps);
    if (total.asked < steps) {
        scene_recap(&activity->scene,
                    "The questions were getting too hard, so the test ends here.");
    }
    if (total.answered && steps) {
        store_record(store, (Attempt){.kind = KIND_PLACEMENT,
                                      .item = book->lesson->id,
                                      .outcome = OUTCOME_COMPLETE,
                                      .rating = LEAST_RATING +
                                                (MOST_RATING - LEAST_RATING) * right / steps});
        scene_recap(&activity->scene,
                    "You had %d of %d right without help. Your puzzle rating is now %d.", right,
                    total.asked, strength_rating(ratings_of(store).overall));
    }
}

void place_learner(Activity *activity, const MarkBook *book) {
    const Document *test = book->lesson;
    const Tutor *tutor = activity->tutor;
    int asked = 0;
    int passed = 0;
    FOR_EACH_ELEMENT (const LessonEntry, entry, tutor->library->lessons) {
        const char *id = entry->heading->id;
        const Showing showing = showing_in(book, id);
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
    store_record(tutor->store,
                 (Attempt){.kind = KIND_LESSON, .item = test->id, .outcome = OUTCOME_COMPLETE});
    if (test->adaptive) {
        set_rating(activity, book);
    }
    scene_recap(
        &activity->scene,
        "You can skip %d of the %d lessons that this test covers. Every lesson stays open to you.",
        passed, asked);
    offer_next_step(activity, step_on_course(tutor, next_lesson(tutor->library, tutor->store)));
}
