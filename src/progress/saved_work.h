/* What the learner can come back to: places in lessons, and games. */
#pragma once

#include "progress/store.h"

/* The step at which `lesson` resumes; NULL to start it afresh. The caller frees what it gets. */
void store_set_place(Store *store, const char *lesson, const char *step);
char *store_place(Store *store, const char *lesson);

/* The unfinished lesson that was open most recently, or NULL. The caller frees it. */
char *store_last_lesson(Store *store);

/* Text kept under a name, such as a game in progress; NULL is none. The caller frees it. */
void store_save(Store *store, const char *name, const char *text);
char *store_saved(Store *store, const char *name);

/* For a text that another window may also have open. `known` is what this one last read or wrote
 * under the name, and nothing else is ever replaced. */
void store_replace(Store *store, const char *name, const char *known, const char *text);
bool store_changed_elsewhere(Store *store, const char *name, const char *known);

/* The texts whose names begin with `prefix`, the latest first. The caller frees the array. */
GPtrArray *store_all_saved(Store *store, const char *prefix);
