/* The book's card where partner does not know the conventions. */
#pragma once

#include "book/advice.h"

/* It begins no signal, and gives no reason that rests on partner reading the card. */
Advice book_advice_with_stranger(const View *view);
