/* The four-handed search: can the mover's side take the tricks it needs? Each search is compiled
 * once for any processor and, on x86-64, once more for those with AVX2 and BMI2. */
#pragma once

#include "rules/play.h"
#include "solver/node_budget.h"
#include "solver/order_corrections.h"
#include "solver/transposition_table.h"

enum { MISERE_TABLE_BITS = 19 };

/* Whole positions in relative ranks, each with its answer. It is emptied by starting a new age. */
typedef struct {
    struct {
        uint64_t side, late, age;
    } entries[1 << MISERE_TABLE_BITS];
    uint64_t age;
} MisereTable;

typedef struct {
    Transpositions table;
    NodeBudget budget;
    Corrections corrections;
    MisereTable *misere_table;
} Search;

/* Where a search starts: a position, and how far its trick has gone. */
typedef struct {
    Position position;
    Stage stage;
    Place place;   /* to play */
    unsigned side; /* a bit for each Place on the leader's side */
} SearchRoot;

/* `made` is for the side to play. Meaningless if the budget is stopped afterwards. */
typedef Proof SearchFunction(Search *search, const SearchRoot *root);

SearchFunction search_portable;
SearchFunction search_avx2;

/* The same for sides that do not take turns. */
SearchFunction sides_search_portable;
SearchFunction sides_search_avx2;

/* Whether the side to play gets its way in a misère. */
SearchFunction misere_search_portable;
SearchFunction misere_search_avx2;

typedef struct {
    SearchFunction *partnerships;
    SearchFunction *any_sides;
    SearchFunction *misere;
} Searches;

/* The fastest that this processor can run, unless `portable`. */
Searches searches_for_this_processor(bool portable);

/* `need` is for the side to play, from 1 to the tricks left. */
SearchRoot search_root(const Play *play, int need);
