/* What one seat can work out about the hidden hands. It is made from a view, so it can reveal
 * nothing that the seat could not know. */
#pragma once

#include <glib.h>

#include "knowledge/hand_fact.h"
#include "players/likely_layouts.h"

/* That a hand now holds from `least` to `most` of some cards of one suit. */
typedef struct {
    Seat seat;
    CardSet among;
    int least;
    int most;
} Holding;

static inline Holding holding_card(Seat seat, Card card) {
    return (Holding){seat, card_bit(card), 1, 1};
}

static inline Holding holding_none(Seat seat, CardSet among) {
    return (Holding){seat, among, 0, 0};
}

static inline Holding holding_at_least(Seat seat, CardSet among, int least) {
    return (Holding){seat, among, least, HAND_SIZE};
}

static inline Suit holding_suit(Holding holding) {
    return card_suit(cards_lowest(holding.among));
}

static inline bool holding_is_length(Holding holding) {
    return holding.among == suit_cards(holding_suit(holding));
}

bool holding_is_true(Holding holding, const Hands *layout);

/* The same of the hand as it was dealt. NO_FACT if facts cannot say it. */
HandFact holding_as_fact(const View *view, Holding holding);

typedef struct {
    View view;
    LengthRange lengths[SEATS][SUITS];
    CardSet possible[SEATS];
    int count;
    Hands *likely;
    Hands *even;
    CardFits *fits; /* of `even` */
} Reading;

enum { LAYOUTS_FOR_CHANCES = 400 };

/* NULL unless the view's pack is exactly the cards dealt. */
Reading *reading_new(const View *view, int layouts);
void reading_free(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

/* It follows from the rules alone. */
bool reading_is_certain(const Reading *reading, Holding holding);

/* If the others play by the book. It is 1 only for what is certain. */
double reading_chance(const Reading *reading, Holding holding);

/* Its chance before the choices of the other players are taken into account. */
double reading_plain_odds(const Reading *reading, Holding holding);

/* How many times likelier the played `card` is with the holding than without it. */
double reading_weight_of(const Reading *reading, Card card, Holding holding);

Seat likeliest_holder(const Reading *reading, Card card);
