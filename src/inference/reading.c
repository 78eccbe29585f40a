#include "inference/reading.h"

#include <math.h>

/* The walk allows for players who leave the book, and so understates what is true of those who keep
 * to it. Chances above a half are stretched to lie between. bench/reasons measures the result. */
static const double stretch = 1.25;
static const double short_of_certain = 0.97;

bool holding_is_true(Holding holding, const Hands *layout) {
    const int count = cards_count(layout->hands[holding.seat] & holding.among);
    return count >= holding.least && count <= holding.most;
}

HandFact holding_as_fact(const View *view, Holding holding) {
    const Suit suit = holding_suit(holding);
    const int played = cards_count(cards_in(view->played_by[holding.seat], suit));
    if (!holding_is_length(holding)) {
        return cards_count(holding.among) == 1 && holding.least == 1
                   ? fact_holds_card(holding.seat, cards_lowest(holding.among))
                   : (HandFact){0};
    }
    const FactKind kind = holding.least == holding.most ? LENGTH_IS
                          : holding.least               ? LENGTH_AT_LEAST
                                                        : LENGTH_AT_MOST;
    return (HandFact){.kind = kind,
                      .seat = holding.seat,
                      .suit = suit,
                      .length = played + (holding.least ? holding.least : holding.most)};
}

Reading *reading_new(const View *view, int layouts) {
    Sampler sampler;
    if (!sampler_start(&sampler, view)) {
        return NULL;
    }
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){.view = *view,
                         .count = layouts,
                         .likely = g_new(Hands, layouts),
                         .even = g_new(Hands, layouts),
                         .fits = g_new(CardFits, layouts)};
    sampler_lengths(&sampler, reading->lengths);
    for (int i = 0; i < 3; i++) {
        const Seat seat = sampler.seats[i];
        reading->possible[seat] = sampler.fixed[seat];
        FOR_EACH_SUIT (suit) {
            const bool has_room = reading->lengths[seat][suit].most >
                                  cards_count(cards_in(sampler.fixed[seat], suit));
            reading->possible[seat] |= has_room ? cards_in(sampler.free, suit) : 0;
        }
    }
    infer_layouts_for_chances(view, reading->likely, layouts);
    draw_layouts_with_fits(view, reading->even, reading->fits, layouts);
    return reading;
}

void reading_free(Reading *reading) {
    g_free(reading->likely);
    g_free(reading->even);
    g_free(reading->fits);
    g_free(reading);
}

bool reading_is_certain(const Reading *reading, Holding holding) {
    LengthRange range = reading->lengths[holding.seat][holding_suit(holding)];
    if (!holding_is_length(holding)) {
        CardSet elsewhere = 0;
        FOR_EACH_SEAT (seat) {
            elsewhere |= seat == holding.seat ? 0 : reading->possible[seat];
        }
        const CardSet possible = reading->possible[holding.seat] & holding.among;
        range = (LengthRange){cards_count(possible & ~elsewhere), cards_count(possible)};
    }
    return range.least >= holding.least && range.most <= holding.most;
}

static double share_of(const Hands *layouts, int count, Holding holding) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += holding_is_true(holding, &layouts[i]);
    }
    return (double)found / count;
}

double reading_plain_odds(const Reading *reading, Holding holding) {
    return share_of(reading->even, reading->count, holding);
}

double reading_chance(const Reading *reading, Holding holding) {
    if (reading_is_certain(reading, holding)) {
        return 1;
    }
    const double share = fmin(share_of(reading->likely, reading->count, holding), short_of_certain);
    const double base = fmax(reading_plain_odds(reading, holding), 0.5);
    if (share <= base) {
        return share;
    }
    const double base_odds = base / (1 - base);
    const double odds = base_odds * pow(share / (1 - share) / base_odds, stretch);
    return fmin(odds / (1 + odds), short_of_certain);
}

double reading_weight_of(const Reading *reading, Card card, Holding holding) {
    enum { LAYOUTS_OF_DOUBT = 3 };
    double fits[2] = {0};
    int counts[2] = {0};
    for (int i = 0; i < reading->count; i++) {
        const bool is_true = holding_is_true(holding, &reading->even[i]);
        fits[is_true] += reading->fits[i].of[card];
        counts[is_true]++;
    }
    const double doubt = LAYOUTS_OF_DOUBT * (fits[0] + fits[1]) / reading->count;
    return (fits[1] + doubt) / (counts[1] + LAYOUTS_OF_DOUBT) /
           ((fits[0] + doubt) / (counts[0] + LAYOUTS_OF_DOUBT));
}

Seat likeliest_holder(const Reading *reading, Card card) {
    Seat best = NO_SEAT;
    double most = -1;
    FOR_EACH_SEAT (seat) {
        const double share = share_of(reading->likely, reading->count, holding_card(seat, card));
        best = share > most ? seat : best;
        most = fmax(most, share);
    }
    return best;
}
