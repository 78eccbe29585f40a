#include "author/watch.h"

#include "author/prove.h"
#include "formats/files.h"
#include "tutor/step.h"

typedef struct {
    Activity base;
    char *path;
    char *seen;         /* the file's stamp when it was last loaded */
    Document *document; /* the latest that could be read, whatever its faults */
    GPtrArray *faults;  /* from loading the file as it is now */
    bool current;       /* the document is the file as it is now */
    guint index;
    StepRun *run; /* NULL while the step cannot be played */
} Watch;

static bool watch_is_stale(const Activity *activity) {
    const Watch *watch = (const Watch *)activity;
    g_autofree char *now = file_stamp(watch->path);
    return g_strcmp0(now, watch->seen) != 0;
}

static void show_step(Watch *watch) {
    const Tutor *tutor = watch->base.tutor;
    Scene *scene = &watch->base.scene;
    const Document *document = watch->current ? watch->document : NULL;
    const Step *step = document ? &g_array_index(document->steps, Step, watch->index) : NULL;
    g_autofree char *name = text_printable(watch->path);
    g_clear_pointer(&watch->run, step_free);
    scene_begin(scene, SCENE_STEP,
                step && document->kind == DOCUMENT_PUZZLES ? step->title
                : document                                 ? document->title
                                                           : name);
    scene_say_faults(scene, watch->faults);
    if (step) {
        g_autoptr(GPtrArray) faults = faults_new();
        prove_step(&(Checker){tutor->library->glossary, tutor->solver, tutor->mind, false},
                   document, step, faults);
        scene_say_faults(scene, faults);
        scene->step = (int)watch->index + 1;
        scene->steps = (int)document->steps->len;
    }
    if (step && !step->broken) {
        watch->run = step_start(&watch->base, document, step);
    } else {
        scene_say(scene, TONE_NOTE, "Mend the file and save it, and it will be loaded again.");
    }
}

static void reload(Watch *watch) {
    g_free(watch->seen);
    watch->seen = file_stamp(watch->path);
    g_ptr_array_set_size(watch->faults, 0);
    g_clear_pointer(&watch->run, step_free);
    g_autoptr(Document) loaded =
        document_load_faulty(watch->base.tutor->library->schema, watch->path, watch->faults);
    watch->current = loaded && loaded->steps->len;
    if (watch->current) {
        const char *id =
            watch->document ? g_array_index(watch->document->steps, Step, watch->index).id : NULL;
        watch->index = document_step_index(loaded, id, MIN(watch->index, loaded->steps->len - 1));
        g_clear_pointer(&watch->document, document_free);
        watch->document = g_steal_pointer(&loaded);
    }
    show_step(watch);
}

static void watch_enter(Activity *activity) {
    if (!activity->scene.title) {
        reload((Watch *)activity);
    }
}

/* The last step leads back to the first, so that the file stays open for as long as it is edited.
 */
static void watch_send(Activity *activity, const Command *command) {
    Watch *watch = (Watch *)activity;
    const bool leaving = command_goes_on(command);
    if (command->kind == COMMAND_RELOAD) {
        reload(watch);
    } else if (leaving && watch->current && (!watch->run || watch->run->state != STEP_GOING)) {
        watch->index = (watch->index + 1) % watch->document->steps->len;
        show_step(watch);
    } else if (watch->run) {
        watch->run->send(watch->run, command);
    } else {
        scene_say(&activity->scene, TONE_NOTE, "Waiting for the file to be saved.");
    }
}

static void watch_clear(Activity *activity) {
    Watch *watch = (Watch *)activity;
    g_clear_pointer(&watch->run, step_free);
    g_clear_pointer(&watch->document, document_free);
    g_ptr_array_unref(watch->faults);
    g_free(watch->seen);
    g_free(watch->path);
}

Activity *watch_activity(const Tutor *tutor, const char *path) {
    static const ActivityType type = {watch_enter, watch_send, watch_clear};
    Watch *watch = activity_new(&type, tutor, sizeof(Watch));
    watch->base.is_stale = watch_is_stale;
    watch->path = g_strdup(path);
    watch->faults = faults_new();
    return &watch->base;
}
