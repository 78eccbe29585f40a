/* The coach's word on a card, and its hints, with hidden hands. All of it comes from the view. */
#pragma once

#include "coach/cause_topic.h"
#include "coach/grade.h"
#include "coach/reason.h"

/* Some layout must fit the view. */
Outlook outlook_new(const Forecaster *forecaster, Solver *solver, const View *view);
/* Takes over `forecast`, which is from coach_forecast. */
Outlook outlook_with(const Forecaster *forecaster, Solver *solver, const View *view,
                     Forecast forecast);
void outlook_clear(Outlook *outlook);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outlook, outlook_clear)

typedef struct {
    Card card;
    Grade grade;
    /* Against a mistake, or for any other card against the most tempting one that is clearly worse.
     * Its example is -1 if there is no such card. */
    Reason reason;
    Finding misleads;
    CauseTopic topic;    /* of the fault, or else of the coach's card */
    bool is_unexplained; /* it seems worse than the coach's card, but is let pass */
} Judgement;

Judgement judge_in_view(const Outlook *outlook, Card card);

/* The same in two steps, of which the first is quick. */
Judgement judge_without_reason(const View *view, const Forecast *forecast, Card card);
Judgement with_reason(const Outlook *outlook, Judgement judgement);

/* The judgement of the card that the coach would play. It leaves the book only for a reason. */
Judgement coachs_choice(const Outlook *outlook);

/* The layout of the reason's example, which must be there. */
Play example_of(const Outlook *outlook, const Reason *reason);
