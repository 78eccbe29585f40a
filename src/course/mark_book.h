/* The marks of each step of a lesson, kept until its end so that leaving loses and hides nothing.
 */
#pragma once

#include "steps/step_run.h"

typedef struct {
    Store *store;
    const Document *lesson;
    Marks *by_step;
} MarkBook;

/* Empty unless it is `resumed`. */
MarkBook mark_book_open(Store *store, const Document *lesson, bool resumed);
void mark_book_clear(MarkBook *book);

/* Slips from an earlier visit to the step stand. */
void mark_book_enter(MarkBook *book, guint step, Marks marks);

/* The puzzles that end a test are not part of it. */
bool is_marked(const Document *lesson, const Step *step);
Marks mark_book_total(const MarkBook *book);

/* Forgets what the store has of it. */
void mark_book_close(const MarkBook *book);

static inline bool marks_are_full(Marks marks) {
    return marks.asked && marks.answered == marks.asked && !marks.slips;
}
