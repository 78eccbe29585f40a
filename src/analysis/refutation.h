/* Why a card loses the goal with open hands: the defence that beats it, and what goes wrong. */
#pragma once

#include "findings/finding.h"
#include "players/perfect_play.h"

Findings refutation_of(Solver *solver, const Play *play, Card card, Goal goal);
