/* Playing a reviewed deal again from one of its turns. Nothing is scored or saved. */
#pragma once

#include "activities/coached_deal.h"

/* The learner takes the seat to play at `from`; `played` is how the deal went the first time. */
Activity *retry_activity(const Tutor *tutor, const Play *from, PublicFacts known,
                         const Play *played, Level level);
