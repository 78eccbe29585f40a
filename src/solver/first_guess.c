#include "solver/first_guess.h"

#include "solver/bits.h"

/* In hundredths of a trick, what one side's holding in a suit adds to its share. */
static int holding_worth(const Play *play, Seat seat, Suit suit) {
    static const int top_card_worth[] = {70, 48, 26, 13, 6};
    const CardSet own = cards_in(play->hands[seat], suit);
    const CardSet partner = play->seating->partner[seat] == NO_SEAT
                                ? 0
                                : cards_in(play->hands[seat_partner(seat)], suit);
    int worth = 0;
    int place = 0;
    FOR_EACH_CARD (card, cards_in(play_live_cards(play), suit)) {
        if (place < 5 && cards_have(own | partner, card)) {
            worth += top_card_worth[place];
        }
        place++;
    }
    if (suit == play->trump) {
        return worth + 36 * cards_count(own | partner) +
               14 * larger(cards_count(own), cards_count(partner));
    }
    return worth;
}

int guess_tricks(const Play *play) {
    const Seat seat = play_turn(play);
    int edge = 0;
    FOR_EACH_SUIT (suit) {
        edge +=
            holding_worth(play, seat, suit) - holding_worth(play, play_next_seat(play, seat), suit);
    }
    return (play_tricks_left(play) * 50 + edge * 3 / 4 + 100) / 100;
}
