/* What the fuzz targets share. Each defines libFuzzer's entry, and aborts if a property fails. */
#pragma once

#include "activity_base/activity.h"
#include "app/activity_stack.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as a string, up to its first NUL. The caller frees it. */
char *fuzz_text(const uint8_t *data, size_t size);

/* The input in a file, which is the same each time. */
const char *fuzz_file(const uint8_t *data, size_t size);

/* A tutor with the shipped library, no progress, and a forecaster that thinks very little. */
const Tutor *fuzz_tutor(void);

/* Sends a command for each two bytes, draws each scene on a terminal that goes nowhere, and frees
 * the activity. */
void fuzz_drive(Activity *activity, const uint8_t *data, size_t size);

/* No text from a user may command a terminal. */
void fuzz_check_safe(const char *prose);
void fuzz_check_faults(const GPtrArray *faults);
