#include "tutor/puzzles.h"

#include "tutor/step.h"

typedef struct {
    Activity base;
    PuzzleEntry *entries;
    guint count;
    guint index;
    StepRun *run;
} Puzzles;

/* The last puzzle ends the run, unless it was lost and may be tried again. */
static void note_end(Puzzles *puzzles, bool skipped) {
    if (puzzles->index + 1 == puzzles->count && (puzzles->run->state == STEP_PASSED || skipped)) {
        puzzles->base.scene.prompt = PROMPT_END;
        puzzles->base.scene.going_on = "finish";
    }
}

static void start_puzzle(Puzzles *puzzles) {
    const PuzzleEntry *entry = &puzzles->entries[puzzles->index];
    Scene *scene = &puzzles->base.scene;
    scene_begin(scene, SCENE_STEP, entry->step->title);
    scene->step = (int)puzzles->index + 1;
    scene->steps = (int)puzzles->count;
    g_clear_pointer(&puzzles->run, step_free);
    puzzles->run = step_start(&puzzles->base, entry->document, entry->step);
    note_end(puzzles, false);
}

static void puzzles_enter(Activity *activity) {
    if (!((Puzzles *)activity)->run) {
        start_puzzle((Puzzles *)activity);
    }
}

static void puzzles_send(Activity *activity, const Command *command) {
    Puzzles *puzzles = (Puzzles *)activity;
    const bool leaving = command->kind == COMMAND_CONTINUE || command->kind == COMMAND_SKIP;
    if (!leaving || puzzles->run->state == STEP_GOING) {
        puzzles->run->send(puzzles->run, command);
        note_end(puzzles, command->kind == COMMAND_SKIP);
    } else if (++puzzles->index < puzzles->count) {
        start_puzzle(puzzles);
    } else {
        activity->finished = true;
    }
}

static void puzzles_clear(Activity *activity) {
    Puzzles *puzzles = (Puzzles *)activity;
    g_clear_pointer(&puzzles->run, step_free);
    g_free(puzzles->entries);
}

Activity *puzzles_activity(const Tutor *tutor, const PuzzleEntry *entries, guint count,
                           guint first) {
    static const ActivityType type = {puzzles_enter, puzzles_send, puzzles_clear};
    Puzzles *puzzles = activity_new(&type, tutor, sizeof(Puzzles));
    puzzles->entries = g_memdup2(entries, count * sizeof *entries);
    puzzles->count = count;
    puzzles->index = first;
    return &puzzles->base;
}

static bool has_theme(const Step *puzzle, const char *theme) {
    FOR_EACH_ELEMENT (const char *const, id, puzzle->themes) {
        if (g_ascii_strcasecmp(*id, theme) == 0) {
            return true;
        }
    }
    return false;
}

GArray *puzzles_to_solve(const Tutor *tutor, const char *theme) {
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    g_autoptr(GArray) unsolved = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, tutor->library->puzzles) {
        if (!theme || has_theme(entry->step, theme)) {
            g_array_append_val(all, *entry);
            if (store_status(tutor->store, KIND_PUZZLE, entry->step->id) != STATUS_DONE) {
                g_array_append_val(unsolved, *entry);
            }
        }
    }
    return g_array_ref(unsolved->len ? unsolved : all);
}
