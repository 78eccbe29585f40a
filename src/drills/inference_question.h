/* Questions on what the play has shown of the hidden hands. */
#pragma once

#include "drills/question.h"

/* The lower levels ask what is certain, and the higher also what the book makes all but certain.
 * False if there is nothing to ask. */
bool question_of_inference(const View *view, int level, Random *random, Question *question);
