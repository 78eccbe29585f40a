/* Layouts that fit a view, weighted by what the other players' cards suggest.
 *
 * A layout is the likelier the more of each player's past cards are those that the book would have
 * played from that hand. Any card keeps some chance, so a false one does no lasting harm. */
#pragma once

#include "knowledge/layout_sampler.h"

typedef struct {
    CardSet hands[SEATS];
} Hands;

/* Some layout must fit the view. The same view and seed give the same layouts. */
void infer_layouts(const View *view, uint64_t seed, Hands *layouts, int count);

/* The same, for stating chances. It takes the other players more at their word, and starts afresh
 * several times. */
void infer_layouts_for_chances(const View *view, Hands *layouts, int count);

/* By card, how well each that another seat has played fits one layout: 1 for the book's card. */
typedef struct {
    float of[SUITS * BITS_PER_SUIT];
} CardFits;

/* Drawn evenly, with no regard to what the cards suggest. */
void draw_layouts_with_fits(const View *view, Hands *layouts, CardFits *fits, int count);
