/* The end of a lesson or a test: what it has earned, what to remember, and what to do next. */
#pragma once

#include "course/mark_book.h"

/* Records the result too. A lesson that is not `in_course` suggests no other. */
void end_lesson(Activity *activity, const MarkBook *book, bool in_course);
