/* A deal played to its end by the book, each seat seeing only its own hand. */
#pragma once

#include "knowledge/view.h"

/* The tricks that the view's side takes from now on after `card`, if the seats hold `hands`. */
int tricks_by_the_book(const View *view, const CardSet hands[SEATS], Card card);
