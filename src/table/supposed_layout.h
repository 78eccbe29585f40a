/* Playing out the latest mistake in supposed hands, so that no hidden card is given away. */
#pragma once

#include "coach/judgement.h"
#include "table/table.h"

static inline Viewpoint supposing(Viewpoint viewpoint) {
    viewpoint.caption = "What if";
    viewpoint.supposed = true;
    viewpoint.tracking = false;
    return viewpoint;
}

/* Shows the layout that the coach's reason rests on, and returns to the real table. */
void show_judged_mistake(Table *table, const Outlook *outlook, const Judgement *judgement);

/* Finds a layout that fits what the learner has seen, if possible one where a `right` card takes
 * more tricks, and shows that. */
void show_hidden_mistake(const Table *table, CardSet right);
