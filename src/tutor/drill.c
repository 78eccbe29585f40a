/* A run of memory questions, each on a fresh deal. */
#include "coach/drill.h"

#include "coach/prose.h"
#include "progress/standing.h"
#include "tutor/asking.h"
#include "tutor/deal_run.h"
#include "tutor/step.h"

enum { SLOWEST_MILLISECONDS = 2600, MILLISECONDS_PER_LEVEL = 190 };

typedef struct {
    StepRun base;
    int step;
    int asked;
    int right;
    DrillDeal deal;
    Exercise table;
    Asking asking;
} DrillRun;

static void introduce(DrillRun *run) {
    const DrillDeal *deal = &run->deal;
    const Play *play = &deal->start.play;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%c%s: question %d of %d, level %d.%c ", MARK_EMPHASIS,
                    drills.topics[run->base.step->drill].title, run->asked, run->base.step->count,
                    level_at(run->step), MARK_EMPHASIS_END);
    if (deal->setting.pack != WHOLE_PACK) {
        g_string_append_printf(text, "This pack runs only from the ace down to the %s. ",
                               rank_name(card_rank(cards_lowest(deal->setting.pack))));
    }
    if (deal->setting.turn_up != NO_CARD) {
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
    if (!drill_deal(run->base.step->drill, level_at(run->step), activity->tutor->solver,
                    activity->tutor->random, deal)) {
        return;
    }
    run->asked++;
    run->table = hidden_table(&deal->start.play, deal->setting, SOUTH);
    StockGame game = deal->start;
    const Narrator narrator = {
        .scene = scene, .exercise = &run->table, .stock = game.drawn ? NULL : &game};
    scene->trick_milliseconds =
        run->base.step->timed ? SLOWEST_MILLISECONDS - level_at(run->step) * MILLISECONDS_PER_LEVEL
                              : 0;
    narrate_position(&narrator, &game.play);
    introduce(run);
    scene_add_event(scene, EVENT_BOARD, NULL);
    scene_add_event(scene, EVENT_PAUSE, NULL);
    while (game.play.played < deal->end.play.played) {
        narrate_game_card(&narrator, &game, deal->end.play.history[game.play.played], EVENT_CARD);
    }
    scene->board.turn = deal->question.form == ANSWER_PLAY ? SOUTH : NO_SEAT;
    /* The last trick is turned down before the question, as it would be at the table. */
    scene->board.trick.count = scene->board.trick_finished ? 0 : scene->board.trick.count;
    scene_add_event(scene, EVENT_RETURN, NULL);
    run->asking = (Asking){
        .activity = activity, .question = deal->question, .play = game.play, .step = run->step};
    asking_start(&run->asking);
}

static void end_question(DrillRun *run) {
    Scene *scene = &run->base.activity->scene;
    const int before = level_at(run->step);
    run->right += run->asking.right;
    run->step = run->asking.step;
    scene->prompt = PROMPT_CONTINUE;
    scene->legal = 0;
    scene->offered = 0;
    if (level_at(run->step) != before) {
        scene_say(scene, TONE_NOTE, "%s to level %d.", level_at(run->step) > before ? "Up" : "Down",
                  level_at(run->step));
    }
    if (run->asked == run->base.step->count) {
        store_record(run->base.activity->tutor->store,
                     (Attempt){.kind = KIND_DRILL,
                               .item = drills.topics[run->base.step->drill].id,
                               .outcome = OUTCOME_COMPLETE});
        scene_say(scene, TONE_PLAIN, "You had %d of %d right at the first try.", run->right,
                  run->asked);
        run->base.state = STEP_PASSED;
    }
}

/* The card that was found is played, and the book plays out the last tricks to show what it wins.
 */
static void play_out_ending(DrillRun *run, Card card) {
    const Narrator narrator = {.scene = &run->base.activity->scene, .exercise = &run->table};
    Play *play = &run->deal.end.play;
    narrate_card(&narrator, play, card, EVENT_OWN_CARD);
    while (!play_over(play)) {
        const View view = view_of(play, run->deal.setting);
        narrate_card(&narrator, play, player_advice(LEVEL_BOOK, NULL, &view).card, EVENT_CARD);
    }
}

static void drill_send(StepRun *base, const Command *command) {
    DrillRun *run = (DrillRun *)base;
    Scene *scene = &base->activity->scene;
    if (run->asking.open && asking_send(&run->asking, command)) {
        if (!run->asking.open && command->kind == COMMAND_CARD) {
            play_out_ending(run, command->card);
        }
        if (!run->asking.open) {
            end_question(run);
        }
    } else if (!run->asking.open && command_goes_on(command)) {
        scene_turn_page(scene);
        ask_next(run);
    } else if (command->kind == COMMAND_LAST) {
        const StockGame *stock = run->deal.start.drawn ? NULL : &run->deal.end;
        narrate_last_trick(&(Narrator){.scene = scene, .exercise = &run->table, .stock = stock},
                           &run->deal.end.play);
    } else {
        scene_decline(scene, command);
    }
}

StepRun *drill_start(StepRun base) {
    DrillRun *run = g_new0(DrillRun, 1);
    run->base = base;
    run->base.send = drill_send;
    run->step = base.step->level
                    ? (base.step->level - 1) * STEPS_PER_LEVEL
                    : drill_step(base.activity->tutor->store, drills.topics[base.step->drill].id);
    ask_next(run);
    return &run->base;
}
