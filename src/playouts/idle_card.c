#include "playouts/idle_card.h"

#include "playouts/oddness.h"

/* Moves a suit's cards up to the top ranks, in their order, which frees its two. */
static void close_ranks(CardSet hands[SEATS], Suit suit) {
    Card place = card_of(suit, ACE);
    FOR_EACH_CARD (card, suit_cards(suit)) {
        FOR_EACH_SEAT (seat) {
            if (cards_have(hands[seat], card)) {
                hands[seat] = (hands[seat] & ~card_bit(card)) | card_bit(place--);
            }
        }
    }
}

bool make_idle(Play *play, Seat seat, Card card, Suit suit) {
    const CardSet others = side_cards(play, !play_side(play, seat));
    if (suit == card_suit(card) || suit == play->trump || !cards_in(others, suit) ||
        cards_count(cards_in(play_live_cards(play), suit)) == HAND_SIZE) {
        return false;
    }
    close_ranks(play->hands, suit);
    play->hands[seat] ^= card_bit(card) | card_bit(card_of(suit, TWO));
    return true;
}
