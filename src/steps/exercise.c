/* A <play> or a puzzle: follows the line, and asks for the learner's cards. */
#include "causes/telling.h"
#include "content/deal_hidden_hands.h"
#include "steps/exercise_run.h"
#include "steps/exercise_words.h"
#include "steps/step_kinds.h"
#include "table/read_table.h"
#include "text/input_fault.h"
#include "text/prose.h"
#include "wording/sentence.h"
#include "wording/topic_titles.h"
#include <string.h>

static void update_offers(ExerciseRun *run) {
    const bool going = run->base.state == STEP_GOING;
    if (run->quiz.open) {
        return;
    }
    table_scene(&run->table)->offered =
        (run->base.activity->tutor->for_author && line_has_branches(run->exercise.line)
             ? offer(COMMAND_BRANCH)
             : 0) |
        (going ? offer(COMMAND_HINT) | offer(COMMAND_SKIP) : offer(COMMAND_AGAIN)) |
        (going && run->table.mistake != NO_CARD ? offer(COMMAND_SHOW) : 0) |
        (run->table.earlier->len ? offer(COMMAND_UNDO) : 0) |
        (going && run->base.activity->tutor->for_author ? offer(COMMAND_VALUES) : 0) |
        (going && run->turn.state.play.last_trick.count ? offer(COMMAND_LAST) : 0);
}

static void stop(ExerciseRun *run, Outcome outcome) {
    Scene *scene = table_scene(&run->table);
    step_record(&run->base, outcome, NULL, NO_CARD);
    run->base.state = outcome == OUTCOME_SOLVED ? STEP_PASSED : STEP_FAILED;
    scene->prompt = PROMPT_CONTINUE;
    scene->legal = 0;
    scene->board.turn = NO_SEAT;
}

static void lose(ExerciseRun *run) {
    Scene *scene = table_scene(&run->table);
    stop(run, OUTCOME_LOST);
    const Turn *turn = &run->turn;
    say_findings(
        scene, TONE_NOT_SOLVED,
        ONLY(turn->exercise->has_goal
                 ? tell_goal(turn->exercise, false)
                 : FINDING(KEPT_TO_A_MISTAKE, .card = run->judged.card,
                           .other = line_first_card(&run->judged.turn, run->judged.right))));
    if (turn->insisted && turn->exercise->has_goal) {
        reveal_hidden_hands(scene, turn);
    }
    if (run->table.earlier->len) {
        scene_say(scene, TONE_NOTE, "You can try again, undo a card, or go on.");
    } else {
        g_autofree char *path = text_printable(run->base.document->path);
        scene_say(scene, TONE_NOTE,
                  "The fault is not yours. %s:%d sets a goal that cannot be "
                  "reached: run `whist check` on it.",
                  path, run->base.step->line);
    }
}

static void finish(ExerciseRun *run) {
    const Exercise *exercise = run->turn.exercise;
    const GameState *state = &run->turn.state;
    Scene *scene = table_scene(&run->table);
    const int wanted = goal_still_needed(exercise->goal, &exercise->opening.play);
    if (play_tricks_done(&state->play) == state->rules.game->tricks &&
        run->base.step->score.shown) {
        narrate_score(scene, exercise->goal.side, state, run->base.step->score);
    }
    if (goal_still_needed(exercise->goal, &state->play) > 0 || run->turn.insisted) {
        lose(run);
        return;
    }
    stop(run, OUTCOME_SOLVED);
    /* The moral is of the line, and with no goal nothing shows that it came true. */
    if (run->turn.forsaken != NO_CARD && !exercise->has_goal) {
        scene_say(scene, TONE_SOLVED,
                  "Your card was right, but the lesson goes on only after %s. Try again to see it.",
                  CARD(run->turn.forsaken));
        return;
    }
    if (exercise->moral || wanted == 0) {
        scene_say(scene, TONE_SOLVED, "%s", exercise->moral ? exercise->moral : "");
        return;
    }
    say_findings(scene, TONE_SOLVED, tell_solution(run->solver, &run->turn));
}

/* False if the exercise is over. */
static bool end_path(ExerciseRun *run) {
    const Turn *turn = &run->turn;
    const bool failed =
        turn->insisted || goal_still_needed(run->exercise.goal, &turn->state.play) > 0;
    if ((turn->astray || !failed) && tour_go_back(&run->tour)) {
        return true;
    }
    if (turn->astray) {
        stop(run, OUTCOME_LOST);
        scene_say(table_scene(&run->table), TONE_NOTE, "That is where the mistake leads.");
    } else {
        finish(run);
    }
    return false;
}

