#include "steps/rated_puzzle.h"

#include "progress/rating.h"
#include "steps/dealt_exercise.h"
#include "steps/puzzle_picker.h"
#include "steps/step_kinds.h"
#include "table/explore.h"

typedef struct {
    StepRun base;
    StepRun *exercise;
    Document *loaded;
    PuzzleResult result;
    int rating_before;
    bool unrated;
    bool recorded;
    bool reported;
} PuzzleRun;

static int rating_now(const PuzzleRun *run) {
    return rating_for_theme(run->base.activity->tutor,
                            run->result.kind ? run->result.kind->id : NULL);
}

static const Topic *kind_of(const Exercise *exercise) {
    const int hidden = __builtin_popcount(exercise->concealment.hidden);
    return hidden ? &problem_themes.topics[!exercise->has_goal ? PROBLEM_ONE_CARD
                                           : hidden == 2       ? PROBLEM_DUMMY
                                                               : PROBLEM_COUNTING]
                  : NULL;
}

static void report(const PuzzleRun *run) {
    Scene *scene = &run->base.activity->scene;
    if (run->result.rating) {
        const int rating = rating_now(run);
        scene_say(
            scene, TONE_NOTE,
            run->result.kind
                ? "Your rating with hidden hands: %d (%+d). This problem's is estimated at %d."
                : "Your rating: %d (%+d). This puzzle's is estimated at %d.",
            rating, rating - run->rating_before, run->result.rating);
    } else if (run->base.step->exercise.rating && !run->unrated) {
        scene_say(scene, TONE_NOTE, "Only a first attempt is rated.");
    }
}

/* A slip is recorded at once, so that leaving does not undo it. */
static void follow_exercise(PuzzleRun *run) {
    const Tutor *tutor = run->base.activity->tutor;
    const bool ended = run->exercise->state != STEP_GOING;
    run->base.state = run->exercise->state;
    run->base.aided = run->exercise->aided;
    run->base.marks = run->exercise->marks;
    if (!run->recorded && (ended || run->base.aided)) {
        run->recorded = true;
        run->rating_before = rating_now(run);
        run->result.won = !run->base.aided;
        record_puzzle_result(tutor->store, run->result);
        if (!ended && run->result.rating) {
            scene_say(&run->base.activity->scene, TONE_NOTE,
                      "This counts as a loss for your rating, but do go on.");
        }
    }
    if (ended && !run->reported) {
        run->reported = true;
        report(run);
    }
    run->base.activity->scene.hint_costs = run->result.rating && !run->recorded;
    run->base.activity->scene.offered |= ended ? offer(COMMAND_EXPLORE) : 0;
}

static void puzzle_send(StepRun *base, const Command *command) {
    PuzzleRun *run = (PuzzleRun *)base;
    const bool explores = command->kind == COMMAND_EXPLORE || command->kind == COMMAND_VALUES;
    if (explores && base->state != STEP_GOING) {
        Viewpoint viewpoint = exercise_viewpoint(&base->step->exercise);
        viewpoint.open = true;
        viewpoint.tracking = false;
        base->activity->opened =
            explore_activity(base->activity->tutor, &base->step->exercise.opening, viewpoint);
    } else {
        run->exercise->send(run->exercise, command);
        follow_exercise(run);
    }
}

static void puzzle_clear(StepRun *base) {
    PuzzleRun *run = (PuzzleRun *)base;
    g_clear_pointer(&run->exercise, step_free);
    g_clear_pointer(&run->loaded, document_free);
}

StepRun *puzzle_start(Activity *activity, const Document *document, const Step *step,
                      PuzzleTerms terms) {
    const StepRun base = {.activity = activity, .document = document, .step = step};
    PuzzleRun *run = step_new(base, sizeof *run, puzzle_send, puzzle_clear);
    const char *chief =
        step->exercise.themes->len ? g_array_index(step->exercise.themes, const char *, 0) : NULL;
    const Topic *kind = kind_of(&step->exercise);
    const bool told = terms.theme && !is_problem_kind(terms.theme);
    const Topic *theme = topic_find(kind ? problem_themes : themes, told ? terms.theme : chief);
    run->result = (PuzzleResult){
        .puzzle = step->id,
        .theme = theme && is_problem_kind(theme->id) ? NULL : theme,
        .kind = kind,
        .rating = !terms.unrated && is_first_attempt(activity->tutor->store, step->id)
                      ? step->exercise.rating
                      : 0,
        .told = told,
        .practice = terms.practice,
    };
    run->unrated = terms.unrated;
    run->exercise = coached_exercise_start(base);
    /* One that ends before the learner has played says nothing of the learner. */
    run->recorded = run->reported = run->exercise->state != STEP_GOING;
    follow_exercise(run);
    return &run->base;
}

StepRun *puzzle_start_entry(Activity *activity, const PuzzleEntry *entry, PuzzleTerms terms) {
    g_autoptr(GPtrArray) faults = faults_new();
    Document *loaded = catalogue_load(activity->tutor->library->schema, entry, faults);
    if (!loaded) {
        scene_say_faults(&activity->scene, faults);
        return step_without_task((StepRun){.activity = activity}, STEP_FAILED);
    }
    StepRun *run = puzzle_start(activity, loaded, &g_array_index(loaded->steps, Step, 0), terms);
    ((PuzzleRun *)run)->loaded = loaded;
    return run;
}
