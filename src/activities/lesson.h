/* A lesson, step by step from where it was left. */
#pragma once

#include "activities/next_lesson.h"

/* The document must outlast the activity. */
Activity *lesson_activity(const Tutor *tutor, const Document *document);

Activity *open_lesson(const Tutor *tutor, const LessonEntry *entry);
