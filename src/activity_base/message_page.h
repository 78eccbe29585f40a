/* A page that says one thing, in place of an activity that cannot be had. */
#pragma once

#include "activity_base/activity.h"

Activity *message_page(const Tutor *tutor, const char *title, const char *text);

/* The same, from which Enter goes on to `anyway`, which it takes over. */
Activity *warning_page(const char *title, const char *text, Activity *anyway);
