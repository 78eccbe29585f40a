/* The pupils who are in the class just now. Every function may be called from any thread, and a
 * pupil that is returned is kept for the caller. */
#pragma once

#include "server/pupil.h"

/* In a full class, a pupil who has been idle for so long gives way to a newcomer. */
enum { MOST_PUPILS = 40, IDLE_SECONDS = 15 * 60 };

typedef struct Attendance Attendance;

Attendance *attendance_new(void);
void attendance_free(Attendance *attendance);

/* NULL if there is none. */
Pupil *attendance_with_key(Attendance *attendance, const char *key);
Pupil *attendance_with_name(Attendance *attendance, const char *name);

/* The caller frees the array. */
GPtrArray *attendance_all(Attendance *attendance);

bool attendance_make_room(Attendance *attendance);
void attendance_add(Attendance *attendance, Pupil *pupil);

/* The pupil's key stops working. */
void attendance_dismiss(Attendance *attendance, Pupil *pupil);
