/* A class that is meeting: who may join it, and what its teacher can see and do. Every function may
 * be called from any thread. */
#pragma once

#include "server/attendance.h"
#include "server/request.h"

typedef struct LiveClass LiveClass;

/* NULL if the roster cannot be read. From here on, the library must not change. */
LiveClass *live_class_open(ClassSetup setup, GError **error);
void live_class_free(LiveClass *class);

const char *live_class_code(const LiveClass *class);
Attendance *live_class_attendance(const LiveClass *class);

/* A new name is given the PIN. A pupil who is already here goes on from the same page. The pupil is
 * kept for the caller. `client` is the address that is slowed if the code or the PIN is wrong. */
Pupil *live_class_join(LiveClass *class, const Request *request, const char *client,
                       GError **error);

/* Lets a pupil choose a PIN anew, or lets a profile of this machine join for the first time. */
bool live_class_reset_pin(LiveClass *class, const char *name, GError **error);

/* The results are kept. */
bool live_class_remove(LiveClass *class, const char *name, GError **error);

/* The pupils, and their results so far. web/report.d.ts describes it. */
json_t *live_class_report(LiveClass *class);
