#include "players/styles.h"

/* The share of cards that are taken to be played at random, so that none rules a layout out. */
static const double slips = 0.02;

typedef float ByStyle __attribute__((vector_size(STYLES * sizeof(float))));

/* By how much each trait multiplies a card's odds. */
static const ByStyle style_odds[OCCASIONS][TRAITS] = {
#include "players/style_odds.inc"
};

void weigh_styles(const View *view, Card card, double chances[STYLES]) {
    const int choices = cards_count(view_legal(view));
    if (choices == 1) {
        return;
    }
    const CardTraits traits = card_traits(view);
    ByStyle odds[SUITS * BITS_PER_SUIT];
    for (CardSet rest = traits.legal; rest; rest &= rest - 1) {
        odds[cards_lowest(rest)] = (ByStyle){1, 1};
    }
    for (Trait trait = 0; trait < TRAITS; trait++) {
        for (CardSet rest = traits.having[trait]; rest; rest &= rest - 1) {
            odds[cards_lowest(rest)] *= style_odds[traits.occasion][trait];
        }
    }
    ByStyle totals = {0};
    for (CardSet rest = traits.legal; rest; rest &= rest - 1) {
        totals += odds[cards_lowest(rest)];
    }
    for (Style style = 0; style < STYLES; style++) {
        chances[style] *= (1 - slips) * odds[card][style] / totals[style] + slips / choices;
    }
}
