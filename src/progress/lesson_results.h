/* How each lesson ended, worked out from the log. */
#pragma once

#include <glib.h>

#include "progress/attempt_log.h"

/* For so many unaided answers. */
int stars_for(int marks, int out_of);

typedef struct {
    Status status;
    bool ended; /* its last step has been reached, though that may have earned nothing */
    int stars;  /* the most that it has earned */
} LessonResult;

/* The caller frees the table. */
GHashTable *lesson_results(Store *store);
LessonResult result_among(GHashTable *results, const char *lesson);
