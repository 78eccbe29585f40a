#include "steps/quiz_drill.h"

#include "progress/review_schedule.h"
#include "steps/step_kinds.h"
#include "text/prose.h"

typedef struct {
    StepRun base;
    QuizMaker *pose;
    int step;
    int right;
    Document *made; /* owns what `posed` points to */
    Step posed;
    StepRun *quiz;
} QuizDrill;

static void drill_clear(StepRun *base) {
    QuizDrill *run = (QuizDrill *)base;
    g_clear_pointer(&run->quiz, step_free);
    g_clear_pointer(&run->made, document_free);
}

static void ask_next(QuizDrill *run) {
    const Topic *drill = &drills.topics[run->base.step->drill.kind];
    drill_clear(&run->base);
    run->made = document_new();
    run->made->kind = DOCUMENT_PRACTICE;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%c%s: question %d of %d, level %d.%c ", MARK_EMPHASIS, drill->title,
                    run->base.marks.asked + 1, run->base.step->drill.count, level_at(run->step),
                    MARK_EMPHASIS_END);
    Quiz quiz = run->pose(run->base.activity->tutor, level_at(run->step), run->made, text);
    quiz.hints = g_array_append_vals(document_array(run->made, sizeof(const char *)),
                                     (const void *)&drill->maxim, 1);
    run->posed = (Step){.kind = STEP_QUIZ,
                        .id = drill->id,
                        .text = document_keep(run->made, text->str),
                        .quiz = quiz};
    run->quiz = quiz_start(
        (StepRun){.activity = run->base.activity, .document = run->made, .step = &run->posed});
}

static void end_question(QuizDrill *run) {
    Store *store = run->base.activity->tutor->store;
    const bool right = !run->quiz->aided;
    const Attempt attempt = {.kind = KIND_DRILL,
                             .item = run->posed.id,
                             .outcome = right ? OUTCOME_RIGHT : OUTCOME_MISTAKE,
                             .level = run->step};
    store_record(store, attempt);
    run->step = step_after(run->step, right);
    run->right += right;
    run->base.marks = marks_sum(run->base.marks, run->quiz->marks);
    if (run->base.marks.asked == run->base.step->drill.count) {
        drill_complete(&run->base, run->right);
    }
}

static void drill_send(StepRun *base, const Command *command) {
    QuizDrill *run = (QuizDrill *)base;
    const bool was_open = run->quiz->state == STEP_GOING;
    if (step_is_left(run->quiz, command)) {
        scene_turn_page(&base->activity->scene);
        ask_next(run);
        return;
    }
    run->quiz->send(run->quiz, command);
    if (was_open && run->quiz->state != STEP_GOING) {
        end_question(run);
    }
}

StepRun *quiz_drill_start(StepRun base, QuizMaker *pose) {
    QuizDrill *run = step_new(base, sizeof *run, drill_send, drill_clear);
    run->pose = pose;
    run->step = drill_first_step(&base);
    ask_next(run);
    return &run->base;
}
