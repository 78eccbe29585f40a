/* A placement test: a lesson, taken at one sitting, whose steps stand in for other lessons. */
#pragma once

#include "course/mark_book.h"

bool is_placement(const Document *lesson);

/* An adaptive test has become too hard by the end of this step. */
bool is_out_of_depth(const MarkBook *book, guint step);

/* Marks as done each lesson whose steps all had full marks, and says what comes next. */
void place_learner(Activity *activity, const MarkBook *book);
