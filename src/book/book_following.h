/* What the book's files on following suit share. book_follow.c has the order of precedence. */
#pragma once

#include "book/book_counting.h"

static inline Suit led(const View *view) {
    return trick_suit(&view->trick);
}

static inline CardSet following(const View *view) {
    return held(view, led(view));
}

static inline CardSet winners(const View *view) {
    return cards_beating(following(view), view->trick.best, view->trump);
}

/* book_timing.c */
Rule unblock, unblock_the_king, overtake_to_run, bath_coup, hold_up;
