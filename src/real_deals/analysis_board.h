/* A real deal with all hands open. Its play can be added to or gone through, and from any point it
 * can be reviewed, explored, played on or saved. */
#pragma once

#include "activity_base/activity.h"
#include "formats/remembered_deal.h"

Activity *analysis_board_activity(const Tutor *tutor, const RememberedDeal *deal);
