/* Playing out a card in hands that are only supposed, so that no hidden card is given away. */
#pragma once

#include "tutor/activity.h"
#include "tutor/narrate.h"

/* Shows `layout` with its hands open, and the trick that `card` leads to with best play. */
void show_supposed_trick(Scene *scene, Solver *solver, const Exercise *table, const Play *layout,
                         Card card);

/* Shows what `mistake` can lead to in an exercise with hidden hands and no stock: in a layout that
 * fits what the learner has seen, and if possible one where a `right` card takes more tricks. */
void show_hidden_mistake(const Tutor *tutor, Scene *scene, const Exercise *exercise,
                         const Play *play, Card mistake, CardSet right);
