/* A running exercise, as its parts share it. */
#pragma once

#include "steps/branch_tour.h"
#include "steps/step_kinds.h"
#include "table/ask_choice.h"

typedef struct {
    StepRun base;
    Table table;
    Solver *solver;
    Speaker speaker;
    Exercise exercise; /* the step's, as it was dealt this time */
    Turn turn;
    BranchTour tour;
    OpenChoice quiz;
    bool quiz_helped;
    CardSet right;
    uint64_t passed; /* a bit for each question of the line */
    uint64_t slipped;
    bool knows_of_insisting;
    struct {
        Turn turn;
        CardSet right;
        Card card;
    } judged; /* last, for `why` */
} ExerciseRun;

/* Sets it out from the beginning; and does what is due, until the learner must choose. */
void exercise_open(ExerciseRun *run);
void exercise_play_on(Table *table);

/* Each is for the question that is due in the line. False if there is nothing to ask. */
bool line_ask_recall(ExerciseRun *run);
void line_ask_quiz(ExerciseRun *run);

void line_answer_quiz(ExerciseRun *run, const Command *command);
void line_close_quiz(ExerciseRun *run);

/* To the branch of that number, or else the next, and after the last to the beginning. */
void jump_to_branch(ExerciseRun *run, const char *number_text);
