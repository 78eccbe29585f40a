/* The coach's word on each call of Solo Whist that a seat may make. */
#pragma once

#include "games/solo_prospects.h"

void weigh_solo_calls(CallOpinion *opinion, const Caller *caller, const Forecaster *forecaster);
