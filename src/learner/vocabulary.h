/* Keeping to the words that the learner has met. */
#pragma once

#include "learner/learner.h"

/* A term of art in `prose` that no lesson that is done has introduced, or NULL. */
const char *unmet_term(const Learner *learner, const char *prose);

bool is_in_met_words(const Learner *learner, Findings findings);
