/* A tutor to test with: the shipped library, and progress that is kept in memory. */
#pragma once

#include "activity_base/activity.h"
#include "app/activity_stack.h"
#include "support/check.h"

/* The same each time, until reset_tutor gives it an empty store. */
const Tutor *test_tutor(void);
int reset_tutor(void **state);

#define tutor_test(name) cmocka_unit_test_setup(name, reset_tutor)

/* Each result lasts until the next call of the same function. */
const Document *document_of(const char *xml);
const char *faults_of(const char *xml);

/* Runs a lesson or puzzles in plain mode with these lines of input, and returns what is printed. */
const char *run_document(const Document *document, const char *input);
const char *run_activity(Activity *activity, const char *input);

/* The same for a lesson that is made of `steps`. */
const char *run_steps(const char *steps, const char *input);

Activity *activity_of(const Document *document);

/* The faults, a line each, for the caller to free. */
char *faults_text(const GPtrArray *faults);

/* Each marks lessons as done. */
void finish_lesson(const char *id);
void finish_lessons_before(const char *id);
