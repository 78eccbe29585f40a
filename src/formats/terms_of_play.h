/* Sides and aims that are not Whist's, as lines and XML write them: `alone=S`, `misere=S`,
 * `partners=SW` and `wins=low`. */
#pragma once

#include <glib.h>

#include "cards/names.h"
#include "rules/play.h"

/* All zero, they are the ordinary ones. */
typedef struct {
    Seats side; /* the one or two who play against the rest */
    bool misere;
    bool low_wins;
} TermsOfPlay;

/* NULL ends the list. */
extern const char *const names_of_terms[];

/* `name` is one of those. */
bool terms_of_play_read(const char *name, const char *value, TermsOfPlay *terms, GError **error);

/* For a play that has not begun. */
bool terms_of_play_apply(TermsOfPlay terms, Play *play, GError **error);

/* The one term that `play` has. Its name is NULL if it is ordinary. */
typedef struct {
    const char *name;
    Name value;
} WrittenTerm;

WrittenTerm written_term(const Play *play);

#define ONLY_FOR_WHIST                                                                             \
    "this takes only ordinary Whist, not alone, misere, partners or wins: use `whist puzzle`, "    \
    "`solve` or `explain` for those"
