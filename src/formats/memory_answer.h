/* A typed answer to a memory question. */
#pragma once

#include "drills/memory_question.h"
#include "scene/keypad.h"
#include "text/input_fault.h"

/* In the form of the question's own answer. Ranks alone will do when it is about one suit. */
bool typed_answer(const Question *question, const char *typed, uint64_t *answer, GError **error);

/* How to type one, such as "yes or no". */
const char *answer_help(const Question *question);
Keypad answer_keypad(const Question *question);
