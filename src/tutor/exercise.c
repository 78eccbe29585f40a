/* A <play> or a puzzle: follows the line, plays the other seats, and asks for the learner's cards.
 */
#include "coach/commentary.h"
#include "coach/explain.h"
#include "coach/prose.h"
#include "tutor/asking.h"
#include "tutor/judge.h"
#include "tutor/narrate.h"
#include "tutor/step.h"
#include "tutor/what_if.h"

typedef struct {
    StepRun base;
    Narrator narrator;
    Solver *solver;
    Turn turn;
    GArray *earlier; /* of Turn, for undo */
    CardSet right;
    int hints_given;
    bool hinted;  /* at this turn */
    Card mistake; /* the latest at this turn, or NO_CARD */
    char *reason; /* for the latest verdict */
    Asking asking;
} ExerciseRun;

static int tricks_finished(const Play *play) {
    return play->won[0] + play->won[1];
}

static void update_offers(ExerciseRun *run) {
    const bool going = run->base.state == STEP_GOING;
    run->narrator.scene->offered =
        (going ? offer(COMMAND_HINT) | offer(COMMAND_SKIP) : offer(COMMAND_AGAIN)) |
        (going && run->mistake != NO_CARD ? offer(COMMAND_SHOW) : 0) |
        (run->earlier->len ? offer(COMMAND_UNDO) : 0) |
        (going && run->base.activity->tutor->for_author ? offer(COMMAND_VALUES) : 0) |
        (going && run->turn.play.last_trick.count ? offer(COMMAND_LAST) : 0);
}

static void stop(ExerciseRun *run, Outcome outcome) {
    step_record(&run->base, outcome, NULL);
    run->base.state = outcome == OUTCOME_SOLVED ? STEP_PASSED : STEP_FAILED;
    run->narrator.scene->prompt = PROMPT_CONTINUE;
    run->narrator.scene->legal = 0;
    run->narrator.scene->board.turn = NO_SEAT;
}

static void finish(ExerciseRun *run) {
    const Exercise *exercise = run->turn.exercise;
    const Play *play = &run->turn.play;
    Scene *scene = run->narrator.scene;
    const int wanted = goal_still_needed(exercise->goal, &exercise->opening);
    const int taken = wanted - goal_still_needed(exercise->goal, play);
    if (tricks_finished(play) == HAND_SIZE && play->players == SEATS &&
        run->base.step->score.shown) {
        narrate_score(&run->narrator, play, run->base.step->score);
    }
    if (taken < wanted) {
        stop(run, OUTCOME_LOST);
        scene_say(scene, TONE_NOT_SOLVED, "You needed %s, and that is now out of reach.",
                  prose_count(wanted, "trick").text);
        if (run->earlier->len) {
            scene_say(scene, TONE_NOTE, "You can try again, undo a card, or go on.");
        } else {
            g_autofree char *path = text_printable(run->base.document->path);
            scene_say(scene, TONE_NOTE,
                      "The fault is not yours. %s:%d sets a goal that cannot be "
                      "reached: run `whist check` on it.",
                      path, run->base.step->line);
        }
        return;
    }
    stop(run, OUTCOME_SOLVED);
    if (exercise->moral || wanted == 0) {
        scene_say(scene, TONE_SOLVED, "%s", exercise->moral ? exercise->moral : "");
    } else {
        g_autofree char *why =
            exercise->open ? comment_solution(run->solver, &exercise->opening, play, exercise->goal)
                           : NULL;
        scene_say(scene, TONE_SOLVED, "You took the %s that you needed.%s%s",
                  wanted == 1 ? "trick" : prose_count(wanted, "trick").text, why ? " " : "",
                  why ? why : "");
    }
}

