/* Layouts that fit a view, weighted by what the other players' cards suggest.
 * Any card keeps some chance, so a false one does no lasting harm. */
#pragma once

#include "knowledge/layout_sampler.h"

/* Weighted by how likely each player, in any style, was to play as he did.
 * Some layout must fit the view. The same view and seed give the same layouts, and neighbours in
 * the list are alike. */
void infer_layouts(const View *view, uint64_t seed, Hands *layouts, int count);

/* The same but slower, with layouts that are less alike, for stating chances. */
void infer_layouts_for_chances(const View *view, Hands *layouts, int count);

/* By card, how well each that another seat has played fits one layout: 1 for the book's card. */
typedef struct {
    float of[SUITS * BITS_PER_SUIT];
} CardFits;

/* Drawn evenly, with no regard to what the cards suggest. */
void draw_layouts_with_fits(const View *view, Hands *layouts, CardFits *fits, int count);
