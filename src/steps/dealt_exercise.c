#include "steps/dealt_exercise.h"

#include "analysis/habit.h"
#include "learner/coach_at_level.h"
#include "learner/practice_position.h"
#include "steps/step_kinds.h"
#include "table/supposed_layout.h"
#include "text/prose.h"
#include "wording/sentence.h"

typedef struct {
    StepRun base;
    Learner learner;
    PracticePosition position;
    Outlook outlook;
    Document *made; /* owns what `step` points to */
    Step step;
    StepRun *exercise;
} DealtRun;

static Findings reason_for_usual_card(const DealtRun *run) {
    return advice_for_learner(&run->learner, &run->outlook.view, run->position.advice);
}

static Findings reason_against(const DealtRun *run, Card card) {
    const FairJudgement fair = judge_for_learner(&run->learner, &run->outlook, card);
    const Findings told = tell_learner(&run->learner, &run->outlook, &fair);
    return told.count && fair.judgement.grade.kind >= GRADE_CONVENTION ? told
                                                                       : reason_for_usual_card(run);
}

static void look_at_position(DealtRun *run) {
    if (!run->outlook.reading) {
        const Tutor *tutor = run->base.activity->tutor;
        const View seen = view_of(&run->position.play, run->position.known);
        run->outlook = outlook_new(&tutor->forecaster, tutor->solver, &seen);
    }
}

/* Of the refused card that loses least, which is the likeliest to be tried. */
static Findings danger_of_rival(const DealtRun *run) {
    const View *view = &run->outlook.view;
    const Forecast *forecast = &run->outlook.forecast;
    Card rival = NO_CARD;
    double least = G_MAXDOUBLE;
    FOR_EACH_CARD (card, view_legal(view) & run->position.refused) {
        const double loss = forecast_gap(forecast, run->position.advice.card, card).tricks;
        const bool throws_high = view->trick.count && card_suit(card) != trick_suit(&view->trick) &&
                                 cards_below(view->hand & run->position.refused, card);
        if (loss < least && !throws_high) {
            rival = card;
            least = loss;
        }
    }
    return rival == NO_CARD ? (Findings){0}
                            : danger_for_learner(&run->learner, &run->outlook, rival);
}

static Findings later_hint(void *data, int level) {
    DealtRun *run = data;
    look_at_position(run);
    Findings hint = level == 0 ? danger_of_rival(run) : (Findings){0};
    if (!hint.count) {
        ADD_FINDING(&hint, HINT_CARD, .card = run->position.advice.card);
        findings_append(&hint, reason_for_usual_card(run));
    }
    return hint;
}

static Verdict verdict_on(void *data, Card card) {
    DealtRun *run = data;
    look_at_position(run);
    const View *view = &run->outlook.view;
    const Card usual = run->position.advice.card;
    if (cards_have(run->position.refused, card)) {
        return (Verdict){TONE_MISTAKE, {reason_against(run, card), NULL}, NO_CARD};
    }
    const bool is_equal = cards_have(view_equals(view, usual), card);
    const bool is_new = grade_for_learner(&run->learner, view, &run->outlook.forecast, card).is_new;
    const FindingId preface = card == usual ? NO_FINDING
                              : is_new      ? USUAL_CARD_COMES_LATER
                              : is_equal    ? RIGHT_AS_EQUAL
                                            : USUAL_CARD_IS;
    Findings told = ONLY(FINDING(preface, .card = card, .other = usual));
    findings_append(&told, reason_for_usual_card(run));
    findings_append(&told, is_equal ? danger_of_rival(run) : (Findings){0});
    return (Verdict){is_equal ? TONE_GOOD : TONE_ALSO_GOOD, {told, NULL}, card};
}

static void show_mistake(void *data, Table *table) {
    const DealtRun *run = data;
    const FairJudgement fair = judge_for_learner(&run->learner, &run->outlook, table->mistake);
    show_judged_mistake(table, &run->outlook, &fair.judgement);
}

static const char *keep_findings(Document *made, Findings findings) {
    g_autofree char *prose = findings_prose(findings);
    return document_keep(made, prose);
}

/* An exception's own idea, since the maxim would point the wrong way. */
static GArray *first_hint(const DealtRun *run) {
    const FindingId exception = run->position.advice.exception;
    const char *hint = keep_findings(
        run->made, ONLY(FINDING(exception ? exception : MAXIM, .principle = run->position.habit)));
    return g_array_append_vals(document_array(run->made, sizeof hint), (const void *)&hint, 1);
}

static GArray *line_for(DealtRun *run) {
    const View *view = &run->outlook.view;
    const Advice advice = run->position.advice;
    LineItem expect = {.kind = ITEM_EXPECT,
                       .cards = {{advice.card}, 1},
                       .principle = run->base.step->practice.principle,
                       .exact = true,
                       .hints = first_hint(run),
                       .mistakes = document_array(run->made, sizeof(Mistake))};
    FOR_EACH_CARD (card, view_legal(view) & ~run->position.refused & ~card_bit(advice.card)) {
        expect.cards.cards[expect.cards.count++] = card;
    }
    GArray *line = g_array_append_vals(document_array(run->made, sizeof(LineItem)), &expect, 1);
    return g_array_append_vals(line, &(LineItem){.kind = ITEM_FREE, .tricks = 1},
                               !view_is_last_to_play(view));
}

