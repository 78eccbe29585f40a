/* Which hands are hidden, and the facts about them, as they are written: `hide=EW E:C=0`. */
#pragma once

#include <glib.h>

#include "knowledge/hand_fact.h"
#include "rules/play.h"

/* Facts have a colon, which no card or setting has. */
bool looks_like_fact(const char *word);

/* Adds those in `text`, which spaces or commas separate. */
bool facts_read(const char *text, Concealment *concealment, GError **error);

/* It is true of the hand that its seat was dealt. */
bool check_fact(HandFact fact, CardSet dealt, GError **error);

/* Two or three of four hands are hidden, not that of `viewer`, and the facts are true of `play`.
 * Nothing hidden and no facts will also do. */
bool concealment_check(const Concealment *concealment, const Play *play, Seat viewer,
                       GError **error);

/* The hands are short enough for the search for sure tricks. */
bool sure_search_check(const Play *play, GError **error);

/* "E:C=0 W:SK"; and " hide=EW E:C=0 W:SK", or nothing if no hand is hidden. The caller frees each.
 */
char *facts_text(const Concealment *concealment);
char *concealment_text(const Concealment *concealment);
