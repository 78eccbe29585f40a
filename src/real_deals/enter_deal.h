/* Asks for a real deal, hand by hand, and then opens it on the analysis board. */
#pragma once

#include "activity_base/activity.h"

Activity *enter_deal_activity(const Tutor *tutor);
