/* All that the coach can say, by FindingId. Each id has a sentence in exactly one table. */
#pragma once

#include "findings/finding_ids.h"

extern const char *const advice_sentences[FINDING_IDS];
extern const char *const card_sentences[FINDING_IDS];
extern const char *const verdict_sentences[FINDING_IDS];
extern const char *const theme_sentences[FINDING_IDS];
extern const char *const memory_sentences[FINDING_IDS];
extern const char *const game_sentences[FINDING_IDS];