/* Moves past what the line says, and past free play that is over. */
static void pass_spoken_items(ExerciseRun *run) {
    Turn *turn = &run->turn;
    for (const LineItem *item = NULL; (item = line_item(&turn->line)); turn->line.next++) {
        if (item->kind == ITEM_SAY) {
            g_autofree char *text = line_text(&turn->line, item->text);
            scene_say(run->narrator.scene, TONE_PLAIN, "%s", text);
            continue;
        }
        if (item->kind != ITEM_FREE) {
            return;
        }
        const int finished = tricks_finished(&turn->play);
        if (turn->free_until == 0) {
            turn->free_until = item->tricks ? finished + item->tricks : G_MAXINT;
        }
        if (finished < turn->free_until && !play_over(&turn->play)) {
            return;
        }
        turn->free_until = 0;
    }
}

static bool is_decided(const Turn *turn) {
    const int needed = goal_still_needed(turn->exercise->goal, &turn->play);
    return play_over(&turn->play) ||
           (!line_item(&turn->line) && (needed <= 0 || needed > play_tricks_left(&turn->play)));
}

static void play_scripted_card(ExerciseRun *run) {
    Turn *turn = &run->turn;
    const Card card = line_first_card(&turn->line, play_legal(&turn->play));
    if (card == NO_CARD || seats_have(turn->exercise->learner, play_turn(&turn->play))) {
        line_end(&turn->line);
    } else {
        narrate_card(&run->narrator, &turn->play, card, EVENT_CARD);
        turn->line.next++;
    }
}

static void ask_for_card(ExerciseRun *run) {
    run->base.state = STEP_GOING;
    run->hints_given = 0;
    run->hinted = false;
    run->mistake = NO_CARD;
    run->narrator.scene->prompt = PROMPT_CARD;
    run->narrator.scene->legal = play_legal(&run->turn.play);
}

/* Plays on until the learner must choose or the exercise is decided. A cancelled search ends the
 * activity, so nothing is recorded after one. */
static void advance(ExerciseRun *run) {
    Turn *turn = &run->turn;
    while (!solver_stopped(run->solver)) {
        pass_spoken_items(run);
        const LineItem *item = line_item(&turn->line);
        if (item && item->kind == ITEM_RECALL) {
            const View view = turn_learners_view(turn);
            turn->line.next++;
            run->base.state = STEP_GOING;
            if (asking_start_about(&run->asking, run->base.activity, item->recall,
                                   item->recall_suits, &turn->play, &view)) {
                return;
            }
            scene_say(run->narrator.scene, TONE_NOTE,
                      "A memory question was due here, but these cards leave nothing to ask.");
            continue;
        }
        if (is_decided(turn)) {
            finish(run);
            return;
        }
        if (item && item->kind == ITEM_AUTO) {
            play_scripted_card(run);
        } else if (!seats_have(turn->exercise->learner, play_turn(&turn->play))) {
            narrate_card(&run->narrator, &turn->play,
                         computer_card(run->solver, run->turn.exercise, &turn->play), EVENT_CARD);
        } else if ((run->right = turn_right_cards(run->solver, turn))) {
            ask_for_card(run);
            return;
        } else if (item) {
            line_end(&turn->line);
        } else if (!solver_stopped(run->solver)) {
            finish(run);
            return;
        }
    }
}

static void give_verdict(ExerciseRun *run, Tone tone, char *reason) {
    g_free(run->reason);
    run->reason = reason;
    scene_say(run->narrator.scene, tone, "%s", reason);
}

/* The line goes on after its own card or an equal one, and after another listed card if it can. */
static void follow_line(Turn *turn, Card card, Card written, Card planned) {
    turn->line.next++;
    if (written != NO_CARD) {
        line_exchange(&turn->line, card, written);
    }
    if (written == NO_CARD ||
        (written != planned && line_first_fault(turn->exercise, turn->line, turn->play, NULL))) {
        line_end(&turn->line);
    }
}

