/* Runs a file while its author edits it: each save reloads it, on the same step, with its faults.
 */
#pragma once

#include "tutor/activity.h"

/* `tutor` should be an author's, with a store that keeps nothing. */
Activity *watch_activity(const Tutor *tutor, const char *path);
