/* A <practice> step: a run of freshly dealt exercises, or of puzzles on a theme. */
#include "analysis/position_for_principle.h"

#include "progress/rating.h"
#include "steps/puzzle_picker.h"
#include "steps/rated_puzzle.h"
#include "steps/step_kinds.h"
#include "text/prose.h"
#include "wording/sentence.h"
#include "wording/topic_titles.h"

typedef struct {
    StepRun base;
    int number;
    Document *made; /* owns what `step` points to */
    Step step;
    StepRun *exercise;
} PracticeRun;

static void practice_clear(StepRun *base) {
    PracticeRun *run = (PracticeRun *)base;
    g_clear_pointer(&run->exercise, step_free);
    g_clear_pointer(&run->made, document_free);
}

/* Where the card is a message, its equals will not do. */
static GArray *line_for(Document *made, const PracticePosition *position, const char *principle) {
    const View view = view_of(&position->play, position->known);
    g_autofree char *reason = findings_prose(advice_reason(&view, position->advice));
    const LineItem expect = {
        .kind = ITEM_EXPECT,
        .cards = {{position->advice.card}, 1},
        .text = document_keep(made, reason),
        .literal = true,
        .principle = principle,
        .exact = advice_is_message(position->advice),
        .hints = document_array(made, sizeof(const char *)),
        .mistakes = document_array(made, sizeof(Mistake)),
    };
    GArray *line = g_array_append_vals(document_array(made, sizeof(LineItem)), &expect, 1);
    for (Play play = play_after(&position->play, position->advice.card); play.trick.count;) {
        const View other = view_of(&play, position->known);
        const LineItem rest = {.kind = ITEM_AUTO,
                               .cards = {{player_advice(LEVEL_BOOK, NULL, &other).card}, 1}};
        g_array_append_val(line, rest);
        play_card(&play, rest.cards.cards[0]);
    }
    return line;
}

static void pick_next(PracticeRun *run) {
    const Step *step = run->base.step;
    Activity *activity = run->base.activity;
    const PuzzleEntry *entry =
        pick_near(activity->tutor, step->practice.theme,
                  strength_rating(ratings_of(activity->tutor->store).overall));
    practice_clear(&run->base);
    if (!entry) {
        scene_say(&activity->scene, TONE_NOTE, "The library has no puzzles of this theme.");
        run->base.state = STEP_PASSED;
        return;
    }
    scene_say(&activity->scene, TONE_PLAIN, "%cPuzzle %d of %d: %s.%c", MARK_EMPHASIS,
              ++run->number, step->practice.count, topic_find(themes, step->practice.theme)->title,
              MARK_EMPHASIS_END);
    run->exercise = puzzle_start_entry(activity, entry, (PuzzleTerms){step->practice.theme, true});
}

static void deal_next(PracticeRun *run) {
    const Step *step = run->base.step;
    if (step->practice.theme) {
        pick_next(run);
        return;
    }
    const Tutor *tutor = run->base.activity->tutor;
    PracticePosition position;
    if (!practice_position(&tutor->forecaster, tutor->random, step->practice.principle,
                           &position)) {
        return;
    }
    practice_clear(&run->base);
    run->made = document_new();
    const Play *play = &position.play;
    g_autofree char *text = g_strdup_printf(
        "%cPractice %d of %d: %s.%c %s has turned up %s. %s", MARK_EMPHASIS, ++run->number,
        step->practice.count, topic_find(principles, step->practice.principle)->title,
        MARK_EMPHASIS_END, seat_name(play_dealer(play)), CARD(position.known.turn_up),
        play->played ? "Watch the play, then choose your card." : "It is your lead.");
    const Play dealt = play_start(play->dealt, play->trump, play->first_leader);
    run->step = (Step){.kind = STEP_PLAY,
                       .line = step->line,
                       .id = step->id,
                       .text = document_keep(run->made, text)};
    run->step.exercise = (Exercise){
        .dealt = game_state_of(&dealt, position.known),
        .opening = game_state_of(play, position.known),
        .learner = 1U << SOUTH,
        .goal = {0, play->won[0]},
        .moral = "Whoever won that trick, your card was right on what you knew.",
        .line = line_for(run->made, &position, step->practice.principle),
    };
    run->exercise = exercise_start((StepRun){
        .activity = run->base.activity, .document = run->base.document, .step = &run->step});
}

static void practice_send(StepRun *base, const Command *command) {
    PracticeRun *run = (PracticeRun *)base;
    if (!run->exercise) {
        return;
    }
    if (step_is_left(run->exercise, command)) {
        scene_turn_page(&base->activity->scene);
        deal_next(run);
    } else {
        run->exercise->send(run->exercise, command);
    }
    if (run->exercise) {
        base->state = run->number < base->step->practice.count ? STEP_GOING : run->exercise->state;
    }
}

StepRun *practice_start(StepRun base) {
    PracticeRun *run = step_new(base, sizeof *run, practice_send, practice_clear);
    deal_next(run);
    return &run->base;
}
