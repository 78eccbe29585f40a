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

/* Against three, a card needs the length to outlast them, and trumps count for more. */
static int guess_alone(const Play *play, Seat seat) {
    static const int top_card_worth[] = {98, 72, 42, 24, 12};
    int worth = 0;
    FOR_EACH_SUIT (suit) {
        const CardSet own = cards_in(play->hands[seat], suit);
        FOR_EACH_CARD (card, own) {
            const int above = cards_count(cards_above(play_live_cards(play) & ~own, card));
            worth += above < 5 && above < cards_count(own) ? top_card_worth[above] : 0;
        }
        worth +=
            suit == play->trump ? 55 * larger(cards_count(own) - play_tricks_left(play) / 5, 0) : 0;
    }
    return (worth * 3 / 4 + 50) / 100;
}

static int guess_for_any_sides(const Play *play) {
    const Seat seat = play_turn(play);
    const Seat lone = seating_lone_seat(play->seating);
    if (lone != NO_SEAT) {
        return lone == seat ? guess_alone(play, lone)
                            : play_tricks_left(play) + 1 - guess_alone(play, lone);
    }
    int edge = 0;
    FOR_EACH_SEAT (each) {
        edge += (seating_are_allies(play->seating, each, seat) ? 1 : -1) * guess_alone(play, each);
    }
    return (play_tricks_left(play) + edge * 3 / 2 + 2) / 2;
}

int guess_tricks(const Play *play) {
    if (!seating_alternates(play->seating)) {
        return guess_for_any_sides(play);
    }
    const Seat seat = play_turn(play);
    int edge = 0;
    FOR_EACH_SUIT (suit) {
        edge +=
            holding_worth(play, seat, suit) - holding_worth(play, play_next_seat(play, seat), suit);
    }
    return (play_tricks_left(play) * 50 + edge * 3 / 4 + 100) / 100;
}
