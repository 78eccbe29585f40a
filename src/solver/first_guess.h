/* A quick estimate of a position's value, where the search for the exact one starts. */
#pragma once

#include "rules/play.h"

int guess_tricks(const Play *play);
