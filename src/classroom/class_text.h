/* The class report in words, for the screen and as CSV. Each text is prose, for the caller to free.
 */
#pragma once

#include <stdio.h>

#include "classroom/gradebook.h"
#include "text/render_notation.h"

/* A table has so many exercises, to fit 80 columns or a page. */
enum { TASKS_IN_A_TABLE = 8, HARDEST_SHOWN = 5 };

#define CLASS_LEGEND                                                                               \
    "\"ok\" is solved unaided, and \"-\" not tried. A card is the first wrong one played. "        \
    "\"wrong\" is a wrong answer to a question, and \"hint\" a hint taken. A star means not "      \
    "solved yet."

char *record_cell(Record record);

/* How many solved it, and who played which wrong card. */
char *task_summary(const Gradebook *book, const Task *task);

/* How often it went wrong, and for whom. NULL if it never did. */
char *principle_summary(const Gradebook *book, const Task *principle);

void class_print(FILE *out, const Gradebook *book, Notation notation);
void class_print_csv(FILE *out, const Gradebook *book);
