/* A command that answers each line of its input with one line, before it reads the next. */
#pragma once

#include "cli/subcommand.h"

/* Prints the answer, or fails and prints nothing. */
typedef bool LineAnswer(const char *line, void *data, GError **error);

/* Reads the file that is the first argument, or else standard input. A bad line gets a fault, and
 * `error` for an answer. */
ExitStatus answer_each_line(const Invocation *invocation, LineAnswer *answer, void *data);

/* For the caller to free: in the notation that was asked for, or else in letters. */
char *answer_text(const Invocation *invocation, Findings findings);

/* With the seed that was given, or else a fixed one. The caller frees its pool. */
Forecaster answer_forecaster(const Invocation *invocation);
