/* What an exercise says for itself: its task, its moral, and a mistake played out. */
#pragma once

#include "content/judge.h"
#include "table/table.h"

/* In an ending with hidden hands there was nothing to remember, so the learner is told. */
static inline bool shows_what_is_out(const Exercise *exercise) {
    return exercise->concealment.hidden && play_dealt_cards(&exercise->dealt.play) != WHOLE_PACK;
}

/* Before the cards that it opens with, and after them. */
void say_task(Scene *scene, const Step *step);
void say_task_after_play(Scene *scene, const Step *step);

/* For one that is solved, and has no moral of the author's. */
Findings tell_solution(Solver *solver, const Turn *end);

/* In a problem: the hidden hands as they turned out; and all that is known of them. */
void reveal_hidden_hands(Scene *scene, const Turn *end);
void say_what_is_out(Scene *scene, const Turn *turn);

/* Plays out the table's latest mistake, with open hands or in a layout where it fails. */
void show_exercise_mistake(const Table *table, const Turn *turn, CardSet right);

/* That the goal has been made, or lost. */
Finding tell_goal(const Exercise *exercise, bool made);
