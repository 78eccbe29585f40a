/* Asks for a name, and writes a new file. */
#pragma once

#include "activity_base/activity.h"

/* Takes over `text`. `ending` is added to a name that has none. `note` may be NULL. */
Activity *save_page(const Tutor *tutor, const char *title, char *text, const char *ending,
                    const char *note);
