/* Trying any line of a puzzle, with every card's value shown. */
#pragma once

#include "table/table.h"

Activity *explore_activity(const Tutor *tutor, const GameState *opening, Viewpoint viewpoint);
