/* The four-handed search: can the mover's side take the tricks it needs? search.c is compiled once
 * for any processor and, on x86-64, once more for those with AVX2 and BMI2. */
#pragma once

#include "rules/play.h"
#include "solver/corrections.h"
#include "solver/effort.h"
#include "solver/table.h"

typedef struct {
    Table table;
    Effort effort;
    Corrections corrections;
} Search;

/* A position, and how far its trick has gone. */
typedef struct {
    Position position;
    Stage stage;
    Place place; /* to play */
} Question;

/* Whether the side to play gets what it needs. Meaningless if the effort is stopped afterwards. */
typedef bool SearchFunction(Search *search, const Question *question);

SearchFunction search_portable;
SearchFunction search_avx2;

/* The fastest of the two that this processor can run. */
SearchFunction *search_for_this_processor(void);

/* `need` is for the side to play, from 1 to the tricks left. */
Question question_from_play(const Play *play, int need);
