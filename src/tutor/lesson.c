#include "tutor/lesson.h"

#include "tutor/notice.h"
#include "tutor/placement.h"
#include "tutor/step.h"

typedef struct {
    Activity base;
    const Document *document;
    Document *loaded; /* the same, if it is the library's */
    bool *unaided;    /* by step, in this sitting */
    guint index;
    StepRun *run;
    bool complete;
} Lesson;

static const Step *step_at(const Lesson *lesson, guint index) {
    return &g_array_index(lesson->document->steps, Step, index);
}

static bool on_last_step(const Lesson *lesson) {
    return lesson->index + 1 == lesson->document->steps->len;
}

/* After a placement test, the learner goes to whatever is now next. */
static const LessonEntry *following(const Lesson *lesson) {
    const Tutor *tutor = lesson->base.tutor;
    return is_placement(lesson->document) ? next_lesson(tutor)
           : lesson->loaded ? library_lesson_after(tutor->library, lesson->document->id)
                            : NULL;
}

static void complete(Lesson *lesson) {
    const Tutor *tutor = lesson->base.tutor;
    Scene *scene = &lesson->base.scene;
    if (!lesson->complete) {
        lesson->complete = true;
        store_record(tutor->store,
                     (Attempt){KIND_LESSON, lesson->document->id, NULL, NULL, OUTCOME_COMPLETE, 0});
        store_set_place(tutor->store, lesson->document->id, NULL);
        place_learner(&lesson->base, lesson->document, lesson->unaided);
        scene_say(scene, TONE_COMPLETE, "%s", "");
    }
    scene->prompt = PROMPT_END;
    scene->going_on = following(lesson) ? "next lesson" : "finish";
}

/* A question that has been answered is behind the learner at once; a page, when they go on. */
static void note_progress(Lesson *lesson, StepState before) {
    const StepRun *run = lesson->run;
    lesson->unaided[lesson->index] = run->state == STEP_PASSED && !run->aided;
    if (run->state == STEP_PASSED && on_last_step(lesson)) {
        complete(lesson);
    } else if (run->state == STEP_PASSED && before != STEP_PASSED && run->step->kind != STEP_SAY) {
        store_set_place(lesson->base.tutor->store, lesson->document->id,
                        step_at(lesson, lesson->index + 1)->id);
    }
}

static void start_step(Lesson *lesson, guint index, bool resumed) {
    Scene *scene = &lesson->base.scene;
    lesson->index = index;
    store_set_place(lesson->base.tutor->store, lesson->document->id, step_at(lesson, index)->id);
    scene_begin(scene, SCENE_STEP, lesson->document->title);
    scene->step = (int)index + 1;
    scene->steps = (int)lesson->document->steps->len;
    if (resumed) {
        scene_say(scene, TONE_NOTE, "Going on from where you left off.");
    }
    g_clear_pointer(&lesson->run, step_free);
    lesson->run = step_start(&lesson->base, lesson->document, step_at(lesson, index));
    note_progress(lesson, STEP_GOING);
}

static void lesson_enter(Activity *activity) {
    Lesson *lesson = (Lesson *)activity;
    if (lesson->run) {
        return;
    }
    g_autofree char *place = store_place(activity->tutor->store, lesson->document->id);
    const guint index =
        is_placement(lesson->document) ? 0 : document_step_index(lesson->document, place, 0);
    start_step(lesson, index, index > 0);
    if (place && is_placement(lesson->document)) {
        scene_say(&activity->scene, TONE_NOTE,
                  "This test is taken at one sitting, so it has begun again.");
    }
}

static void go_on(Lesson *lesson) {
    Activity *activity = &lesson->base;
    if (!on_last_step(lesson)) {
        start_step(lesson, lesson->index + 1, false);
    } else if (!lesson->complete) {
        complete(lesson);
    } else {
        const LessonEntry *next = following(lesson);
        activity->opened = next ? open_lesson(activity->tutor, next) : NULL;
        activity->finished = true;
    }
}

static void lesson_send(Activity *activity, const Command *command) {
    Lesson *lesson = (Lesson *)activity;
    const StepState before = lesson->run->state;
    if (step_is_left(lesson->run, command)) {
        go_on(lesson);
        return;
    }
    lesson->run->send(lesson->run, command);
    note_progress(lesson, before);
}

static void lesson_clear(Activity *activity) {
    Lesson *lesson = (Lesson *)activity;
    g_clear_pointer(&lesson->run, step_free);
    g_clear_pointer(&lesson->loaded, document_free);
    g_free(lesson->unaided);
}

Activity *lesson_activity(const Tutor *tutor, const Document *lesson) {
    static const ActivityType type = {lesson_enter, lesson_send, lesson_clear};
    Lesson *activity = activity_new(&type, tutor, sizeof(Lesson));
    activity->document = lesson;
    activity->unaided = g_new0(bool, lesson->steps->len);
    return &activity->base;
}

Activity *open_lesson(const Tutor *tutor, const LessonEntry *entry) {
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) loaded =
        document_load(tutor->library->schema, entry->heading->path, faults);
    if (!loaded || loaded->kind != DOCUMENT_LESSON) {
        g_autofree char *cause =
            loaded ? g_strdup("Its file is no longer a lesson.") : fault_text(faults->pdata[0]);
        return notice_activity(tutor, entry->heading->title, cause);
    }
    loaded->id = entry->heading->id;
    Activity *activity = lesson_activity(tutor, loaded);
    ((Lesson *)activity)->loaded = g_steal_pointer(&loaded);
    return activity;
}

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
