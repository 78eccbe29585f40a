/* A question with numbered choices. */
#include "steps/step_kinds.h"
#include "table/ask_choice.h"

typedef struct {
    StepRun base;
    OpenChoice asked;
} QuizRun;

static void quiz_send(StepRun *base, const Command *command) {
    QuizRun *run = (QuizRun *)base;
    const char *principle = base->step->quiz.principle;
    Outcome outcome = OUTCOME_HINT;
    if (!ask_choice_send(&run->asked, command, &outcome)) {
        return;
    }
    if (outcome != OUTCOME_RIGHT || (principle && !base->aided)) {
        step_record(base, outcome, principle, NO_CARD);
    }
    if (outcome == OUTCOME_RIGHT) {
        step_record(base, OUTCOME_SOLVED, NULL, NO_CARD);
    }
    if (!run->asked.open) {
        base->state = outcome == OUTCOME_RIGHT ? STEP_PASSED : STEP_FAILED;
        base->activity->scene.prompt = PROMPT_CONTINUE;
        base->activity->scene.offered = 0;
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
    const guint question = scene->events->len;
    scene_say(scene, TONE_PLAIN, "%s", base.step->text);
    if (scene->board.shown || scene->score.shown) {
        scene_add_event(scene, EVENT_BOARD, NULL);
    }
    run->asked = ask_choice(scene, &base.step->quiz, question);
    return &run->base;
}
