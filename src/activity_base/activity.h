/* An activity is a state machine: a command goes in, and its scene changes. Nothing else changes
 * it, so both front ends and the tests share one path. */
#pragma once

#include "findings/finding.h"
#include "library/library.h"
#include "progress/attempt_log.h"
#include "progress/saved_work.h"
#include "scene/scene.h"
#include "settings/settings.h"

/* What every activity works with. */
typedef struct {
    const Library *library;
    Store *store;
    Solver *solver;
    Forecaster forecaster;
    bool for_author; /* every card's value may be shown */
    Random *random;  /* for dealing */
    Preferences *preferences;
    Cancel *cancel; /* which the solver, the forecaster's pool and the store all obey */
} Tutor;

static inline bool tutor_is_cancelled(const Tutor *tutor) {
    return cancel_is_requested(tutor->cancel);
}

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
    bool finished;
    Activity *opened; /* to run next: above this one, or in its place if it has finished */
};

/* `size` bytes, zeroed but for the Activity at their start. */
void *activity_new(const ActivityType *type, const Tutor *tutor, size_t size);
void activity_free(Activity *activity);

void say_findings(Scene *scene, Tone tone, Findings findings);
