/* The book's card where a hand lies face up. Only a card that the faced hand decides has a reason,
 * since the book's own are for one who sees no other hand. */
#pragma once

#include "book/advice.h"

Advice book_advice_with_dummy(const View *view);
