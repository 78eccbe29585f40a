/* An activity is a state machine: a command goes in, and its scene changes. Nothing else changes
 * it, so the front ends and the tests share one path. */
#pragma once

#include "findings/finding.h"
#include "learner/learner.h"
#include "progress/attempt_log.h"
#include "progress/saved_work.h"
#include "scene/scene.h"
#include "settings/settings.h"
#include "wording/topic_titles.h"

/* What every activity works with. */
typedef struct {
    Library *library;
    Store *store;
    Solver *solver;
    Forecaster forecaster;
    bool for_author; /* every card's value may be shown */
    Random *random;  /* for dealing */
    Preferences *preferences;
    Cancel *cancel; /* which the solver, the forecaster's pool and the store all obey */
    bool is_guest;  /* at another machine, and so may neither see nor change this one's files */
} Tutor;

static inline bool tutor_is_cancelled(const Tutor *tutor) {
    return cancel_is_requested(tutor->cancel);
}

/* As the store and the settings have it just now. */
static inline Learner tutor_learner(const Tutor *tutor) {
    return learner_of(tutor->library, tutor->store,
                      preferred(tutor->preferences, PREFER_KEEPING_PACE));
}

typedef enum {
    NEXT_LESSON,
    NEXT_TABLE,
    NEXT_PRACTICE,
    NEXT_PUZZLES,
    NEXT_RETRY,
    NEXT_REHEARSAL
} NextKind;

/* What to do after an activity. It is data, so that activities need not know of each other. */
typedef struct {
    NextKind kind;
    const LessonEntry *lesson;
    const Topic *topic; /* to practise; NULL for whatever is due */
    int table;          /* of the ladder */
} NextStep;

typedef struct Activity Activity;

typedef struct {
    /* Called on coming to the front: at first, and after an activity that it opened. */
    void (*enter)(Activity *activity);
    void (*send)(Activity *activity, const Command *command);
    void (*clear)(Activity *activity); /* may be NULL */
} ActivityType;

/* The first member of each kind of activity. */
struct Activity {
    const ActivityType *type;
    const Tutor *tutor;
    Scene scene;
    /* If set, says that a file has changed and COMMAND_RELOAD is due. */
    bool (*is_stale)(const Activity *activity);
    NextStep next; /* if the scene has one */
    bool is_aside; /* it was opened in the middle of another, so it leads only back */
    bool finished;
    Activity *opened; /* to run next: above this one, or in its place if it has finished */
};

/* `size` bytes, zeroed but for the Activity at their start. */
void *activity_new(const ActivityType *type, const Tutor *tutor, size_t size);
void activity_free(Activity *activity);

void say_findings(Scene *scene, Tone tone, Findings findings);
