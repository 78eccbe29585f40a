/* A holding, with its chance and the cards that showed it. */
#pragma once

#include "findings/finding.h"
#include "inference/reading.h"

enum { MOST_CLUES = 2 };

typedef struct {
    Holding holding;
    double chance;
    bool certain;
    Finding clues[MOST_CLUES]; /* each has the card that showed it and its trick; the rest are
                                  NO_FINDING */
} Inference;

Inference infer(const Reading *reading, Holding holding);

/* Its clue accounts for only some of its chance. */
bool is_partly_shown(const Inference *inference);

/* How the played `card` speaks for the holding, or NO_FINDING if it does not. */
Finding clue_in_card(const Reading *reading, Card card, Holding holding);

/* One sentence: what is known or likely, and what showed it. */
Findings tell_inference(const View *view, const Inference *inference);

/* The same as an item of a list, with the number of the trick. */
Finding list_inference(const View *view, const Inference *inference);

/* The sentence `id`, whose {also} is what the hand holds. */
Finding finding_on_holding(FindingId id, const View *view, Holding holding, double chance);
