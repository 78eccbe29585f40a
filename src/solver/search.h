/* The four-handed search: can the mover's side take the tricks it needs? search.c is compiled once
 * for any processor and, on x86-64, once more for those with AVX2 and BMI2. */
#pragma once

#include "rules/play.h"
#include "solver/node_budget.h"
#include "solver/order_corrections.h"
#include "solver/transposition_table.h"

typedef struct {
    Transpositions table;
    NodeBudget budget;
    Corrections corrections;
} Search;

/* Where a search starts: a position, and how far its trick has gone. */
typedef struct {
    Position position;
    Stage stage;
    Place place; /* to play */
} SearchRoot;

/* `made` is for the side to play. Meaningless if the budget is stopped afterwards. */
typedef Proof SearchFunction(Search *search, const SearchRoot *root);

SearchFunction search_portable;
SearchFunction search_avx2;

/* The fastest of the two that this processor can run. */
SearchFunction *search_for_this_processor(void);

/* `need` is for the side to play, from 1 to the tricks left. */
SearchRoot search_root(const Play *play, int need);