static void offer_card(ExerciseRun *run, Card card) {
    Turn *turn = &run->turn;
    if (play_legality(&turn->play, card) != LEGAL) {
        give_verdict(run, TONE_NOT_ALLOWED, explain_illegal(&turn->play, card));
        return;
    }
    const LineItem *expected = turn_expected(turn);
    const Verdict verdict = judge_card(run->solver, turn, run->right, card);
    if (solver_stopped(run->solver)) {
        g_free(verdict.reason);
        return;
    }
    if (verdict.reason && (verdict.tone == TONE_MISTAKE || !run->hinted)) {
        step_record(&run->base, verdict.tone == TONE_MISTAKE ? OUTCOME_MISTAKE : OUTCOME_RIGHT,
                    expected ? expected->principle : NULL);
    }
    if (verdict.tone == TONE_MISTAKE) {
        run->mistake = card;
        give_verdict(run, verdict.tone, verdict.reason);
        return;
    }
    if (verdict.reason) {
        give_verdict(run, verdict.tone, verdict.reason);
    }
    g_array_append_val(run->earlier, *turn);
    const Card planned = expected ? line_first_card(&turn->line, play_legal(&turn->play)) : NO_CARD;
    narrate_card(&run->narrator, &turn->play, card, EVENT_OWN_CARD);
    if (expected) {
        follow_line(turn, card, verdict.written, planned);
    }
    advance(run);
}

/* Plays a mistake out if the solver can prove that it loses the goal, and else only its trick. */
static void show_open_mistake(ExerciseRun *run) {
    const Exercise *exercise = run->turn.exercise;
    const Play *play = &run->turn.play;
    Scene *scene = run->narrator.scene;
    const CardSet making =
        exercise->has_goal ? cards_making_goal(run->solver, play, exercise->goal) : 0;
    const bool loses = (making & run->right) && !cards_have(making, run->mistake);
    Play end = play_after(play, run->mistake);
    if (loses) {
        end = play_out(run->solver, &end, exercise->goal);
    }
    while (end.trick.count) {
        play_card(&end, computer_card(run->solver, run->turn.exercise, &end));
    }
    const Narrator supposing = {.scene = scene, .exercise = exercise, .caption = "What if"};
    scene_say(scene, TONE_NOTE, "Suppose that %s is played.", CARD(run->mistake));
    narrate_until(&supposing, *play, &end);
    if (loses) {
        scene_say(scene, TONE_NOTE, "The goal is now out of reach.");
    }
}

static void show_refutation(ExerciseRun *run) {
    const Exercise *exercise = run->turn.exercise;
    const Play *play = &run->turn.play;
    Scene *scene = run->narrator.scene;
    if (exercise->stock.count) {
        scene_say(scene, TONE_NOTE,
                  "It cannot be played out without giving away the other hand or the stock.");
        return;
    }
    if (exercise->open) {
        show_open_mistake(run);
    } else {
        show_hidden_mistake(run->base.activity->tutor, scene, exercise, play, run->mistake,
                            run->right);
    }
    narrate_position(&run->narrator, play);
    scene_add_event(scene, EVENT_RETURN, "Back to your turn.");
}

static void give_hint(ExerciseRun *run, int level) {
    const LineItem *expected = turn_expected(&run->turn);
    g_autofree char *hint = judge_hint(run->solver, &run->turn, run->right, level);
    if (solver_stopped(run->solver)) {
        return;
    }
    run->hinted = true;
    step_record(&run->base, OUTCOME_HINT, expected ? expected->principle : NULL);
    scene_say(run->narrator.scene, TONE_HINT, "%s", hint);
}

static void undo(ExerciseRun *run) {
    const guint turns_kept = run->earlier->len - 1;
    run->turn = g_array_index(run->earlier, Turn, turns_kept);
    g_array_set_size(run->earlier, turns_kept);
    g_clear_pointer(&run->reason, g_free);
    run->narrator.scene->score = run->base.step->score;
    narrate_position(&run->narrator, &run->turn.play);
    scene_add_event(run->narrator.scene, EVENT_RETURN, "Your last card is taken back.");
    advance(run);
}

