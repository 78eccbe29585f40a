/* The four-handed search: can the mover's side take the tricks it needs? search.c is compiled once
 * for any processor and, on x86-64, once more for those with AVX2 and BMI2. */
#pragma once

#include "rules/play.h"
#include "solver/effort.h"
#include "solver/table.h"

typedef struct {
    Table table;
    Effort effort;
} Search;

/* Meaningless if `search->effort.stopped` is set afterwards. `need` is from 1 to the tricks left.
 */
typedef Proof SearchFunction(Search *search, const Position *position);

SearchFunction search_portable;
SearchFunction search_avx2;

/* The fastest of the two that this processor can run. */
SearchFunction *search_for_this_processor(void);

Position position_from_play(const Play *play, int need);
