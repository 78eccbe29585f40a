/* The names and PINs of a class, which are kept in a file from one meeting to the next. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { MOST_NAMES = 200, MOST_NAME_LETTERS = 24, LEAST_PIN_FIGURES = 4, MOST_PIN_FIGURES = 8 };

typedef struct Roster Roster;

/* A missing file is an empty roster. NULL if it cannot be read. */
Roster *roster_open(const char *path, GError **error);
void roster_free(Roster *roster);

/* A typed name without its spare spaces and unseen characters, or NULL if it is none. And the form
 * in which names are compared. The caller frees each. */
char *name_tidied(const char *typed, GError **error);
char *name_folded(const char *name);

bool pin_is_well_formed(const char *pin, GError **error);

/* The name as it was first given, in any case. NULL if it is not on the roster. */
const char *roster_find(const Roster *roster, const char *name);

/* The caller frees the array. */
GPtrArray *roster_names(const Roster *roster);

/* These take a name from roster_find. A pupil with no PIN chooses one on joining. */
bool roster_has_pin(const Roster *roster, const char *name);
bool roster_pin_is(const Roster *roster, const char *name, const char *pin);

/* Each changes the file, or else nothing. The first adds the name if it is new; `pin` may be NULL.
 */
bool roster_set_pin(Roster *roster, const char *name, const char *pin, GError **error);
bool roster_remove(Roster *roster, const char *name, GError **error);
