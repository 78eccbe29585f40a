/* Questions on the cards that have been played. Each is made from a view, so its answer needs no
 * card that the learner could not have seen. */
#pragma once

#include "drills/question.h"

/* For a view between tricks or within one. `suits` is whole suits to choose among. False if this
 * kind has nothing to ask here. */
bool question_about(DrillKind kind, const View *view, int level, CardSet suits, Random *random,
                    Question *question);

/* The same, but at the nearest level that has something to ask. With a NULL `random` it gives only
 * a question that it is sure to find with any other. */
bool question_near_level(DrillKind kind, const View *view, int level, CardSet suits, Random *random,
                         Question *question);

/* The one plainest question of its kind, about that suit or that card, so that an author can put it
 * in other words. False if there is nothing to ask. */
bool question_as_set(DrillKind kind, const View *view, Suit suit, Card card, Question *question);
