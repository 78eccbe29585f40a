/* A learner who gets everything right. */
#pragma once

#include "support/tutor.h"

/* Plays `activity`, whose steps are `steps`, to its end, and frees it. Returns the lines typed, and
 * adds the tone of all that was said to `tones` unless that is NULL. */
GPtrArray *right_answers(Activity *activity, const Step *steps, GArray *tones);

int count_tones(const GArray *tones, Tone tone);
