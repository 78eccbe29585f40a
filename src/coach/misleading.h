/* Cards that tell partner something that is far from true. */
#pragma once

#include "findings/finding.h"
#include "knowledge/view.h"

/* What partner will take `card` for, with its principle; NO_FINDING if it does not mislead. */
Finding false_message(const View *view, Card card);

/* The same for a card that misleads only because `usual`, the book's card, was there to play. */
Finding needless_message(const View *view, Card usual, Card card);
