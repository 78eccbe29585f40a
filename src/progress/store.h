/* The learner's progress: a log of all that happened, and the place reached in each lesson. Every
 * write is on disk when it returns, or else the learner is told. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Store Store;

typedef enum {
    KIND_LESSON,
    KIND_PUZZLE,
    KIND_GAME,
    KIND_DRILL,
    KIND_PRACTICE,
    KIND_DEAL,
    KIND_RESULT
} Kind;
typedef enum { STATUS_NEW, STATUS_TRIED, STATUS_DONE } Status;

typedef enum {
    OUTCOME_RIGHT,
    OUTCOME_MISTAKE,
    OUTCOME_HINT,
    OUTCOME_SOLVED,
    OUTCOME_LOST,
    OUTCOME_SKIPPED,
    OUTCOME_COMPLETE, /* a whole lesson or drill */
} Outcome;

typedef struct {
    Kind kind;
    const char *item;      /* the lesson's or puzzle's id */
    const char *step;      /* may be NULL */
    const char *principle; /* may be NULL */
    Outcome outcome;
    int amount; /* a drill's level in quarter steps, tricks lost in a deal, or a puzzle's rating */
} Attempt;

/* Never fails. A damaged file is kept aside, and a new one started with what can be read of it. One
 * that cannot be used is left untouched, and results wait in memory. store_take_trouble says so. */
Store *store_open(const char *path, const char *profile);

/* Tries once more to write the results that are waiting. Those left are lost by store_close. */
void store_flush(Store *store);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* What the learner has not yet been told about the file, or NULL. The caller frees it. */
char *store_take_trouble(Store *store);

/* The learner's own calendar day, counted from 1970. */
int store_today(void);

void store_record(Store *store, Attempt attempt);
void store_record_on(Store *store, Attempt attempt, int day);

/* For a lesson, a puzzle or a drill. */
Status store_status(Store *store, Kind kind, const char *item);

/* The same for every item of a kind at once. The caller frees the table. */
GHashTable *store_statuses(Store *store, Kind kind);
Status status_among(GHashTable *statuses, const char *item);

/* The step at which `lesson` resumes; NULL to start it afresh. The caller frees what it gets. */
void store_set_place(Store *store, const char *lesson, const char *step);
char *store_place(Store *store, const char *lesson);

/* The unfinished lesson that was open most recently, or NULL. The caller frees it. */
char *store_last_lesson(Store *store);

/* Text kept under a name, such as a game in progress; NULL is none. The caller frees what it gets.
 */
void store_save(Store *store, const char *name, const char *text);
char *store_saved(Store *store, const char *name);

/* For a text that another window may also have open. `known` is what this one last read or wrote
 * under the name, and nothing else is ever replaced. */
void store_replace(Store *store, const char *name, const char *known, const char *text);
bool store_changed_elsewhere(Store *store, const char *name, const char *known);

/* The texts whose names begin with `prefix`, the latest first. The caller frees the array. */
GPtrArray *store_all_saved(Store *store, const char *prefix);

const char *status_name(Status status);
