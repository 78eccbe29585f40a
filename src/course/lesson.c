#include "course/lesson.h"

#include "activity_base/message_page.h"
#include "course/lesson_recap.h"
#include "course/placement_test.h"
#include "steps/start_step.h"
#include "steps/step_sequence.h"

typedef struct {
    Sequence steps;
    const Document *document;
    Document *loaded; /* the same, if it is the library's */
    MarkBook marks;
    bool has_place; /* it had been left unfinished, and that has not been said yet */
    bool step_is_passed;
    bool complete;
} Lesson;

static const Step *step_at(const Lesson *lesson, guint index) {
    return &g_array_index(lesson->document->steps, Step, index);
}

static void complete(Lesson *lesson) {
    Activity *activity = &lesson->steps.base;
    if (!lesson->complete) {
        lesson->complete = true;
        store_set_place(activity->tutor->store, lesson->document->id, NULL);
        if (is_placement(lesson->document)) {
            place_learner(activity, &lesson->marks);
        } else {
            end_lesson(activity, &lesson->marks, lesson->loaded != NULL);
        }
        mark_book_close(&lesson->marks);
        scene_say(&activity->scene, TONE_COMPLETE, "%s", "");
    }
    activity->scene.prompt = PROMPT_END;
}

/* A question that has been answered is behind the learner at once; a page, when they go on. */
static void note_progress(Sequence *steps, const Command *command) {
    Lesson *lesson = (Lesson *)steps;
    const StepRun *run = steps->run;
    const bool was_passed = command && lesson->step_is_passed;
    lesson->step_is_passed = run->state == STEP_PASSED;
    if (!lesson->complete) {
        mark_book_enter(&lesson->marks, steps->index, run->marks);
    }
    if (run->state != STEP_GOING && is_out_of_depth(&lesson->marks, steps->index)) {
        steps->count = steps->index + 1;
    }
    if (lesson->step_is_passed && sequence_is_at_last(steps)) {
        complete(lesson);
    } else if (lesson->step_is_passed && !was_passed && run->step->kind != STEP_SAY) {
        store_set_place(steps->base.tutor->store, lesson->document->id,
                        step_at(lesson, steps->index + 1)->id);
    }
    if (lesson->has_place && is_placement(lesson->document)) {
        scene_say(&steps->base.scene, TONE_NOTE,
                  "This test is taken at one sitting, so it has begun again.");
    }
    lesson->has_place = false;
}

static StepRun *start_step(Sequence *steps) {
    Lesson *lesson = (Lesson *)steps;
    const Step *step = step_at(lesson, steps->index);
    store_set_place(steps->base.tutor->store, lesson->document->id, step->id);
    sequence_begin_page(steps, lesson->document->title);
    steps->base.scene.withheld = lesson->document->pass_mark ? AID_WINNER : 0;
    if (lesson->has_place && steps->index > 0) {
        scene_say(&steps->base.scene, TONE_NOTE, "Going on from where you left off.");
    }
    return step_start(&steps->base, lesson->document, step);
}

static void run_out(Sequence *steps) {
    Lesson *lesson = (Lesson *)steps;
    steps->base.finished = lesson->complete;
    complete(lesson);
}

static void lesson_clear(Sequence *steps) {
    Lesson *lesson = (Lesson *)steps;
    g_clear_pointer(&lesson->loaded, document_free);
    mark_book_clear(&lesson->marks);
}

Activity *lesson_activity(const Tutor *tutor, const Document *document) {
    static const SequenceType type = {start_step, note_progress, run_out, lesson_clear};
    Lesson *lesson = sequence_new(&type, tutor, sizeof(Lesson));
    g_autofree char *place = store_place(tutor->store, document->id);
    lesson->document = document;
    lesson->marks = mark_book_open(tutor->store, document, place && !is_placement(document));
    lesson->has_place = place != NULL;
    lesson->steps.count = document->steps->len;
    lesson->steps.index = is_placement(document) ? 0 : document_step_index(document, place, 0);
    return &lesson->steps.base;
}

Activity *open_lesson(const Tutor *tutor, const LessonEntry *entry) {
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) loaded =
        document_load(tutor->library->schema, entry->heading->path, faults);
    if (!loaded || loaded->kind != DOCUMENT_LESSON) {
        g_autofree char *cause =
            loaded ? g_strdup("Its file is no longer a lesson.") : fault_text(faults->pdata[0]);
        return message_page(tutor, entry->heading->title, cause);
    }
    loaded->id = entry->heading->id;
    Activity *activity = lesson_activity(tutor, loaded);
    ((Lesson *)activity)->loaded = g_steal_pointer(&loaded);
    return activity;
}

Activity *open_lesson_aside(const Tutor *tutor, const LessonEntry *entry) {
    Activity *activity = open_lesson(tutor, entry);
    activity->is_aside = true;
    return activity;
}
