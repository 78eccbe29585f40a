/* Asks for the name of a file, and does something with it. */
#pragma once

#include "activity_base/activity.h"

/* Says how it went. False to ask for another name. */
typedef bool FileAction(Activity *page, const char *path, const char *text);

/* Takes over `text`, which is for the action and may be NULL. `ending` is added to a name that has
 * none. */
Activity *file_name_page(const Tutor *tutor, const char *title, const char *question,
                         const char *ending, FileAction *action, char *text);
