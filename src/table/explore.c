#include "table/explore.h"

#include "causes/telling.h"
#include "text/prose.h"
#include "wording/sentence.h"

typedef struct {
    Activity base;
    Table table;
    GameState opening;
    GameState state;
} Explore;

static int tricks_taken(const Explore *explore) {
    const int side = explore->table.viewpoint.goal.side;
    return play_tricks_taken(&explore->state.play, side) -
           play_tricks_taken(&explore->opening.play, side);
}

/* Values are the learner's, counted from the start, so that they compare down a line. */
static void tell_values(Table *table, int level G_GNUC_UNUSED) {
    Explore *explore = table->owner;
    const Play *play = &explore->state.play;
    const int side = table->viewpoint.goal.side;
    if (play->misere) {
        narrate_values(&explore->base.scene, explore->base.tutor->solver, play);
        return;
    }
    const int taken = tricks_taken(explore);
    const int left = play_tricks_left(play);
    const bool ours = play_side(play, play_turn(play)) == side;
    const CardValues values = solver_card_values(explore->base.tutor->solver, play);
    g_autoptr(GString) text =
        g_string_new("Your side's tricks in all, with best play after each card:");
    for (int tricks = left; tricks >= 0; tricks--) {
        CardSet cards = 0;
        FOR_EACH_CARD (card, values.legal) {
            cards |= values.tricks[card] == tricks ? card_bit(card) : 0;
        }
        if (cards) {
            g_string_append_printf(text, "\n%c%d%c for ", MARK_EMPHASIS,
                                   taken + (ours ? tricks : left - tricks), MARK_EMPHASIS_END);
            prose_append_cards(text, cards, "or");
        }
    }
    scene_say(&explore->base.scene, TONE_PLAIN, "%s", text->str);
}

/* Any card is played, for either side, but one that matters is explained. */
static bool comment(Table *table, Card card) {
    Solver *solver = table->activity->tutor->solver;
    const Play *play = &table->state->play;
    const Play next = play_after(play, card);
    const Goal goal = goal_of_most_tricks(solver, play);
    const int cost = play->misere
                         ? !solver_card_reaches(solver, play, card, goal_still_needed(goal, play))
                         : goal.tricks - best_total(solver, &next, goal.side);
    Explanation explanation;
    explain_card(&explanation, solver, play, card, goal);
    Findings findings = ONLY(FINDING(cost > 0 && !play->misere ? LOSES_TRICKS : NO_FINDING,
                                     .card = card, .count = cost));
    findings_append(&findings, tell_verdict(&explanation));
    if (findings.count) {
        table_give_verdict(table, cost > 0 ? TONE_PLAIN : TONE_GOOD, findings_prose(findings));
    }
    return true;
}

static void ask(Table *table) {
    Scene *scene = table_scene(table);
    table_ask(table);
    scene->offered = table->earlier->len ? offer(COMMAND_UNDO) | offer(COMMAND_AGAIN) : 0;
    if (play_over(&table->state->play)) {
        scene_say(scene, TONE_PLAIN, "Your side took %s. Take a card back, start again, or go on.",
                  prose_count(tricks_taken(table->owner), "trick").text);
    } else {
        tell_values(table, 0);
    }
}

static void show_afresh(Table *table) {
    Scene *scene = table_scene(table);
    scene_begin(scene, SCENE_STEP, "Explore");
    scene->forgets = true;
    narrate_position(scene, table->viewpoint, table->state);
    if (table->earlier->len == 0) {
        scene_say(scene, TONE_NOTE,
                  "Play every hand as you like, and go back when you have seen enough.");
    }
    scene_add_event(scene, EVENT_BOARD, NULL);
    ask(table);
}

static void start_over(Explore *explore) {
    explore->state = explore->opening;
    table_open(&explore->table, sizeof explore->state);
    show_afresh(&explore->table);
}

static void explore_enter(Activity *activity) {
    if (!activity->scene.title) {
        start_over((Explore *)activity);
    }
}

static void explore_send(Activity *activity, const Command *command) {
    Explore *explore = (Explore *)activity;
    const bool over = play_over(&explore->state.play);
    const CommandKind kind = command->kind;
    if (kind == COMMAND_AGAIN) {
        start_over(explore);
    } else if (kind == COMMAND_SKIP || (kind == COMMAND_CONTINUE && over)) {
        activity->finished = true;
    } else if ((kind == COMMAND_VALUES || kind == COMMAND_SHOW) && !over) {
        tell_values(&explore->table, 0);
    } else if (!table_send(&explore->table, command)) {
        scene_decline(&activity->scene, command);
    }
}

static void explore_clear(Activity *activity) {
    table_close(&((Explore *)activity)->table);
}

Activity *explore_activity(const Tutor *tutor, const GameState *opening, Viewpoint viewpoint) {
    static const ActivityType type = {explore_enter, explore_send, explore_clear};
    static const Referee referee = {comment, ask, tell_values, NULL, show_afresh, true};
    Explore *explore = activity_new(&type, tutor, sizeof(Explore));
    viewpoint.caption = "Exploring";
    explore->opening = *opening;
    explore->table = (Table){.activity = &explore->base,
                             .referee = &referee,
                             .owner = explore,
                             .viewpoint = viewpoint,
                             .state = &explore->state};
    return &explore->base;
}
