/* The memory questions and quizzes that come between the cards of a line. */
#include "progress/review_schedule.h"
#include "steps/exercise_run.h"

bool line_ask_recall(ExerciseRun *run) {
    Turn *turn = &run->turn;
    OpenQuestion *asked = &run->table.asked;
    *asked = question_to_ask(run->base.activity, line_item(turn)->recall, &turn->state.play);
    if (turn_recall(turn, level_at(asked->step), run->base.activity->tutor->random,
                    &asked->question)) {
        ask_memory(asked);
    } else {
        scene_say(table_scene(&run->table), TONE_NOTE,
                  "A memory question was due here, but these cards leave nothing to ask.");
    }
    turn->next++;
    return asked->open;
}

void line_ask_quiz(ExerciseRun *run) {
    Scene *scene = table_scene(&run->table);
    const LineItem *item = line_item(&run->turn);
    scene_say(scene, TONE_QUESTION, "%s", item->text);
    run->quiz = ask_choice(scene, &item->quiz, scene->events->len - 1);
    run->quiz_helped = false;
    run->turn.next++;
}

void line_close_quiz(ExerciseRun *run) {
    Scene *scene = table_scene(&run->table);
    run->quiz.open = false;
    scene->question = 0;
    g_array_set_size(scene->options, 0);
}

void line_answer_quiz(ExerciseRun *run, const Command *command) {
    Outcome outcome = OUTCOME_HINT;
    if (!ask_choice_send(&run->quiz, command, &outcome)) {
        return;
    }
    /* Only the question is skipped, and the exercise goes on. */
    if (outcome != OUTCOME_RIGHT || !run->quiz_helped) {
        step_record(&run->base, outcome == OUTCOME_SKIPPED ? OUTCOME_HINT : outcome,
                    run->quiz.quiz->principle, NO_CARD);
    }
    run->quiz_helped = true;
    if (!run->quiz.open) {
        line_close_quiz(run);
        exercise_play_on(&run->table);
    }
}
