/* Runs a file while its author edits it. Each save reloads it on the same step. */
#pragma once

#include "activity_base/activity.h"

/* `tutor` should be an author's, with a store that keeps nothing. */
Activity *watch_activity(const Tutor *tutor, const char *path);
