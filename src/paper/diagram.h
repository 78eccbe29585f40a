/* Hands and tricks, as books print them. */
#pragma once

#include <glib.h>

#include "rules/play.h"

/* The `shown` hands round a table, with any trick in progress on it; or one hand alone. */
void html_diagram(GString *out, const CardSet hands[SEATS], Seats shown, const Trick *trick);

/* A row for each trick that has been played or begun. Nothing if there is none. */
void html_tricks(GString *out, const Play *play);

/* "Which card does South play, and why?", with room to answer. */
void html_ask_for_card(GString *out, const Play *play, bool is_learners);

/* The seats that were dealt cards. */
Seats seats_dealt(const Play *play);

/* "Hearts are trumps. East turned up H4." `turn_up` may be NO_CARD. The caller frees the prose. */
char *trumps_prose(Suit trump, Seat dealer, Card turn_up);
