/* A run of questions on the better of two lines in a suit, each put as a quiz. */
#include "drills/odds_question.h"
#include "progress/review_schedule.h"
#include "steps/step_kinds.h"
#include "text/prose.h"
#include "wording/odds_table.h"
#include "wording/sentence.h"

typedef struct {
    StepRun base;
    int step;
    int right;
    Document *made; /* owns what `posed` points to */
    Step posed;
    StepRun *quiz;
} OddsRun;

static void odds_clear(StepRun *base) {
    OddsRun *run = (OddsRun *)base;
    g_clear_pointer(&run->quiz, step_free);
    g_clear_pointer(&run->made, document_free);
}

static const char *steps_of(Document *made, const SuitLine *line) {
    Findings steps = line->told;
    steps.count = 1 + steps.items[0].parts;
    g_autofree char *text = findings_prose(steps);
    return document_keep(made, text);
}

static GArray *choices_for(OddsRun *run, const OddsQuestion *question) {
    const SuitLine *lines = question->found.lines;
    g_autofree char *gains =
        splits_prose(&question->combination, splits_without(lines[0].wins, lines[1].wins));
    g_autofree char *losses =
        splits_prose(&question->combination, splits_without(lines[1].wins, lines[0].wins));
    g_autofree char *why = g_strdup_printf(
        "The chance is %s in 100, against %s. This line gains when %s. The other %s%s.",
        percent_text(lines[0].chance).text, percent_text(lines[1].chance).text, gains,
        *losses ? "gains when " : "never gains", losses);
    g_autofree char *why_not =
        g_strdup_printf("That loses when %s, where the other line wins.", gains);
    const Choice both[] = {
        {true, steps_of(run->made, &lines[0]), document_keep(run->made, why)},
        {false, steps_of(run->made, &lines[1]), document_keep(run->made, why_not)}};
    const int first = random_below(run->base.activity->tutor->random, 2);
    GArray *choices = document_array(run->made, sizeof(Choice));
    return g_array_append_vals(g_array_append_vals(choices, &both[first], 1), &both[!first], 1);
}

static void ask_next(OddsRun *run) {
    g_autofree OddsQuestion *question = g_new(OddsQuestion, 1);
    odds_question(question, level_at(run->step), run->base.activity->tutor->random);
    odds_clear(&run->base);
    run->made = document_new();
    run->made->kind = DOCUMENT_PRACTICE;
    const CardSet *hands = question->combination.hands;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "%c%s: question %d of %d, level %d.%c You need %s in spades, and can lead from "
                    "either hand as often as you like. They hold ",
                    MARK_EMPHASIS, drills.topics[DRILL_ODDS].title, run->base.marks.asked + 1,
                    run->base.step->drill.count, level_at(run->step), MARK_EMPHASIS_END,
                    prose_count(question->tricks, "trick").text);
    prose_append_cards(text, suit_cards(SPADES) & ~hands[0] & ~hands[1], "and");
    g_string_append(text, ". While they follow with small cards, which line is better?");
    run->posed = (Step){
        .kind = STEP_QUIZ,
        .id = drills.topics[DRILL_ODDS].id,
        .text = document_keep(run->made, text->str),
        .quiz = {.choices = choices_for(run, question),
                 .hints = g_array_append_vals(document_array(run->made, sizeof(const char *)),
                                              (const void *)&drills.topics[DRILL_ODDS].maxim, 1),
                 .layout = {{[NORTH] = hands[0], [SOUTH] = hands[1]}, 1U << NORTH | 1U << SOUTH}}};
    run->quiz = quiz_start(
        (StepRun){.activity = run->base.activity, .document = run->made, .step = &run->posed});
}

static void end_question(OddsRun *run) {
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

static void odds_send(StepRun *base, const Command *command) {
    OddsRun *run = (OddsRun *)base;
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

StepRun *odds_drill_start(StepRun base) {
    OddsRun *run = step_new(base, sizeof *run, odds_send, odds_clear);
    run->step = drill_first_step(&base);
    ask_next(run);
    return &run->base;
}
