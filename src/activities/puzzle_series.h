/* Runs of puzzles. One that has none to offer says so. */
#pragma once

#include "activity_base/activity.h"
#include "deal_files/deal_queue.h"

/* Each puzzle of a document, in order. The document must outlast the activity. */
Activity *puzzles_in_document(const Tutor *tutor, const Document *document);

/* The queue has at least one deal, and must outlast the activity. */
Activity *puzzles_from_deals(const Tutor *tutor, DealQueue *deals);

/* `count` of the library's, from `first` on. */
Activity *puzzles_listed(const Tutor *tutor, const PuzzleEntry *entries, guint count, guint first);

/* One after another, near the learner's rating. `theme` may be NULL in both. */
Activity *puzzles_by_rating(const Tutor *tutor, const char *theme);
Activity *daily_puzzle(const Tutor *tutor, const char *theme);

/* Harder and harder, until the first slip. */
Activity *puzzle_streak(const Tutor *tutor, const char *theme);
int best_streak(const Tutor *tutor);

/* Those failed and not yet solved unaided. The array is of PuzzleEntry, for the caller to free. */
Activity *puzzles_to_retry(const Tutor *tutor, const char *theme);
GArray *failed_entries(const Tutor *tutor, const char *theme);

Activity *puzzles_from_games(const Tutor *tutor);

/* All those with other sides or aims than Whist's, from the first that is new. */
Activity *puzzles_with_contracts(const Tutor *tutor);
