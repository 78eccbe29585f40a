#include "author/record_expert_line.h"

#include "causes/telling.h"
#include "table/table.h"
#include "text/prose.h"
#include "wording/sentence.h"
#include "xml/write_exercise.h"

typedef struct {
    Activity base;
    Table table;
    GameState state;
    Play *recorded;
} Recording;

static void ask(Table *table) {
    Scene *scene = table_scene(table);
    const Play *play = &table->state->play;
    *((Recording *)table->owner)->recorded = *play;
    table_ask(table);
    scene->going_on = "write the XML";
    scene->offered = offer(COMMAND_UNDO) | offer(COMMAND_VALUES);
    if (play_over(play) || goal_still_needed(table->viewpoint.goal, play) <= 0) {
        scene_say(scene, TONE_PLAIN, "The goal is made, and the line is complete.");
        scene->prompt = PROMPT_END;
        scene->legal = 0;
        scene->offered = offer(COMMAND_UNDO);
    }
}

static void record_enter(Activity *activity) {
    Table *table = &((Recording *)activity)->table;
    const Play *play = &table->state->play;
    if (activity->scene.title) {
        return;
    }
    table->viewpoint.goal = goal_of_most_tricks(activity->tutor->solver, play);
    scene_begin(&activity->scene, SCENE_STEP, "Record a line");
    table_open(table, sizeof *table->state);
    scene_say(&activity->scene, TONE_PLAIN,
              "%s's side can take %s, and that is the goal. Play the cards of every seat. "
              "The line may stop early: it is written when you leave.",
              seat_name(play_turn(play)),
              prose_count(goal_still_needed(table->viewpoint.goal, play), "trick").text);
    ask(table);
}

static Findings reason_of(Solver *solver, const Play *play, Card card, Goal goal) {
    Explanation explanation;
    explain_card(&explanation, solver, play, card, goal);
    return tell_verdict(&explanation);
}

/* A card that was not judged to the end stays out of the line. */
static bool judge(Table *table, Card card) {
    Solver *solver = table->activity->tutor->solver;
    const Play *play = &table->state->play;
    const Goal goal = table->viewpoint.goal;
    const Play next = play_after(play, card);
    const int total = best_total(solver, &next, goal.side);
    const Findings reason = play_side(play, play_turn(play)) == goal.side
                                ? reason_of(solver, play, card, goal)
                                : (Findings){0};
    if (reason.count) {
        say_findings(table_scene(table), total < goal.tricks ? TONE_MISTAKE : TONE_GOOD, reason);
    } else if (total > best_total(solver, play, goal.side)) {
        say_findings(table_scene(table), TONE_NOTE, ONLY(FINDING(WEAK_DEFENCE, .card = card)));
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
    } else if (command->kind == COMMAND_SKIP || (!going && command->kind == COMMAND_CONTINUE)) {
        activity->finished = true;
    } else if (!table_send(table, command)) {
        scene_decline(&activity->scene, command);
    }
}

static void record_clear(Activity *activity) {
    table_close(&((Recording *)activity)->table);
}

Activity *record_activity(const Tutor *tutor, Play *recorded) {
    static const ActivityType type = {record_enter, record_send, record_clear};
    static const Referee referee = {judge, ask, tell_values, NULL, taken_back, true};
    Recording *recording = activity_new(&type, tutor, sizeof(Recording));
    recording->recorded = recorded;
    recording->state = game_state_of(recorded, (PublicFacts){0});
    recording->table =
        (Table){.activity = &recording->base,
                .referee = &referee,
                .owner = recording,
                .viewpoint = {.learner = (1U << SEATS) - 1, .open = true, .has_goal = true},
                .state = &recording->state};
    return &recording->base;
}

static void write_expect(GString *line, Solver *solver, const Play *play, Card card, Goal goal) {
    const CardSet right = cards_making_goal(solver, play, goal);
    g_autofree char *why = findings_prose(reason_of(solver, play, card, goal));
    if (!*why) {
        g_string_append_printf(line, "      <expect card=\"%s\"/>\n", card_code(card).text);
        return;
    }
    g_string_append_printf(line, "      <expect card=\"%s\">\n        <why>", card_code(card).text);
    write_prose(line, why);
    g_string_append(line, "</why>\n");
    FOR_EACH_CARD (losing, play_legal(play) & ~right) {
        g_autofree char *reply = findings_prose(reason_of(solver, play, losing, goal));
        g_string_append_printf(line, "        <mistake card=\"%s\">", card_code(losing).text);
        write_prose(line, reply);
        g_string_append(line, "</mistake>\n");
    }
    g_string_append(line, "      </expect>\n");
}

void write_recording(GString *out, Solver *solver, const char *element, const Play *opening,
                     const Play *recorded, Card turn_up) {
    const Goal goal = goal_of_most_tricks(solver, opening);
    g_autoptr(GString) line = g_string_new(NULL);
    Play play = *opening;
    while (play.played < recorded->played) {
        const Card card = recorded->history[play.played];
        if (play_side(&play, play_turn(&play)) == goal.side) {
            write_expect(line, solver, &play, card, goal);
        } else {
            g_string_append_printf(line, "      <auto card=\"%s\"/>\n", card_code(card).text);
        }
        play_card(&play, card);
    }
    g_autofree char *id = position_id(opening);
    const ExerciseHead head = {
        .element = element, .id = id, .turn_up = turn_up, .goal = goal_still_needed(goal, opening)};
    write_exercise(out, head, opening, line->str);
}