static const char *moral_of(const DealtRun *run, const char *asked) {
    const char *habit = run->position.habit;
    const bool is_exception =
        run->position.advice.exception && !g_str_equal(asked, HABIT_OF_GOING_UP);
    const char *preface = is_exception                ? "That was an exception to"
                          : g_str_equal(habit, asked) ? "The idea:"
                                                      : "This time the idea was another:";
    g_autofree char *text =
        g_strdup_printf("%s %c%s%c. Whoever won the trick, your card was right on what you knew.",
                        preface, MARK_EMPHASIS, habit_topic(habit)->title, MARK_EMPHASIS_END);
    return document_keep(run->made, text);
}

static void set_exercise(DealtRun *run, const char *heading) {
    const Play *play = &run->position.play;
    const PublicFacts known = run->position.known;
    g_autofree char *text = g_strdup_printf(
        "%s %s has turned up %s. %s", heading, seat_name(play_dealer(play)), CARD(known.turn_up),
        play->played ? "Watch the play, then choose your card." : "It is your lead.");
    const Play dealt = play_rewound(play);
    run->step = (Step){.kind = STEP_PLAY,
                       .line = run->base.step->line,
                       .id = run->base.step->id,
                       .text = document_keep(run->made, text)};
    run->step.exercise = (Exercise){.dealt = game_state_of(&dealt, known),
                                    .opening = game_state_of(play, known),
                                    .learner = 1U << SOUTH,
                                    .goal = {0, play->won[0]},
                                    .moral = moral_of(run, run->base.step->practice.principle),
                                    .line = line_for(run)};
}

static void dealt_send(StepRun *base, const Command *command) {
    StepRun *exercise = ((DealtRun *)base)->exercise;
    exercise->send(exercise, command);
    base->state = exercise->state;
    base->marks = exercise->marks;
    base->aided = exercise->aided;
}

static void dealt_clear(StepRun *base) {
    DealtRun *run = (DealtRun *)base;
    g_clear_pointer(&run->exercise, step_free);
    g_clear_pointer(&run->made, document_free);
    outlook_clear(&run->outlook);
    learner_clear(&run->learner);
}

StepRun *dealt_exercise_start(StepRun base, const char *heading, int half) {
    const Tutor *tutor = base.activity->tutor;
    const char *habit = base.step->practice.principle;
    DealtRun *run = step_new(base, sizeof *run, dealt_send, dealt_clear);
    run->learner = tutor_learner(tutor);
    if (base.document->kind == DOCUMENT_LESSON) {
        learner_add_lesson(&run->learner, base.document);
    }
    learner_add(&run->learner, SUBJECT_PRINCIPLE, habit);
    if (!practice_position(&tutor->forecaster, tutor->random, &run->learner, habit, half,
                           &run->position)) {
        step_free(&run->base);
        return NULL;
    }
    const View view = view_of(&run->position.play, run->position.known);
    run->outlook = outlook_with(&tutor->forecaster, tutor->solver, &view, run->position.forecast);
    run->made = document_new();
    set_exercise(run, heading);
    base.step = &run->step;
    run->exercise = exercise_start_with(base, (Speaker){verdict_on, later_hint, show_mistake, run});
    return &run->base;
}

/* Its one question, if that is the first turn and the coach can speak for it; else NULL. */
static const LineItem *bare_question(const Exercise *exercise) {
    const Turn opening = turn_opening(exercise);
    const LineItem *expect = turn_expected(&opening);
    guint questions = 0;
    FOR_EACH_ELEMENT (const LineItem, item, exercise->line) {
        questions += item->kind == ITEM_EXPECT;
    }
    return expect && questions == 1 && !exercise->has_goal && !line_has_branches(exercise->line) &&
                   __builtin_popcount(exercise->concealment.hidden) == SEATS - 1 &&
                   exercise->learner == 1U << play_turn(&opening.state.play) &&
                   exercise->dealt.known.pack == WHOLE_PACK && !expect->text &&
                   !expect->mistakes->len && habit_topic(expect->principle)
               ? expect
               : NULL;
}

StepRun *coached_exercise_start(StepRun base) {
    const Exercise *exercise = &base.step->exercise;
    const LineItem *expect = bare_question(exercise);
    const Advice book = expect ? game_advice(&exercise->opening, LEVEL_BOOK, NULL) : (Advice){0};
    if (!expect || book.card != expect->cards.cards[0]) {
        return exercise_start(base);
    }
    const Turn opening = turn_opening(exercise);
    const CardSet right = turn_right_cards(base.activity->tutor->solver, &opening);
    DealtRun *run = step_new(base, sizeof *run, dealt_send, dealt_clear);
    run->learner = tutor_learner(base.activity->tutor);
    learner_add(&run->learner, SUBJECT_PRINCIPLE, expect->principle);
    run->position = (PracticePosition){.play = exercise->opening.play,
                                       .known = exercise->opening.known,
                                       .advice = book,
                                       .habit = expect->principle,
                                       .refused = ~right};
    run->made = document_new();
    run->step = *base.step;
    GArray *line = run->step.exercise.line = g_array_append_vals(
        document_array(run->made, sizeof *expect), exercise->line->data, exercise->line->len);
    g_array_index(line, LineItem, 0).hints = expect->hints->len ? expect->hints : first_hint(run);
    run->step.exercise.moral = exercise->moral ? exercise->moral : moral_of(run, expect->principle);
    base.step = &run->step;
    run->exercise = exercise_start_with(base, (Speaker){verdict_on, later_hint, show_mistake, run});
    return &run->base;
}