/* For an exercise that has no words of its own. */
static void set_task(Scene *scene, const Exercise *exercise) {
    const Play *play = &exercise->opening;
    const Seat seat = play_turn(play);
    const bool both = exercise->learner == (1U << seat | 1U << seat_partner(seat));
    const bool gone =
        exercise->open && play->trump != NO_SUIT && !cards_in(play_live_cards(play), play->trump);
    g_autofree char *seats = both ? g_strdup_printf(" You play both %s and %s.", seat_name(seat),
                                                    seat_name(seat_partner(seat)))
                                  : NULL;
    scene_say(scene, TONE_PLAIN, "Take %s.%s%s",
              prose_count(goal_still_needed(exercise->goal, play), "trick").text,
              seats ? seats : "", gone ? " The trumps have all gone." : "");
}

static void open_exercise(ExerciseRun *run) {
    const Step *step = run->base.step;
    const Exercise *exercise = &step->exercise;
    Scene *scene = run->narrator.scene;
    run->turn = (Turn){exercise, exercise->opening, line_start(exercise), 0};
    g_array_set_size(run->earlier, 0);
    scene->score = step->score;
    narrate_position(&run->narrator, &exercise->dealt);
    if (step->source) {
        scene_say(scene, TONE_NOTE, "Source: %s", step->source);
    }
    if (step->text) {
        scene_say(scene, TONE_PLAIN, "%s", step->text);
    } else if (exercise->has_goal) {
        set_task(scene, exercise);
    }
    scene_add_event(scene, EVENT_BOARD, NULL);
    narrate_until(&run->narrator, exercise->dealt, &exercise->opening);
    advance(run);
}

/* False if the command is not one for the learner's turn. */
static bool act_on_turn(ExerciseRun *run, const Command *command) {
    switch (command->kind) {
    case COMMAND_CARD:
        offer_card(run, command->card);
        return true;
    case COMMAND_HINT:
        give_hint(run, run->hints_given++);
        return true;
    case COMMAND_SHOW:
        if (run->mistake != NO_CARD) {
            show_refutation(run);
        } else {
            give_hint(run, G_MAXINT);
        }
        return true;
    case COMMAND_VALUES:
        if (run->base.activity->tutor->for_author) {
            narrate_values(&run->narrator, run->solver, &run->turn.play);
        }
        return run->base.activity->tutor->for_author;
    case COMMAND_SKIP:
        stop(run, OUTCOME_SKIPPED);
        scene_say(run->narrator.scene, TONE_NOT_SOLVED, "You have skipped it.");
        return true;
    default:
        return false;
    }
}

static void exercise_send(StepRun *base, const Command *command) {
    ExerciseRun *run = (ExerciseRun *)base;
    Scene *scene = run->narrator.scene;
    if (run->asking.open && command->kind != COMMAND_LAST) {
        if (!asking_send(&run->asking, command)) {
            scene_decline(scene, command);
        } else if (!run->asking.open) {
            base->aided = base->aided || !run->asking.right;
            advance(run);
        }
    } else if (command->kind == COMMAND_UNDO && run->earlier->len) {
        undo(run);
    } else if (command->kind == COMMAND_AGAIN) {
        g_clear_pointer(&run->reason, g_free);
        open_exercise(run);
    } else if (command->kind == COMMAND_LAST) {
        narrate_last_trick(&run->narrator, &run->turn.play);
    } else if (command->kind == COMMAND_WHY && run->reason) {
        scene_say(scene, TONE_PLAIN, "%s", run->reason);
    } else if (base->state != STEP_GOING || !act_on_turn(run, command)) {
        scene_decline(scene, command);
    }
    update_offers(run);
}

static void exercise_clear(StepRun *base) {
    ExerciseRun *run = (ExerciseRun *)base;
    g_array_unref(run->earlier);
    g_free(run->reason);
}

StepRun *exercise_start(StepRun base) {
    ExerciseRun *run = g_new0(ExerciseRun, 1);
    run->base = base;
    run->base.send = exercise_send;
    run->base.clear = exercise_clear;
    run->narrator = (Narrator){.scene = &base.activity->scene, .exercise = &base.step->exercise};
    run->solver = base.activity->tutor->solver;
    run->earlier = g_array_new(FALSE, FALSE, sizeof(Turn));
    open_exercise(run);
    update_offers(run);
    return &run->base;
}
