/* The full-screen front end. */
#pragma once

#include "app/activity_stack.h"

/* Runs until the learner leaves. False, with nothing done, if the terminal cannot show a screen. */
bool screen_run(App *app);
