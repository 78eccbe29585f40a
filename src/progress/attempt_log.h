/* The log of all that the learner has tried, from which every figure is worked out. */
#pragma once

#include "cards/card.h"
#include "progress/store.h"
#include "scene/progress_status.h"

typedef enum {
    KIND_LESSON,
    KIND_PUZZLE,
    KIND_GAME,
    KIND_DRILL,
    KIND_PRACTICE,
    KIND_DEAL,
    KIND_RESULT,
    KIND_HABIT,     /* a card in a game that went against one */
    KIND_PLACEMENT, /* the rating that a placement test gave */
    KIND_PROBLEM,   /* as KIND_RESULT, for the rating with hidden hands */
} Kind;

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
    Card card;       /* that was played or tried, or NO_CARD */
    int level;       /* of a drill's question, in quarter steps */
    int tricks_lost; /* in a deal */
    bool has_cost;
    double cost; /* in expected tricks: of a card against a habit, or of all such in a deal */
    int marks;   /* at the end of a lesson: the unaided answers */
    int out_of;
    /* For a puzzle's result. */
    const char *theme; /* may be NULL */
    bool told;         /* the theme was known beforehand */
    int rating;        /* the puzzle's; 0 if the attempt is not rated */
} Attempt;

/* The learner's own calendar day, counted from 1970. */
int store_today(void);

void store_record(Store *store, Attempt attempt);
void store_record_on(Store *store, Attempt attempt, int day);

/* For a lesson, a puzzle or a drill. */
Status store_status(Store *store, Kind kind, const char *item);

/* The same for every item of a kind at once. The caller frees the table. */
GHashTable *store_statuses(Store *store, Kind kind);
Status status_among(GHashTable *statuses, const char *item);

/* What a teacher's report needs of an attempt. Any of the texts may be empty. */
typedef struct {
    const char *profile;
    const char *item;
    const char *step;
    const char *principle;
    const char *card;
    Kind kind;
    Outcome outcome;
} LoggedAttempt;

typedef void AttemptReader(void *data, const LoggedAttempt *attempt);

/* Every profile's log, oldest first. */
void store_all_attempts(Store *store, AttemptReader *read, void *data);
