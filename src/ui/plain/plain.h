/* The front end for screen readers and scripts: lines of text in, lines of text out. */
#pragma once

#include <stdio.h>

#include "app/activity_stack.h"

/* Runs until the learner leaves or the input ends. */
void plain_run(App *app, FILE *in, FILE *out);
