/* The home screen and the lists that it leads to. */
#pragma once

#include "activity_base/activity.h"

Activity *home_menu(const Tutor *tutor);
Activity *course_menu(const Tutor *tutor);
Activity *puzzle_menu(const Tutor *tutor);
Activity *drill_menu(const Tutor *tutor);
Activity *settings_menu(const Tutor *tutor);
Activity *game_menu(const Tutor *tutor);
Activity *homework_menu(const Tutor *tutor);

Activity *open_next_step(const Tutor *tutor, NextStep next);

/* Starts on the last term that `behind` marks, if there is one. */
Activity *glossary_menu(const Tutor *tutor, const Scene *behind);
