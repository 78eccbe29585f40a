#include "formats/suit_holdings.h"

#include "cards/names.h"
#include "text/typed_cards.h"

bool holdings_read(const char *north, const char *south, Combination *combination, GError **error) {
    RoughHand hands[2];
    for (int i = 0; i < 2; i++) {
        const char *typed = i ? south : north;
        g_auto(GStrv) words = typed_words(typed);
        g_autofree char *joined = g_strjoinv("", words);
        g_autofree char *hand = g_strconcat(joined, "...", NULL);
        if (!typed_rough_hand(hand, &hands[i], NULL)) {
            return input_fail(error,
                              "'%.40s' is not a holding: give each rank once, like AKT2 or Qxx, or "
                              "- for none",
                              typed);
        }
    }
    const CardSet shared = hands[0].named & hands[1].named;
    if (shared) {
        return input_fail(error, "the %s is in both hands: take it out of one",
                          rank_name(card_rank(cards_first(shared))));
    }
    CardSet spare = suit_cards(SPADES) & ~hands[0].named & ~hands[1].named;
    if (hands[0].small[SPADES] + hands[1].small[SPADES] > cards_count(spare)) {
        return input_fail(error, "that is more than the 13 cards of a suit: leave out an x");
    }
    for (int i = 0; i < 2; i++) {
        for (int small = 0; small < hands[i].small[SPADES]; small++, spare &= spare - 1) {
            hands[i].named |= card_bit(cards_lowest(spare));
        }
    }
    *combination = combination_of(hands[0].named, hands[1].named);
    return most_tricks_in(combination) > 0 ||
           input_fail(error, "both hands are empty: give one of them a card");
}
