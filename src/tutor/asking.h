/* A memory question while it is being answered: in a drill, a lesson's line or a game. */
#pragma once

#include "coach/question.h"
#include "tutor/activity.h"

typedef struct {
    Activity *activity;
    Question question;
    Play play; /* that the learner has watched */
    int step;  /* the level, in quarter steps; the answer moves it */
    bool open;
    bool tried;
    bool helped;
    bool right; /* at the first try, unaided */
} Asking;

/* Fill in the fields down to `step` first. */
void asking_start(Asking *asking);

/* Asks about `view` at the learner's own level. False, with nothing said, if there is nothing to
 * ask. */
bool asking_start_about(Asking *asking, Activity *activity, DrillKind kind, CardSet suits,
                        const Play *play, const View *view);

/* Clears `open` once the question is answered or skipped. False if the command is not for it. */
bool asking_send(Asking *asking, const Command *command);
