/* A memory question while it is being answered: in a drill, a lesson's line or a game. */
#pragma once

#include "activity_base/activity.h"
#include "drills/memory_question.h"

typedef struct {
    Activity *activity;
    Question question;
    Play play; /* that the learner has watched */
    int step;  /* the level, in quarter steps; the answer moves it */
    bool open;
    bool tried;
    bool helped;
    bool right; /* at the first try, unaided */
} OpenQuestion;

/* Fill in the fields down to `step` first. */
void ask_memory(OpenQuestion *asked);

/* All but the question, at the learner's level for that kind. */
OpenQuestion question_to_ask(Activity *activity, DrillKind kind, const Play *play);

/* Asks about `view` at the learner's level. False, in silence, if there is nothing to ask. */
bool ask_memory_about(OpenQuestion *asked, Activity *activity, DrillKind kind, CardSet suits,
                      const Play *play, const View *view);

/* Clears `open` once the question is answered or skipped. False if the command is not for it. */
bool ask_memory_send(OpenQuestion *asked, const Command *command);
