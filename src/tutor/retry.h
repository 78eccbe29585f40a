/* Playing a reviewed deal again from one of its turns. Nothing is scored or saved. */
#pragma once

#include "tutor/deal_run.h"

/* The learner takes the seat to play at `from`; `played` is how the deal went the first time. */
Activity *retry_activity(const Tutor *tutor, const Play *from, Setting setting, const Play *played,
                         Level level);