static bool is_question(const LineItem *item) {
    return item && item->kind == ITEM_EXPECT && item->hints->len + item->mistakes->len > 0;
}

/* How many questions come before this item of the line. There are fewer than cards. */
static int questions_before(const ExerciseRun *run, guint item) {
    int count = 0;
    for (guint i = 0; i < item; i++) {
        count += is_question(&g_array_index(run->turn.exercise->line, LineItem, i));
    }
    return MIN(count, PACK_SIZE);
}

static uint64_t question_bit(const ExerciseRun *run) {
    return run->turn.line == run->exercise.line && is_question(turn_expected(&run->turn))
               ? UINT64_C(1) << questions_before(run, run->turn.next)
               : 0;
}

/* One slip should not cost a whole deal its stars. */
static void mark_long_line_by_card(ExerciseRun *run) {
    enum { LONG_LINE = 6 };
    const int asked = questions_before(run, run->turn.exercise->line->len);
    const uint64_t all = (UINT64_C(1) << asked) - 1;
    const uint64_t passed = run->base.state == STEP_PASSED ? all : run->passed;
    const uint64_t missed = run->base.state == STEP_FAILED ? all & ~passed : 0;
    if (asked >= LONG_LINE && run->base.document->kind == DOCUMENT_LESSON) {
        run->base.marks = (Marks){asked, __builtin_popcountll(passed),
                                  __builtin_popcountll(run->slipped | missed)};
    }
}

/* An author may ask for a forced card, to teach the rule that forces it. The first card waits too,
 * until the task has been read. */
static bool waits_for_forced_card(const ExerciseRun *run) {
    return run->table.earlier->len == 0 || is_question(turn_expected(&run->turn));
}

/* Does the next thing that is due. False once the learner must choose, or it is over. */
static bool take_one_step(ExerciseRun *run) {
    Turn *turn = &run->turn;
    const Due due = line_due(turn);
    if (due == DUE_RECALL) {
        return !line_ask_recall(run);
    }
    if (due == DUE_QUIZ) {
        line_ask_quiz(run);
        return false;
    }
    if (due == DUE_REMARK) {
        g_autofree char *text = line_text(turn, line_item(turn)->text);
        scene_say(table_scene(&run->table), turn->astray ? TONE_PLAIN : TONE_TASK, "%s", text);
        turn->next++;
        return true;
    }
    if (turn_is_decided(turn)) {
        return end_path(run);
    }
    if (due == DUE_SCRIPTED_CARD) {
        tour_note_branches(&run->tour);
        table_play_other(&run->table, line_first_card(turn, play_legal(&turn->state.play)));
        turn->next++;
    } else if (due == DUE_COMPUTERS_CARD) {
        table_play_other(&run->table, computer_card(run->solver, turn));
    } else if (due != DUE_IMPOSSIBLE && (run->right = turn_right_cards(run->solver, turn))) {
        (waits_for_forced_card(run) ? table_ask : table_ask_unless_forced)(&run->table);
        return false;
    } else if (line_item(turn)) {
        line_end(turn);
    } else {
        return end_path(run);
    }
    return true;
}

void exercise_play_on(Table *table) {
    ExerciseRun *run = table->owner;
    if (table->asked.tried && !table->asked.right) {
        step_record(&run->base, table->asked.helped ? OUTCOME_HINT : OUTCOME_MISTAKE, NULL,
                    NO_CARD);
    }
    table->asked.tried = false;
    run->base.state = STEP_GOING;
    while (!tutor_is_cancelled(table->activity->tutor) && take_one_step(run)) {
    }
}

