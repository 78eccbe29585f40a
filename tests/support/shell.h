/* The real program, run by the shell in a scratch folder. */
#pragma once

#include "support/check.h"

extern const char *folder;

/* What the latest command printed. */
extern char *out;
extern char *err;

/* Runs a command in `folder`, where `whist` is the program and keeps its files, and returns its
 * status. */
int run(const char *command);

/* A test that starts with an empty folder. */
int new_folder(void **state);
#define shell_test(name) cmocka_unit_test_setup(name, new_folder)

/* The path of a file in `folder`. It lasts until the program ends. */
const char *in_folder(const char *name);
