/* How far the learner has got with a lesson, a puzzle or a drill. */
#pragma once

enum { MOST_STARS = 3 };

typedef enum { STATUS_NEW, STATUS_TRIED, STATUS_DONE } Status;

static inline const char *status_name(Status status) {
    return status == STATUS_NEW ? "new" : status == STATUS_TRIED ? "tried" : "done";
}
