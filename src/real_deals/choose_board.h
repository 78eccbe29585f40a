/* The deals of a file, to be analysed one after another. */
#pragma once

#include "activity_base/activity.h"

/* Takes over `deals`, an array of FoundPosition. */
Activity *choose_board_activity(const Tutor *tutor, GArray *deals);
