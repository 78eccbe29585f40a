/* A player who goes by what a game's scene has shown, and who may have one bad habit. */
#pragma once

#include "app/activity_stack.h"
#include "base/random.h"
#include "knowledge/view.h"

/* South's, in a four-handed deal with no card taken back. */
View view_of_scene(const Scene *scene);

typedef struct {
    const char *habit;
    Card (*card)(const View *view); /* NO_CARD where the habit has no say */
} BadHabit;

/* A NULL habit ends them. */
extern const BadHabit bad_habits[];

/* Plays one deal by the book, but for `bad` and, unless `random` is NULL, one card in twenty that
 * is drawn by lot. It insists on a card that is stopped. */
void play_deal_with_habit(App *app, const BadHabit *bad, Random *random);
