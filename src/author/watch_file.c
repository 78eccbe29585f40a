#include "author/watch_file.h"

#include "author/check_step.h"
#include "library/find_files.h"
#include "steps/start_step.h"
#include "steps/step_sequence.h"

typedef struct {
    Sequence steps;
    char *path;
    char *seen;         /* the file's stamp when it was last loaded */
    Document *document; /* the latest that could be read, whatever its faults */
    GPtrArray *faults;  /* from loading the file as it is now */
    int branch;         /* that the author has jumped to, to be shown again after a save */
} Watch;

static bool watch_is_stale(const Activity *activity) {
    const Watch *watch = (const Watch *)activity;
    g_autofree char *now = file_stamp(watch->path);
    return g_strcmp0(now, watch->seen) != 0;
}

/* The count of steps is 0 while the file has none that can be read. */
static void reload(Watch *watch) {
    Sequence *steps = &watch->steps;
    g_free(watch->seen);
    watch->seen = file_stamp(watch->path);
    g_ptr_array_set_size(watch->faults, 0);
    g_autoptr(Document) loaded =
        document_load_faulty(steps->base.tutor->library->schema, watch->path, watch->faults);
    if (loaded) {
        library_define_for(steps->base.tutor->library, loaded);
    }
    steps->count = loaded ? loaded->steps->len : 0;
    if (steps->count) {
        const guint index = MIN(steps->index, steps->count - 1);
        const char *id = watch->document && steps->index < watch->document->steps->len
                             ? g_array_index(watch->document->steps, Step, steps->index).id
                             : NULL;
        steps->index = document_step_index(loaded, id, index);
        g_clear_pointer(&watch->document, document_free);
        watch->document = g_steal_pointer(&loaded);
    }
}

static void wait_for_save(StepRun *run, const Command *command G_GNUC_UNUSED) {
    scene_say(&run->activity->scene, TONE_NOTE, "Waiting for the file to be saved.");
}

static StepRun *start_step(Sequence *steps) {
    Watch *watch = (Watch *)steps;
    const Tutor *tutor = steps->base.tutor;
    Scene *scene = &steps->base.scene;
    const bool is_saved = watch_is_stale(&steps->base);
    if (is_saved) {
        reload(watch);
    }
    const Document *document = steps->count ? watch->document : NULL;
    const Step *step = document ? &g_array_index(document->steps, Step, steps->index) : NULL;
    g_autofree char *name = text_printable(watch->path);
    sequence_begin_page(steps, !step                                ? name
                               : document->kind == DOCUMENT_PUZZLES ? step->title
                                                                    : document->title);
    scene_say_faults(scene, watch->faults);
    if (step) {
        g_autoptr(GPtrArray) faults = faults_new();
        prove_step(&(Checker){tutor->library, tutor->solver, tutor->forecaster, false, false},
                   document, step, faults);
        scene_say_faults(scene, faults);
    }
    if (step && !step->broken) {
        StepRun *run = step_start(&steps->base, document, step);
        if (is_saved && watch->branch && scene->offered & offer(COMMAND_BRANCH)) {
            g_autofree char *number = g_strdup_printf("%d", watch->branch);
            run->send(run, &(Command){.kind = COMMAND_BRANCH, .text = number});
        }
        return run;
    }
    scene_say(scene, TONE_NOTE, "Mend the file and save it, and it will be loaded again.");
    return step_new((StepRun){.activity = &steps->base, .state = step ? STEP_FAILED : STEP_GOING},
                    sizeof(StepRun), wait_for_save, NULL);
}

/* A save that breaks the step does not lose the place. */
static void note_branch(Sequence *steps, const Command *command G_GNUC_UNUSED) {
    if (steps->run->step) {
        ((Watch *)steps)->branch = steps->run->branch;
    }
}

/* The last step leads back to the first, so that the file stays open while it is edited. */
static void start_again(Sequence *steps) {
    sequence_go_to(steps, 0);
}

static void watch_clear(Sequence *steps) {
    Watch *watch = (Watch *)steps;
    g_clear_pointer(&watch->document, document_free);
    g_ptr_array_unref(watch->faults);
    g_free(watch->seen);
    g_free(watch->path);
}

Activity *watch_activity(const Tutor *tutor, const char *path) {
    static const SequenceType type = {start_step, note_branch, start_again, watch_clear};
    Watch *watch = sequence_new(&type, tutor, sizeof(Watch));
    watch->steps.base.is_stale = watch_is_stale;
    watch->path = g_strdup(path);
    watch->faults = faults_new();
    return &watch->steps.base;
}
