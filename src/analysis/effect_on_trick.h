/* What one card does, as far as the rules alone can say. */
#pragma once

#include "findings/finding.h"
#include "knowledge/view.h"

/* The rule that `card` would break. It tells nothing of a hand that is not the player's own, and
 * says that a card has gone only if it may `remind`. */
Finding broken_rule(const Play *play, Card card, bool remind);

/* What `card` does in this trick, as far as its player can see. */
Finding card_effect(const View *view, Card card);

/* Who won a finished trick, and with what. */
Finding trick_result(const Trick *trick);
