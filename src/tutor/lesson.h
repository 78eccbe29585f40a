/* A lesson, step by step from where it was left. */
#pragma once

#include "tutor/activity.h"

Activity *lesson_activity(const Tutor *tutor, const Document *lesson);

/* The lesson that was left unfinished, else the first not done; NULL if all are done. */
const Document *next_lesson(const Tutor *tutor);
