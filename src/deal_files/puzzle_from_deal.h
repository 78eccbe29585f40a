/* Turning bare deals into puzzles, each with an id of its own and the solver's value for a goal. */
#pragma once

#include "formats/position_callbacks.h"

/* The title of a puzzle that came from a numbered board, before the number. */
#define BOARD_TITLE "Board "

typedef struct {
    GHashTable *ids; /* those given out, each with the last number put after it */
    int count;
} PuzzleNames;

PuzzleNames puzzle_names_new(void);
void puzzle_names_clear(PuzzleNames *names);

/* Appends a <puzzle>. A deal that was played to the end becomes the deal as dealt. */
void write_deal_as_puzzle(GString *out, PuzzleNames *names, Solver *solver,
                          const FoundPosition *found);
