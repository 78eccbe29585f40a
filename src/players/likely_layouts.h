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
