/* All that the coach can say, by FindingId. Each id has a sentence in exactly one table. */
#pragma once

#include "findings/cause_ids.h"
#include "findings/finding_ids.h"
#include <stddef.h>

extern const char *const advice_sentences[FINDING_IDS];
extern const char *const card_sentences[FINDING_IDS];
extern const char *const verdict_sentences[FINDING_IDS];
extern const char *const memory_sentences[FINDING_IDS];
extern const char *const game_sentences[FINDING_IDS];
extern const char *const gain_sentences[FINDING_IDS];
extern const char *const inference_sentences[FINDING_IDS];
extern const char *const coach_sentences[FINDING_IDS];
extern const char *const odds_sentences[FINDING_IDS];
extern const char *const problem_sentences[FINDING_IDS];
extern const char *const contract_sentences[FINDING_IDS];
extern const char *const call_sentences[FINDING_IDS];
extern const char *const series_sentences[FINDING_IDS];
extern const char *const *const sentence_tables[]; /* NULL ends the list */

/* Each but the id is a clause. Where one is NULL, that of NO_CAUSE is used. */
typedef struct {
    const char *id; /* which several causes may share; see `causes` in topic_titles.h */
    const char *flaw;
    const char *point;
    const char *danger;
    const char *resource;
} CauseWords;

extern const CauseWords cause_words[CAUSES];
extern const CauseWords view_cause_words[CAUSES];
extern const CauseWords contract_cause_words[CAUSES];

static inline const CauseWords *words_for_cause(Cause cause) {
    return cause_words[cause].id        ? &cause_words[cause]
           : view_cause_words[cause].id ? &view_cause_words[cause]
                                        : &contract_cause_words[cause];
}
