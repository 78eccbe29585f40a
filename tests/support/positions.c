#include "support/positions.h"

static void play_randomly(Random *random, Play *play, int cards) {
    for (int i = 0; i < cards; i++) {
        play_card(play, deal_draw(random, play_legal(play)));
    }
}

Play random_position(Random *random, int cards) {
    const int earlier_tricks = random_below(random, 4) ? 0 : HAND_SIZE - cards;
    const int dealt = cards + earlier_tricks;
    CardSet from = WHOLE_PACK;
    while (cards_count(from) - HAND_SIZE >= dealt * SEATS && random_below(random, 4) == 0) {
        from &= ~suit_cards((Suit)random_below(random, SUITS));
    }
    Card pack[PACK_SIZE];
    deal_shuffle(random, from, pack);
    const Deal deal = deal_pack(pack, NORTH, dealt);
    const Suit trump = (Suit)random_below(random, SUITS + 1);
    Play play = play_start(deal.hands, trump, (Seat)random_below(random, SEATS));
    play_randomly(random, &play, earlier_tricks * SEATS + random_below(random, SEATS));
    return play;
}

Play random_two_hands(Random *random, int cards) {
    Play play = deal_random_play(random, cards);
    const Seat leader = play.first_leader;
    play.dealt[seat_after(leader, 1)] = play.dealt[seat_after(leader, 3)] = 0;
    const Play full = play;
    play = play_start(full.dealt, (Suit)random_below(random, SUITS + 1), leader);
    play_randomly(random, &play, random_below(random, 2));
    return play;
}
