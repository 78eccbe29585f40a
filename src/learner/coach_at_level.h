/* The coach as a learner on the course has it: it faults only what has been taught, in words that
 * have been met. Off the course, each of these gives what the coach itself does. */
#pragma once

#include "coach/judgement.h"
#include "learner/learner.h"

typedef struct {
    Judgement judgement;
    const char *habit;         /* that the card goes against, or NULL */
    bool is_new;               /* it is a fault, but of a kind that has not been taught */
    bool is_exception;         /* to a habit that has been */
    const LessonEntry *lesson; /* that teaches it, if it is new; may be NULL */
} FairJudgement;

/* Quick, as the judgement has no reason yet. */
FairJudgement grade_for_learner(const Learner *learner, const View *view, const Forecast *forecast,
                                Card card);
FairJudgement judge_for_learner(const Learner *learner, const Outlook *outlook, Card card);

/* It has no findings if there is nothing that the learner could follow. */
Findings tell_learner(const Learner *learner, const Outlook *outlook, const FairJudgement *judged);

/* What would go wrong after `card`; nothing unless it is a mistake that the learner could follow.
 */
Findings danger_for_learner(const Learner *learner, const Outlook *outlook, Card card);

Findings hint_for_learner(const Learner *learner, const Outlook *outlook, int level);

/* The same from the book alone, without the parts that rest on what has not been taught. */
Findings advice_for_learner(const Learner *learner, const View *view, Advice advice);
Findings advice_hint_for_learner(const Learner *learner, const View *view, Advice advice,
                                 int level);

/* The card that the hints lead to. */
Judgement choice_for_learner(const Learner *learner, const Outlook *outlook);
