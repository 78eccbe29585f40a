#include "author/record_expert_line.h"

#include "causes/telling.h"
#include "table/table.h"
#include "text/prose.h"
#include "wording/sentence.h"

typedef struct {
    Activity base;
    Table table;
    GameState state;
    Recorded *recorded;
} Recording;

static void ask(Table *table) {
    Scene *scene = table_scene(table);
    const Play *play = &table->state->play;
    GArray *lines = ((Recording *)table->owner)->recorded->lines;
    g_array_index(lines, Play, lines->len - 1) = *play;
    const unsigned offered =
        offer(COMMAND_UNDO) | (table->earlier->len ? offer(COMMAND_BRANCH) : 0);
    table_ask(table);
    scene->going_on = "write the XML";
    scene->offered = offered | offer(COMMAND_VALUES);
    if (play_over(play) || goal_still_needed(table->viewpoint.goal, play) <= 0) {
        scene_say(scene, TONE_PLAIN, "The goal is %s, and the line is complete.",
                  goal_still_needed(table->viewpoint.goal, play) > 0 ? "lost" : "made");
        scene->prompt = PROMPT_END;
        scene->legal = 0;
        scene->offered = offered;
    }
}

static void record_enter(Activity *activity) {
    Table *table = &((Recording *)activity)->table;
    const Play *play = &table->state->play;
    if (activity->scene.title) {
        return;
    }
    Recorded *recorded = ((Recording *)activity)->recorded;
    if (!recorded->learner) {
        recorded->goal = goal_of_most_tricks(activity->tutor->solver, play);
        recorded->learner = 1U << play_turn(play) | 1U << seat_partner(play_turn(play));
    }
    table->viewpoint.goal = recorded->goal;
    scene_begin(&activity->scene, SCENE_STEP, "Record a line");
    table_open(table, sizeof *table->state);
    scene_say(&activity->scene, TONE_PLAIN,
              "%s's side can take %s, and that is the goal. Play the cards of every seat. "
              "The line may stop early: it is written when you leave. To add a branch, choose "
              "branch (b), "
              "undo back to where it parts, and play another card.",
              seat_name(seats_have(recorded->learner, play_turn(play))
                            ? play_turn(play)
                            : seats_first(recorded->learner)),
              prose_count(goal_still_needed(table->viewpoint.goal, play), "trick").text);
    ask(table);
}

Findings recorded_reason(Solver *solver, const Play *play, Card card, Goal goal) {
    Explanation explanation;
    explain_card(&explanation, solver, play, card, goal);
    return tell_verdict(&explanation);
}

/* A card that was not judged to the end stays out of the line. One that loses the goal goes in when
 * it is given twice, and after it nothing is judged. */
static bool judge(Table *table, Card card) {
    Solver *solver = table->activity->tutor->solver;
    const Play *play = &table->state->play;
    const Goal goal = table->viewpoint.goal;
    if (card == table->mistake || best_total(solver, play, goal.side) < goal.tricks) {
        return !tutor_is_cancelled(table->activity->tutor);
    }
    const Play next = play_after(play, card);
    const int total = best_total(solver, &next, goal.side);
    const Findings reason = play_side(play, play_turn(play)) == goal.side
                                ? recorded_reason(solver, play, card, goal)
                                : (Findings){0};
    if (reason.count) {
        say_findings(table_scene(table), total < goal.tricks ? TONE_MISTAKE : TONE_GOOD, reason);
    } else if (total > best_total(solver, play, goal.side)) {
        say_findings(table_scene(table), TONE_NOTE, ONLY(FINDING(WEAK_DEFENCE, .card = card)));
    }
    if (total < goal.tricks) {
        scene_say(table_scene(table), TONE_NOTE, "To record where it leads, give it again.");
    }
    return total >= goal.tricks && !tutor_is_cancelled(table->activity->tutor);
}

static void tell_values(Table *table, int level G_GNUC_UNUSED) {
    narrate_values(table_scene(table), table->activity->tutor->solver, &table->state->play);
}

static void taken_back(Table *table) {
    table_return(table, "The last card is taken back.");
    ask(table);
}

static void record_send(Activity *activity, const Command *command) {
    Table *table = &((Recording *)activity)->table;
    const bool going = activity->scene.prompt == PROMPT_CARD;
    if (going && command->kind == COMMAND_VALUES) {
        tell_values(table, 0);
    } else if (command->kind == COMMAND_BRANCH && table->earlier->len) {
        g_array_append_val(((Recording *)activity)->recorded->lines, table->state->play);
        scene_say(&activity->scene, TONE_PLAIN,
                  "That line is kept. Another card now begins a branch; undo goes further back.");
        table_send(table, &(Command){.kind = COMMAND_UNDO});
    } else if (command->kind == COMMAND_SKIP || (!going && command->kind == COMMAND_CONTINUE)) {
        activity->finished = true;
    } else if (!table_send(table, command)) {
        scene_decline(&activity->scene, command);
    }
}

static void record_clear(Activity *activity) {
    table_close(&((Recording *)activity)->table);
}

Activity *record_activity(const Tutor *tutor, Recorded *recorded) {
    static const ActivityType type = {record_enter, record_send, record_clear};
    static const Referee referee = {judge, ask, tell_values, NULL, taken_back, true};
    Recording *recording = activity_new(&type, tutor, sizeof(Recording));
    recording->recorded = recorded;
    g_array_append_val(recorded->lines, recorded->opening);
    recording->state = game_state_of(&recorded->opening, (PublicFacts){0});
    recording->table =
        (Table){.activity = &recording->base,
                .referee = &referee,
                .owner = recording,
                .viewpoint = {.learner = (1U << SEATS) - 1, .open = true, .has_goal = true},
                .state = &recording->state};
    return &recording->base;
}