static bool judge(Table *table, Card card) {
    ExerciseRun *run = table->owner;
    if (card == table->mistake && turn_insist(run->solver, &run->turn, run->right, card)) {
        return true;
    }
    const LineItem *expected = turn_expected(&run->turn);
    const Verdict verdict = expected && run->speaker.verdict_on
                                ? run->speaker.verdict_on(run->speaker.data, card)
                                : judge_card(run->solver, &run->turn, run->right, card);
    const bool right = verdict.tone != TONE_MISTAKE;
    *(right ? &run->passed : &run->slipped) |= question_bit(run);
    if (table->unasked && right) {
        g_autofree char *words = verdict.reason.authors_words;
        if (words) {
            scene_say(table_scene(table), TONE_PLAIN, "%s", words);
        }
    } else if (verdict.tone != TONE_PLAIN) {
        run->judged.turn = run->turn;
        run->judged.right = run->right;
        run->judged.card = card;
        if (!right || !table->hinted) {
            step_record(&run->base, right ? OUTCOME_RIGHT : OUTCOME_MISTAKE,
                        expected ? expected->principle : NULL, card);
        }
        table_give_verdict(table, verdict.tone, remark_prose(verdict.reason));
    }
    if (!right && tour_follow_mistake(&run->tour, card)) {
        return true;
    }
    if (!right && exercise_is_proved(run->turn.exercise) && !run->knows_of_insisting &&
        !(expected && expected->exact)) {
        run->knows_of_insisting = true;
        scene_say(table_scene(table), TONE_NOTE,
                  "Think again, or give the same card to play it: the hidden cards will move to "
                  "beat it.");
    }
    if (right && expected) {
        line_accept(&run->turn, card, verdict.written);
    }
    return right;
}

static void give_hint(Table *table, int level) {
    ExerciseRun *run = table->owner;
    const LineItem *expected = turn_expected(&run->turn);
    const int beyond = expected ? level - (int)expected->hints->len : -1;
    g_autofree char *hint =
        remark_prose(run->speaker.later_hint && beyond >= 0 && !run->turn.insisted
                         ? (Remark){run->speaker.later_hint(run->speaker.data, beyond), NULL}
                         : judge_hint(run->solver, &run->turn, run->right, level));
    table->hinted = run->right != play_legal(&table->state->play) ||
                    !(expected || turn_solver_judges(&run->turn));
    if (table->hinted) {
        run->slipped |= question_bit(run);
        step_record(&run->base, OUTCOME_HINT, expected ? expected->principle : NULL, NO_CARD);
    }
    scene_say(table_scene(table), TONE_HINT, "%s", hint);
}

static void show_mistake(Table *table) {
    ExerciseRun *run = table->owner;
    if (run->speaker.show_mistake) {
        run->speaker.show_mistake(run->speaker.data, table);
        return;
    }
    if (!game_is_solvable(table->state, NULL)) {
        scene_say(table_scene(table), TONE_NOTE,
                  "It cannot be played out without giving away the other hand or the stock.");
        return;
    }
    show_exercise_mistake(table, &run->turn, run->right);
    table_return(table, "Back to your turn.");
}

static void taken_back(Table *table) {
    ExerciseRun *run = table->owner;
    tour_take_back(&run->tour);
    table_scene(table)->score = run->base.step->score;
    table_return(table, "Your last card is taken back.");
    exercise_play_on(table);
}

void exercise_open(ExerciseRun *run) {
    const Step *step = run->base.step;
    Exercise *exercise = &run->exercise;
    Scene *scene = table_scene(&run->table);
    exercise_deal_afresh(exercise, run->base.activity->tutor->random);
    tour_forget(&run->tour);
    run->base.branch = 0;
    run->turn = turn_opening(exercise);
    scene->score = step->score;
    table_open(&run->table, sizeof run->turn);
    /* A problem's goal is counted from where the learner takes over. */
    Viewpoint watching = run->table.viewpoint;
    watching.has_goal = watching.has_goal &&
                        !(exercise->concealment.hidden && exercise->opening.play.played >= SEATS);
    narrate_position(scene, watching, &exercise->dealt);
    if (exercise->source) {
        scene_say(scene, TONE_NOTE, "Source: %s", exercise->source);
    }
    say_task(scene, step);
    scene_add_event(scene, EVENT_BOARD, NULL);
    narrate_until(scene, watching, exercise->dealt, &exercise->opening.play);
    narrate_position(scene, run->table.viewpoint, &exercise->opening);
    say_task_after_play(scene, step);
    exercise_play_on(&run->table);
}

/* The verdict again, with the cause if the author's words stood in for it, and the tricks at stake.
 */
