/* Where a fault is filed, and where it is taught. */
#pragma once

#include "findings/cause_ids.h"

typedef struct {
    const char *principle; /* may be NULL */
    const char *lesson;
} CauseTopic;

CauseTopic topic_of_cause(Cause cause);
