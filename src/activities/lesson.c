#include "activities/lesson.h"

#include "activities/placement_test.h"
#include "activity_base/message_page.h"
#include "steps/start_step.h"
#include "steps/step_sequence.h"

typedef struct {
    Sequence steps;
    const Document *document;
    Document *loaded; /* the same, if it is the library's */
    bool *unaided;    /* by step, since it was opened */
    bool has_place;   /* it had been left unfinished, and that has not been said yet */
    bool step_is_passed;
    bool complete;
} Lesson;

static const Step *step_at(const Lesson *lesson, guint index) {
    return &g_array_index(lesson->document->steps, Step, index);
}

/* After a placement test, the learner goes to whatever is now next. */
static const LessonEntry *following(const Lesson *lesson) {
    const Tutor *tutor = lesson->steps.base.tutor;
    return is_placement(lesson->document) ? next_lesson(tutor)
           : lesson->loaded ? library_lesson_after(tutor->library, lesson->document->id)
                            : NULL;
}

static void complete(Lesson *lesson) {
    const Tutor *tutor = lesson->steps.base.tutor;
    Scene *scene = &lesson->steps.base.scene;
    if (!lesson->complete) {
        lesson->complete = true;
        store_record(tutor->store, (Attempt){.kind = KIND_LESSON,
                                             .item = lesson->document->id,
                                             .outcome = OUTCOME_COMPLETE});
        store_set_place(tutor->store, lesson->document->id, NULL);
        place_learner(&lesson->steps.base, lesson->document, lesson->unaided);
        scene_say(scene, TONE_COMPLETE, "%s", "");
    }
    scene->prompt = PROMPT_END;
    scene->going_on = following(lesson) ? "next lesson" : "finish";
}

/* A question that has been answered is behind the learner at once; a page, when they go on. */
static void note_progress(Sequence *steps, const Command *command) {
    Lesson *lesson = (Lesson *)steps;
    const StepRun *run = steps->run;
    const bool was_passed = command && lesson->step_is_passed;
    lesson->step_is_passed = run->state == STEP_PASSED;
    lesson->unaided[steps->index] = lesson->step_is_passed && !run->aided;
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
    if (lesson->has_place && steps->index > 0) {
        scene_say(&steps->base.scene, TONE_NOTE, "Going on from where you left off.");
    }
    return step_start(&steps->base, lesson->document, step);
}

static void run_out(Sequence *steps) {
    Lesson *lesson = (Lesson *)steps;
    const LessonEntry *next = lesson->complete ? following(lesson) : NULL;
    steps->base.opened = next ? open_lesson(steps->base.tutor, next) : NULL;
    steps->base.finished = lesson->complete;
    complete(lesson);
}

static void lesson_clear(Sequence *steps) {
    Lesson *lesson = (Lesson *)steps;
    g_clear_pointer(&lesson->loaded, document_free);
    g_free(lesson->unaided);
}

Activity *lesson_activity(const Tutor *tutor, const Document *document) {
    static const SequenceType type = {start_step, note_progress, run_out, lesson_clear};
    Lesson *lesson = sequence_new(&type, tutor, sizeof(Lesson));
    g_autofree char *place = store_place(tutor->store, document->id);
    lesson->document = document;
    lesson->unaided = g_new0(bool, document->steps->len);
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
