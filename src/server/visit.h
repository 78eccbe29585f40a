/* One learner at a browser: the open activities, which outlast any connection. Every function may
 * be called from any thread. */
#pragma once

#include <jansson.h>

#include "activity_base/activity.h"

/* Past either, the front activity is closed, so that no learner can use up the memory. */
enum { MOST_OPEN_ACTIVITIES = 32, MOST_EVENTS_ON_A_PAGE = 10000 };

typedef struct Visit Visit;

/* Takes over `first`. A command that takes more than `most_seconds` is stopped. `name`, which must
 * outlast it, is a pupil's or NULL. */
Visit *visit_new(Activity *first, const char *name, int most_seconds);
void visit_free(Visit *visit);

/* The state as JSON, for the caller to free. While a command runs it waits a little, and then says
 * only {"busy": true}. */
char *visit_state(Visit *visit);

/* The state after a command. One that answers another revision of the scene is ignored, so it is
 * safe to send twice. After the learner has left, any command opens the home screen. */
char *visit_send(Visit *visit, json_int_t revision, Command command);

/* Stops the command in progress, if there is one, and leaves its activity. */
void visit_stop(Visit *visit);

/* Must be called every so often, to stop a command that is over its time. */
void visit_keep_time(Visit *visit);

/* Stops any command, and takes no more. */
void visit_end(Visit *visit);

typedef struct {
    char place[96]; /* the title and the step */
    int idle_seconds;
    bool has_left;
} VisitSummary;

VisitSummary visit_summary(Visit *visit);
