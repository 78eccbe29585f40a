#include "rules/deal.h"
#include <assert.h>

int deal_shuffle(Random *random, CardSet cards, Card pack[PACK_SIZE]) {
    int count = 0;
    FOR_EACH_CARD (card, cards) {
        const int place = random_below(random, count + 1);
        pack[count] = card;
        pack[count++] = pack[place];
        pack[place] = card;
    }
    return count;
}

Card deal_draw(Random *random, CardSet cards) {
    for (int skipped = cards ? random_below(random, cards_count(cards)) : 0; skipped > 0;
         skipped--) {
        cards &= cards - 1;
    }
    return cards_lowest(cards);
}

static int cut_value(Card card) {
    return card_rank(card) == ACE ? 1 : (int)card_rank(card);
}

/* Sorts `count` places of the cut from `first`, giving their players `cards` in turn. Sets
 * `values` to what each place then cut. */
static void sort_places(Cut *cut, int first, int count, const Card *cards, int values[SEATS]) {
    for (int i = 0; i < count; i++) {
        const int player = cut->order[first + i];
        int place = first + i;
        for (; place > first && values[place - 1] > cut_value(cards[i]); place--) {
            values[place] = values[place - 1];
            cut->order[place] = cut->order[place - 1];
        }
        values[place] = cut_value(cards[i]);
        cut->order[place] = player;
    }
}

static void cut_among(Random *random, Cut *cut, int first, int count) {
    Card pack[PACK_SIZE] = {0};
    int values[SEATS] = {0};
    deal_shuffle(random, WHOLE_PACK, pack);
    for (int player = 0; player < SEATS && !cut->cut_again; player++) {
        cut->cards[player] = pack[player];
    }
    sort_places(cut, first, count, pack, values);
    /* The two highest are partners whichever is higher, so a tie from third place stands. */
    for (int place = first, tied = 1; place < first + count && place < 2; place += tied) {
        tied = 1;
        while (place + tied < first + count && values[place + tied] == values[place]) {
            tied++;
        }
        if (tied > 1) {
            cut->cut_again = true;
            cut_among(random, cut, place, tied);
        }
    }
}

Cut cut_for_partners(Random *random) {
    Cut cut = {.order = {0, 1, 2, 3}};
    cut_among(random, &cut, 0, SEATS);
    return cut;
}

Deal deal_pack(const Card pack[PACK_SIZE], Seat dealer, int cards) {
    assert(cards > 0 && cards <= HAND_SIZE);
    Deal deal = {.dealer = dealer, .turn_up = pack[cards * SEATS - 1]};
    for (int i = 0; i < cards * SEATS; i++) {
        deal.hands[seat_after(dealer, i + 1)] |= card_bit(pack[i]);
    }
    return deal;
}

Deal deal_whole_pack(Random *random, Seat dealer) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    return deal_pack(pack, dealer, HAND_SIZE);
}

Play deal_play(const Deal *deal) {
    return play_start(deal->hands, card_suit(deal->turn_up), seat_after(deal->dealer, 1));
}

Play deal_random_play(Random *random, int cards) {
    Card pack[PACK_SIZE] = {0};
    deal_shuffle(random, WHOLE_PACK, pack);
    const Deal deal = deal_pack(pack, (Seat)random_below(random, SEATS), cards);
    return deal_play(&deal);
}

static int room_in(const PartDeal *deal, Seat seat) {
    return deal->sizes[seat] - cards_count(deal->hands[seat]);
}

/* Hall's condition: every group of seats has enough cards that one of them may hold. */
static bool can_complete(const PartDeal *deal, CardSet spare) {
    for (unsigned group = 1; group < 1U << SEATS; group++) {
        CardSet usable = 0;
        int room = 0;
        FOR_EACH_SEAT (seat) {
            if (group >> seat & 1) {
                usable |= spare & ~deal->voids[seat];
                room += room_in(deal, seat);
            }
        }
        if (room > cards_count(usable)) {
            return false;
        }
    }
    return true;
}

static bool try_to_give(PartDeal *deal, Seat seat, Card card, CardSet spare) {
    if (room_in(deal, seat) == 0 || cards_have(deal->voids[seat], card)) {
        return false;
    }
    deal->hands[seat] |= card_bit(card);
    if (can_complete(deal, spare)) {
        return true;
    }
    deal->hands[seat] &= ~card_bit(card);
    return false;
}

bool deal_complete(PartDeal *deal, CardSet spare, Random *random) {
    FOR_EACH_SEAT (seat) {
        if (room_in(deal, seat) < 0) {
            return false;
        }
    }
    if (!can_complete(deal, spare)) {
        return false;
    }
    Card pack[PACK_SIZE] = {0};
    const int count = deal_shuffle(random, spare, pack);
    for (int i = 0; i < count; i++) {
        spare &= ~card_bit(pack[i]);
        for (int offset = 0; offset < SEATS; offset++) {
            if (try_to_give(deal, seat_after(NORTH, i + offset), pack[i], spare)) {
                break;
            }
        }
    }
    return true;
}
