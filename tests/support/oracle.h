/* libdds, as a second opinion on four-handed positions. */
#pragma once

#include "solver/solver.h"

int oracle_value(const Play *play);
CardValues oracle_card_values(const Play *play);

/* The trick nodes that libdds has reported so far. */
uint64_t oracle_nodes(void);

bool card_values_equal(const CardValues *a, const CardValues *b);
