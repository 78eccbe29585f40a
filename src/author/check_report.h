/* Reporting what the checker finds wrong with a step. */
#pragma once

#include "library/library.h"

/* For one thread. */
typedef struct {
    const Library *library;
    Solver *solver;
    Forecaster forecaster;
    bool by_the_book; /* hidden-hand questions are also put to the book player */
    bool errors_only;
} Checker;

typedef struct {
    const Checker *checker;
    const Document *document;
    const Step *step;
    GPtrArray *faults;
    bool is_redealt; /* what rests on the learner's view alone has been checked already */
} StepCheck;

typedef enum {
    WARN_LOW_GOAL,
    WARN_SURE_GOAL,
    WARN_WEAK_DEFENCE,
    WARN_GIVES_AWAY,
    WARN_ABSENT_CARD,
    WARN_WORSE_CARD,
    WARN_NO_TASK,
    WARN_ODD_DEAL,
    WARN_OFF_BOOK,
    WARN_UNKNOWN_LESSON,
    WARN_UNREACHED,
    WARN_SHIPPED_ID,
    WARN_UNPROVED_THEME,
    WARNINGS,
} Warning;

extern const char *const warning_names[WARNINGS];

G_GNUC_PRINTF(3, 4) void report_error(const StepCheck *check, int line, const char *format, ...);

bool warning_is_allowed(const StepCheck *check, Warning warning);

/* Says nothing if the step allows the warning. */
G_GNUC_PRINTF(4, 5)
void report_warning(const StepCheck *check, Warning warning, int line, const char *format, ...);
