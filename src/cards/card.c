#include "cards/card.h"

Card cards_first(CardSet set) {
    return cards_highest(cards_in(set, card_suit(cards_lowest(set))));
}

Card cards_after(CardSet set, Card card) {
    const CardSet lower = cards_below(set, card);
    const CardSet later_suits = set & ~UINT64_C(1) << (card | (BITS_PER_SUIT - 1));
    return lower ? cards_highest(lower) : cards_first(later_suits);
}

CardSet cards_touching(CardSet hand, CardSet others, Card card) {
    const Card ceiling = cards_lowest(cards_above(others, card));
    const Card floor = cards_highest(cards_below(others, card));
    CardSet run = cards_in(hand, card_suit(card));
    if (ceiling != NO_CARD) {
        run = cards_below(run, ceiling);
    }
    return floor == NO_CARD ? run : cards_above(run, floor);
}

Card cards_cheapest(CardSet set, Suit trump) {
    const CardSet plain = set & ~suit_cards(trump);
    const CardSet choices = plain ? plain : set;
    for (Rank rank = TWO; rank <= ACE; rank++) {
        if (choices & rank_cards(rank)) {
            return cards_highest(choices & rank_cards(rank));
        }
    }
    return NO_CARD;
}

CardSet card_list_set(const CardList *list) {
    CardSet set = 0;
    for (int i = 0; i < list->count; i++) {
        set |= card_bit(list->cards[i]);
    }
    return set;
}

CardSet cards_mirrored(CardSet set) {
    CardSet mirrored = 0;
    FOR_EACH_CARD (card, set) {
        mirrored |= card_bit(card_mirrored(card));
    }
    return mirrored;
}