static void say_why(const ExerciseRun *run) {
    Scene *scene = table_scene(&run->table);
    const char *verdict = run->table.verdict;
    Explanation explanation;
    if (*verdict) {
        scene_say(scene, TONE_PLAIN, "%s", verdict);
    }
    const Turn *turn = &run->judged.turn;
    g_autofree char *cause = findings_prose(
        run->table.refused ? (Findings){0}
                           : turn_cause(run->solver, turn, run->judged.right, run->judged.card));
    if (!strstr(verdict, cause)) {
        scene_say(scene, TONE_PLAIN, "%s", cause);
    }
    if (*cause &&
        turn_explain(&explanation, run->solver, turn, run->judged.right, run->judged.card)) {
        say_findings(scene, TONE_PLAIN, tell_tricks(&explanation));
    } else if (!*verdict && !*cause) {
        say_findings(scene, TONE_PLAIN, ONLY(FINDING(NO_CARD_COULD_FAIL)));
    }
}

static bool sees_one_hand(const ExerciseRun *run) {
    const Viewpoint *viewpoint = &run->table.viewpoint;
    return !viewpoint->open && viewpoint->learner == 1U << play_turn(&run->turn.state.play);
}

static void act_beside_the_table(ExerciseRun *run, const Command *command) {
    Scene *scene = table_scene(&run->table);
    const bool going = run->base.state == STEP_GOING;
    if (command->kind == COMMAND_AGAIN) {
        exercise_open(run);
    } else if (command->kind == COMMAND_WHY && run->table.verdict) {
        say_why(run);
    } else if (going && command->kind == COMMAND_VALUES && run->base.activity->tutor->for_author) {
        narrate_values(scene, run->solver, &run->turn.state.play);
    } else if (going && command->kind == COMMAND_KNOW && exercise_is_proved(run->turn.exercise)) {
        /* Where the cards were to be counted, this does the counting. */
        if (!shows_what_is_out(run->turn.exercise)) {
            step_record(&run->base, OUTCOME_HINT, NULL, NO_CARD);
        }
        say_what_is_out(scene, &run->turn);
    } else if (going && command->kind == COMMAND_KNOW && sees_one_hand(run)) {
        if (!say_what_is_known(scene, &run->turn.state, play_turn(&run->turn.state.play))) {
            scene_decline(scene, command);
        }
    } else if (going && command->kind == COMMAND_SKIP) {
        stop(run, OUTCOME_SKIPPED);
        scene_say(scene, TONE_NOT_SOLVED, "You have skipped it.");
    } else {
        scene_decline(scene, command);
    }
}

static void exercise_send(StepRun *base, const Command *command) {
    ExerciseRun *run = (ExerciseRun *)base;
    if (command->kind == COMMAND_BRANCH && base->activity->tutor->for_author &&
        line_has_branches(run->exercise.line)) {
        jump_to_branch(run, command->text);
    } else if (run->quiz.open && command->kind != COMMAND_LAST) {
        line_answer_quiz(run, command);
    } else if (!table_send(&run->table, command)) {
        act_beside_the_table(run, command);
    }
    mark_long_line_by_card(run);
    update_offers(run);
}

static void exercise_clear(StepRun *base) {
    table_close(&((ExerciseRun *)base)->table);
    tour_clear(&((ExerciseRun *)base)->tour);
}

Viewpoint exercise_viewpoint(const Exercise *exercise) {
    const Seats hidden = exercise->concealment.hidden;
    return (Viewpoint){.learner = exercise->learner,
                       .faced = hidden ? ~hidden : 0,
                       .tracking = shows_what_is_out(exercise),
                       .goal = exercise->goal,
                       .has_goal = exercise->has_goal,
                       .open = exercise->open};
}

StepRun *exercise_start_with(StepRun base, Speaker speaker) {
    static const Referee referee = {judge,        exercise_play_on, give_hint,
                                    show_mistake, taken_back,       true};
    ExerciseRun *run = step_new(base, sizeof *run, exercise_send, exercise_clear);
    run->solver = base.activity->tutor->solver;
    run->speaker = speaker;
    run->exercise = base.step->exercise;
    run->exercise.own_principles = library_own_principles(base.activity->tutor->library);
    run->tour = tour_new(&run->table, &run->turn);
    run->table = (Table){.activity = base.activity,
                         .referee = &referee,
                         .owner = run,
                         .viewpoint = exercise_viewpoint(&base.step->exercise),
                         .state = &run->turn.state};
    exercise_open(run);
    update_offers(run);
    return &run->base;
}

StepRun *exercise_start(StepRun base) {
    return exercise_start_with(base, (Speaker){0});
}
