/* A <practice> step: a run of freshly dealt exercises, or of puzzles on a theme. */
#include "steps/dealt_exercise.h"
#include "steps/puzzle_picker.h"
#include "steps/rated_puzzle.h"
#include "steps/step_kinds.h"
#include "text/prose.h"

/* A lesson's puzzles show its idea, so they are this much easier than the learner's own level. */
enum { EASIER_IN_A_LESSON = 400 };

typedef struct {
    StepRun base;
    int number;
    int half; /* each pair has a position from each, in either order */
    Marks earlier;
    StepRun *exercise;
} PracticeRun;

static void practice_clear(StepRun *base) {
    g_clear_pointer(&((PracticeRun *)base)->exercise, step_free);
}

static StepRun *pick_puzzle(PracticeRun *run) {
    const Practice *practice = &run->base.step->practice;
    Activity *activity = run->base.activity;
    const bool in_lesson = run->base.document->kind == DOCUMENT_LESSON;
    const int rating = rating_for_theme(activity->tutor, practice->theme);
    const PuzzleEntry *entry =
        pick_near(activity->tutor, practice->theme, rating - in_lesson * EASIER_IN_A_LESSON);
    if (!entry) {
        scene_say(&activity->scene, TONE_NOTE, "The library has no puzzles of this theme.");
        run->base.state = STEP_PASSED;
        return NULL;
    }
    scene_say(&activity->scene, TONE_PLAIN, "%c%s %d of %d: %s.%c", MARK_EMPHASIS,
              entry->hidden ? "Problem" : "Puzzle", run->number, practice->count,
              theme_topic(practice->theme)->title, MARK_EMPHASIS_END);
    return puzzle_start_entry(activity, entry, (PuzzleTerms){practice->theme, true, in_lesson});
}

static void start_next(PracticeRun *run) {
    const StepRun *base = &run->base;
    g_autofree char *heading =
        g_strdup_printf("%cPractice %d of %d.%c", MARK_EMPHASIS, ++run->number,
                        base->step->practice.count, MARK_EMPHASIS_END);
    run->half = run->number % 2 ? random_below(base->activity->tutor->random, 2) : !run->half;
    run->earlier = base->marks;
    practice_clear(&run->base);
    run->exercise = base->step->practice.theme
                        ? pick_puzzle(run)
                        : dealt_exercise_start((StepRun){.activity = base->activity,
                                                         .document = base->document,
                                                         .step = base->step},
                                               heading, run->half);
}

static void practice_send(StepRun *base, const Command *command) {
    PracticeRun *run = (PracticeRun *)base;
    if (!run->exercise) {
        return;
    }
    if (step_is_left(run->exercise, command)) {
        scene_turn_page(&base->activity->scene);
        start_next(run);
    } else {
        run->exercise->send(run->exercise, command);
    }
    if (run->exercise) {
        base->state = run->number < base->step->practice.count ? STEP_GOING : run->exercise->state;
        base->marks = marks_sum(run->earlier, run->exercise->marks);
    }
}

StepRun *practice_start(StepRun base) {
    PracticeRun *run = step_new(base, sizeof *run, practice_send, practice_clear);
    start_next(run);
    return &run->base;
}
