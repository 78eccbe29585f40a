/* Finds the weightiest reason why one card can expect more tricks than another. */
#pragma once

#include "coach/reason.h"

Reason find_reason(const Outlook *outlook, Card worse, Card better);
