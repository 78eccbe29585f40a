/* Takes the learner through the branches of a line: each of the other side's cards in turn, and
 * back from a mistake that has been followed. */
#pragma once

#include "content/judge.h"
#include "table/table.h"

typedef struct {
    Table *table;
    Turn *turn;
    GArray *waiting; /* the points to come back to, the latest last */
} BranchTour;

BranchTour tour_new(Table *table, Turn *turn);
void tour_clear(BranchTour *tour);

/* Before a scripted card: its branches are to be met later. */
void tour_note_branches(BranchTour *tour);

/* As the table is about to play the learner's wrong card. False if that has no branch. */
bool tour_follow_mistake(BranchTour *tour, Card card);

/* Drops what has been noted since the table's latest card of the learner's, or everything. */
void tour_take_back(BranchTour *tour);
void tour_forget(BranchTour *tour);

/* At the end of a path. False if there is nowhere to go back to. */
bool tour_go_back(BranchTour *tour);

/* A branch, and the turn at which it parts from its line. */
typedef struct {
    Turn turn;
    const Branch *branch;
} Fork;

/* All that can be reached, in the order of the file. The caller frees the array. */
GArray *forks_of(const Exercise *exercise, Solver *solver);
