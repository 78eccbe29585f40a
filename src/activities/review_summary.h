/* The first page of a review: what to take from the deal, and which cards mattered. */
#pragma once

#include "activity_base/activity.h"
#include "analysis/deal_review.h"

void say_review_summary(Activity *activity, const Review *review, const GameState *played,
                        Seat seat);

/* The lesson that teaches a fault, or NULL. */
const LessonEntry *lesson_for(const Library *library, CauseTopic topic);

static inline int moment_trick(const Moment *moment, const GameState *played) {
    return play_trick_number(&played->play, moment->played);
}
