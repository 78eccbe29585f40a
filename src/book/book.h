/* The book player: Cavendish's principles as small named rules. It sends the conventions of the
 * game and reads them, and sees only its view. */
#pragma once

#include "book/advice.h"

/* For a seat that has a partner. */
Advice book_advice(const View *view);

/* What any rule says for `card` or its equals, even a rule that another overrides. Its card is
 * NO_CARD if none does. */
Advice book_case_for(const View *view, Card card);

/* The principles that can decide the book's card in a deal without a score; NULL ends the list. */
extern const char *const book_principles[];
