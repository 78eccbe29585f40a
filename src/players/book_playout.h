/* A deal played to its end by the book, each seat seeing only its own hand. */
#pragma once

#include "knowledge/view.h"

/* Plays on from `table`, whose seats hold `hands`. A misère ends when the caller takes a trick. */
void play_out_by_the_book(View *table, const CardSet hands[SEATS]);

/* The tricks that count for the view's side from now on after `card`, as the solver counts them. */
int tricks_by_the_book(const View *view, const CardSet hands[SEATS], Card card);
