/* The splits of a suit, as a player writes them. */
#pragma once

#include "cards/names.h"
#include "odds/suit_lines.h"

/* "AQT96"; "-" for none. */
Name ranks_text(CardSet cards);

/* "Jxx". Of touching high cards, West is given the highest. */
Name split_text(const Combination *combination, int split, Seat holder);

/* "60.90" */
Name percent_text(double chance);

/* "West has Kx or Kxx (19.79 in 100)"; empty for none. The caller frees it. */
char *splits_prose(const Combination *combination, Splits splits);

/* The lines, lettered, and a row for each split on which they differ. The caller frees it. */
char *odds_table(const Combination *combination, const SuitLines *found);
