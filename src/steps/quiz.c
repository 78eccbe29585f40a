/* A question with numbered choices. */
#include "steps/step_kinds.h"

typedef struct {
    StepRun base;
    guint hints_given;
    const char *reason;
} QuizRun;

static const Choice *choice_at(const QuizRun *run, guint index) {
    return &g_array_index(run->base.step->quiz.choices, Choice, index);
}

static void answer(QuizRun *run, guint index) {
    Scene *scene = &run->base.activity->scene;
    const Choice *choice = choice_at(run, index);
    step_record(&run->base, choice->right ? OUTCOME_SOLVED : OUTCOME_MISTAKE, NULL, NO_CARD);
    run->reason = choice->why     ? choice->why
                  : choice->right ? "That is the right answer."
                                  : "That is not it: try another.";
    scene_say(scene, choice->right ? TONE_GOOD : TONE_MISTAKE, "%s", run->reason);
    scene_option(scene, index)->right = choice->right;
    scene_option(scene, index)->wrong = !choice->right;
    if (choice->right) {
        run->base.state = STEP_PASSED;
        scene->prompt = PROMPT_CONTINUE;
        scene->offered = 0;
    }
}

static void give_answer(QuizRun *run) {
    guint index = 0;
    while (!choice_at(run, index)->right) {
        index++;
    }
    scene_say(&run->base.activity->scene, TONE_HINT, "The answer is number %u.", index + 1);
}

/* After the author's hints, each rules out a wrong choice. */
static void give_hint(QuizRun *run) {
    Scene *scene = &run->base.activity->scene;
    const GArray *hints = run->base.step->quiz.hints;
    if (run->hints_given < hints->len) {
        scene_say(scene, TONE_HINT, "%s", g_array_index(hints, const char *, run->hints_given++));
        return;
    }
    for (guint i = 0; i < scene->options->len; i++) {
        if (!choice_at(run, i)->right && !scene_option(scene, i)->wrong) {
            scene_option(scene, i)->wrong = true;
            scene_say(scene, TONE_HINT, "It is not number %u.", i + 1);
            return;
        }
    }
    give_answer(run);
}

static void quiz_send(StepRun *base, const Command *command) {
    QuizRun *run = (QuizRun *)base;
    Scene *scene = &base->activity->scene;
    const bool going = base->state == STEP_GOING;
    if (going && command->kind == COMMAND_CHOOSE) {
        answer(run, (guint)command->choice);
    } else if (going && (command->kind == COMMAND_HINT || command->kind == COMMAND_SHOW)) {
        step_record(base, OUTCOME_HINT, NULL, NO_CARD);
        (command->kind == COMMAND_HINT ? give_hint : give_answer)(run);
    } else if (going && command->kind == COMMAND_SKIP) {
        step_record(base, OUTCOME_SKIPPED, NULL, NO_CARD);
        base->state = STEP_FAILED;
        scene->prompt = PROMPT_CONTINUE;
        scene->offered = 0;
        scene_say(scene, TONE_NOTE, "You have skipped this question.");
    } else if (command->kind == COMMAND_WHY && run->reason) {
        scene_say(scene, TONE_PLAIN, "%s", run->reason);
    } else {
        scene_decline(scene, command);
    }
}

static Board quiz_board(const Quiz *quiz) {
    Board board = {
        .shown = quiz->layout.given != 0,
        .open = quiz->layout.given != 1U << SOUTH,
        .present = quiz->layout.given,
        .visible = quiz->layout.given,
        .home = SOUTH,
        .turn = NO_SEAT,
        .has_trump = quiz->has_trump,
        .trump = quiz->trump,
    };
    FOR_EACH_SEAT (seat) {
        board.hands[seat] = quiz->layout.hands[seat];
        board.lengths[seat] = cards_count(board.hands[seat]);
    }
    return board;
}

StepRun *quiz_start(StepRun base) {
    QuizRun *run = step_new(base, sizeof *run, quiz_send, NULL);
    Scene *scene = &base.activity->scene;
    scene->board = quiz_board(&base.step->quiz);
    scene_say(scene, TONE_PLAIN, "%s", base.step->text);
    if (scene->board.shown || scene->score.shown) {
        scene_add_event(scene, EVENT_BOARD, NULL);
    }
    FOR_EACH_ELEMENT (const Choice, choice, base.step->quiz.choices) {
        scene_add_option(scene, choice->text, NULL);
    }
    scene->prompt = PROMPT_CHOICE;
    scene->offered = offer(COMMAND_HINT) | offer(COMMAND_SKIP);
    return &run->base;
}
