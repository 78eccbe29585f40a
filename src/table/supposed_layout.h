/* Playing out the latest mistake in supposed hands, so that no hidden card is given away. */
#pragma once

#include "table/table.h"

static inline Viewpoint supposing(Viewpoint viewpoint) {
    viewpoint.caption = "What if";
    viewpoint.supposed = true;
    viewpoint.tracking = false;
    return viewpoint;
}

/* Shows `layout`, and the trick that the mistake leads to with best play. */
void show_supposed_trick(const Table *table, const Play *layout);

/* Finds a layout that fits what the learner has seen, if possible one where a `right` card takes
 * more tricks, and shows that. */
void show_hidden_mistake(const Table *table, CardSet right);
