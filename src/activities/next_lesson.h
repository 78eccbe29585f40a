/* Where the learner is in the course. */
#pragma once

#include "activity_base/activity.h"

/* The lesson that was left unfinished, else the first not done; NULL if all are done. */
const LessonEntry *next_lesson(const Tutor *tutor);
