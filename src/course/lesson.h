/* A lesson, step by step from where it was left. */
#pragma once

#include "activity_base/activity.h"
#include "learner/next_lesson.h"

/* The document must outlast the activity. */
Activity *lesson_activity(const Tutor *tutor, const Document *document);

Activity *open_lesson(const Tutor *tutor, const LessonEntry *entry);

/* The same in the middle of another activity, to which it leads back. */
Activity *open_lesson_aside(const Tutor *tutor, const LessonEntry *entry);
