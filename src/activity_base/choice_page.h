/* A menu that an activity opens above itself, and whose answer it reads when it is entered again.
 */
#pragma once

#include "activity_base/activity.h"

enum { NOTHING_CHOSEN = -1 };

/* Add the options to its scene. `chosen` is NOTHING_CHOSEN unless one is taken. */
Activity *choice_page(const Tutor *tutor, const char *title, int *chosen);
