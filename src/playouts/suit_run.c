#include "playouts/suit_run.h"

#include <assert.h>
#include <glib.h>

/* One suit's cards, from a hand of the goal's side round the table. */
typedef struct {
    CardSet hands[SEATS];
} SuitLayout;

static int run_of(SuitLayout suit);

/* Third hand wins as cheaply as is safe, if that is needed, and fourth hand plays low. */
static int run_after(SuitLayout suit, int leader, Card lead, Card second) {
    const CardSet third = suit.hands[leader ^ 2];
    const CardSet fourth = suit.hands[(leader + 3) % SEATS];
    const Card bar = MAX(second, cards_highest(fourth));
    const Card played = cards_lowest(lead > bar ? third : cards_above(third, bar));
    if (MAX(lead, played) < bar) {
        return 0;
    }
    for (int i = 0; i < SEATS; i++) {
        suit.hands[i] &= ~(card_bit(lead) | card_bit(second) | card_bit(played) |
                           card_bit(cards_lowest(fourth)));
    }
    return 1 + run_of(suit);
}

/* The tricks that the side can take in a suit without losing one, leading from either hand. */
static int run_of(SuitLayout suit) {
    if (!(suit.hands[1] | suit.hands[3])) {
        return MAX(cards_count(suit.hands[0]), cards_count(suit.hands[2]));
    }
    int most = 0;
    for (int leader = 0; leader < SEATS; leader += 2) {
        const CardSet hand = suit.hands[leader];
        const CardSet second = suit.hands[leader + 1];
        const CardSet leads = hand & (card_bit(cards_lowest(hand)) | card_bit(cards_highest(hand)));
        FOR_EACH_CARD (lead, leads) {
            int run = run_after(suit, leader, lead, cards_lowest(second));
            if (run > most && cards_count(second) > 1) {
                run = MIN(run, run_after(suit, leader, lead, cards_highest(second)));
            }
            most = MAX(most, run);
        }
    }
    return most;
}

int suit_run(const Play *play, Seat seat, Suit suit) {
    assert(seating_alternates(play->seating));
    SuitLayout layout;
    for (int i = 0; i < SEATS; i++) {
        layout.hands[i] = cards_in(play->hands[seat_after(seat, i)], suit);
    }
    if (play->seating->partner[seat] == NO_SEAT) {
        layout = (SuitLayout){{layout.hands[0], layout.hands[2]}};
    }
    return run_of(layout);
}
