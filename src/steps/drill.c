/* A run of memory questions, each on a fresh deal. */
#include "drills/drill_deal.h"
#include "progress/review_schedule.h"
#include "steps/step_kinds.h"
#include "table/ask_memory.h"
#include "text/prose.h"
#include "wording/topic_titles.h"

enum { SLOWEST_MILLISECONDS = 2600, MILLISECONDS_PER_LEVEL = 190 };

typedef struct {
    StepRun base;
    int step;
    int asked;
    int right;
    DrillDeal deal;
    Viewpoint viewpoint;
    OpenQuestion question;
} DrillRun;

static void introduce(DrillRun *run) {
    const DrillDeal *deal = &run->deal;
    const Play *play = &deal->start.play;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%c%s: question %d of %d, level %d.%c ", MARK_EMPHASIS,
                    drills.topics[run->base.step->drill.kind].title, run->asked,
                    run->base.step->drill.count, level_at(run->step), MARK_EMPHASIS_END);
    if (deal->start.known.pack != WHOLE_PACK) {
        g_string_append_printf(text, "This pack runs only from the ace down to the %s. ",
                               rank_name(card_rank(cards_lowest(deal->start.known.pack))));
    }
    if (deal->start.known.turn_up != NO_CARD) {
        g_string_append_printf(text, "%s deals, and the turn-up is on the table. ",
                               seat_name(play_dealer(play)));
    }
    g_string_append(text, "Your cards are played for you. Watch");
    int named = 0;
    FOR_EACH_SUIT (suit) {
        if (deal->suits != WHOLE_PACK && cards_in(deal->suits, suit)) {
            g_string_append_printf(text, named++ ? " and %s" : " the %s", suit_name(suit));
        }
    }
    scene_say(&run->base.activity->scene, TONE_PLAIN, "%s.", text->str);
}

static void ask_next(DrillRun *run) {
    Activity *activity = run->base.activity;
    Scene *scene = &activity->scene;
    DrillDeal *deal = &run->deal;
    if (!drill_deal(run->base.step->drill.kind, level_at(run->step), activity->tutor->solver,
                    activity->tutor->random, deal)) {
        return;
    }
    run->asked++;
    run->viewpoint = viewpoint_of(&deal->start.play, SOUTH);
    scene->trick_milliseconds =
        run->base.step->drill.timed
            ? SLOWEST_MILLISECONDS - level_at(run->step) * MILLISECONDS_PER_LEVEL
            : 0;
    narrate_position(scene, run->viewpoint, &deal->start);
    introduce(run);
    scene_add_event(scene, EVENT_BOARD, NULL);
    scene_add_event(scene, EVENT_PAUSE, NULL);
    narrate_until(scene, run->viewpoint, deal->start, &deal->end.play);
    scene->board.turn = deal->question.form == ANSWER_PLAY ? SOUTH : NO_SEAT;
    /* The last trick is turned down before the question, as it would be at the table. */
    scene->board.trick.count = scene->board.trick_finished ? 0 : scene->board.trick.count;
    scene_add_event(scene, EVENT_RETURN, NULL);
    run->question = (OpenQuestion){.activity = activity,
                                   .question = deal->question,
                                   .play = deal->end.play,
                                   .step = run->step};
    ask_memory(&run->question);
}

void drill_complete(StepRun *run, int right) {
    store_record(run->activity->tutor->store,
                 (Attempt){.kind = KIND_DRILL,
                           .item = drills.topics[run->step->drill.kind].id,
                           .outcome = OUTCOME_COMPLETE});
    scene_say(&run->activity->scene, TONE_PLAIN, "You had %d of %d right at the first try.", right,
              run->step->drill.count);
    run->state = STEP_PASSED;
}

static void end_question(DrillRun *run, bool skipped) {
    Scene *scene = &run->base.activity->scene;
    const int before = level_at(run->step);
    run->right += run->question.right;
    run->base.marks = marks_sum(run->base.marks, (Marks){1, !skipped, !run->question.right});
    run->step = run->question.step;
    scene->prompt = PROMPT_CONTINUE;
    scene->legal = 0;
    scene->offered = 0;
    if (level_at(run->step) != before) {
        scene_say(scene, TONE_NOTE, "%s to level %d.", level_at(run->step) > before ? "Up" : "Down",
                  level_at(run->step));
    }
    if (run->asked == run->base.step->drill.count) {
        drill_complete(&run->base, run->right);
    }
}

/* Plays the card that was found, and then the book's cards, to show what it wins. */
static void play_out_ending(DrillRun *run, Card card) {
    Scene *scene = &run->base.activity->scene;
    GameState *state = &run->deal.end;
    narrate_card(scene, run->viewpoint, state, card, EVENT_OWN_CARD);
    while (!play_over(&state->play)) {
        narrate_card(scene, run->viewpoint, state, game_advice(state, LEVEL_BOOK, NULL).card,
                     EVENT_CARD);
    }
}

static void drill_send(StepRun *base, const Command *command) {
    DrillRun *run = (DrillRun *)base;
    Scene *scene = &base->activity->scene;
    if (run->question.open && ask_memory_send(&run->question, command)) {
        if (!run->question.open && command->kind == COMMAND_CARD) {
            play_out_ending(run, command->card);
        }
        if (!run->question.open) {
            end_question(run, command->kind == COMMAND_SKIP);
        }
    } else if (!run->question.open && command_goes_on(command)) {
        scene_turn_page(scene);
        ask_next(run);
    } else if (command->kind == COMMAND_LAST) {
        narrate_last_trick(scene, run->viewpoint, &run->deal.end);
    } else {
        scene_decline(scene, command);
    }
}

int drill_first_step(const StepRun *run) {
    const Drill *drill = &run->step->drill;
    return drill->level ? (drill->level - 1) * STEPS_PER_LEVEL
                        : drill_step(run->activity->tutor->store, drills.topics[drill->kind].id);
}

StepRun *drill_start(StepRun base) {
    DrillRun *run = step_new(base, sizeof *run, drill_send, NULL);
    run->step = drill_first_step(&base);
    ask_next(run);
    return &run->base;
}
