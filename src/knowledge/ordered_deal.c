#include "knowledge/ordered_deal.h"

#include "rules/deal.h"

enum { LENGTHS = HAND_SIZE + 1, MOST_SHARES = 560 };

/* One way to share a suit's unplaced cards: so many to each seat, in `ways` ways. */
typedef struct {
    int cards[SEATS];
    double ways;
} Share;

struct Dealer {
    DealOrder order;
    CardSet unplaced;
    int room[SEATS];
    Share shares[SUITS][MOST_SHARES];
    int share_count[SUITS];
    /* The ways to place the suits from this one on, by the room left in the first three hands: 0
     * until that is known, and negative for none. */
    double known[SUITS][LENGTHS][LENGTHS][LENGTHS];
    double count;
};

void order_add(DealOrder *order, HandFact fact) {
    if (fact.kind == HOLDS) {
        order->held[fact.seat] |= card_bit(fact.card);
        return;
    }
    int *least = &order->least[fact.seat][fact.suit];
    int *most = &order->most[fact.seat][fact.suit];
    *least = fact.kind == LENGTH_AT_MOST ? *least : MAX(*least, fact.length);
    *most = fact.kind == LENGTH_AT_LEAST ? *most : MIN(*most, fact.length);
}

DealOrder order_of_facts(const HandFact *facts, int count) {
    DealOrder order = {0};
    FOR_EACH_SEAT (seat) {
        FOR_EACH_SUIT (suit) {
            order.most[seat][suit] = HAND_SIZE;
        }
    }
    for (int i = 0; i < count; i++) {
        order_add(&order, facts[i]);
    }
    return order;
}

static bool allows_length(const DealOrder *order, Seat seat, Suit suit, int length) {
    return length >= order->least[seat][suit] && length <= order->most[seat][suit];
}

bool order_is_met(const DealOrder *order, const CardSet dealt[SEATS]) {
    bool met = true;
    FOR_EACH_SEAT (seat) {
        met = met && !(order->held[seat] & ~dealt[seat]);
        FOR_EACH_SUIT (suit) {
            met = met && allows_length(order, seat, suit, cards_count(cards_in(dealt[seat], suit)));
        }
    }
    return met;
}

static void list_shares(Dealer *dealer, Suit suit, Seat seat, int left, Share share) {
    const int placed = cards_count(cards_in(dealer->order.held[seat], suit));
    double choices = 1;
    for (int taken = 0; taken <= left; choices = choices * (left - taken) / (taken + 1), taken++) {
        Share next = share;
        next.cards[seat] = taken;
        next.ways *= choices;
        if (!allows_length(&dealer->order, seat, suit, placed + taken)) {
            continue;
        }
        if (seat + 1 < SEATS) {
            list_shares(dealer, suit, (Seat)(seat + 1), left - taken, next);
        } else if (taken == left) {
            dealer->shares[suit][dealer->share_count[suit]++] = next;
        }
    }
}

/* False if a hand has no room for its share. */
static bool take_share(const Share *share, const int room[SEATS], int left[SEATS]) {
    bool fits = true;
    FOR_EACH_SEAT (seat) {
        left[seat] = room[seat] - share->cards[seat];
        fits = fits && left[seat] >= 0;
    }
    return fits;
}

static double count_ways(Dealer *dealer, int suit, const int room[SEATS]) {
    if (suit == SUITS) {
        return 1;
    }
    double *known = &dealer->known[suit][room[0]][room[1]][room[2]];
    if (*known == 0) {
        double ways = 0;
        int left[SEATS];
        for (int i = 0; i < dealer->share_count[suit]; i++) {
            const Share *share = &dealer->shares[suit][i];
            ways += take_share(share, room, left) ? share->ways * count_ways(dealer, suit + 1, left)
                                                  : 0;
        }
        *known = ways > 0 ? ways : -1;
    }
    return MAX(*known, 0);
}

Dealer *dealer_new(const DealOrder *order) {
    g_autoptr(Dealer) dealer = g_new0(Dealer, 1);
    dealer->order = *order;
    dealer->unplaced = WHOLE_PACK;
    FOR_EACH_SEAT (seat) {
        dealer->room[seat] = HAND_SIZE - cards_count(order->held[seat]);
        if (dealer->room[seat] < 0 || order->held[seat] & ~dealer->unplaced) {
            return NULL;
        }
        dealer->unplaced &= ~order->held[seat];
    }
    FOR_EACH_SUIT (suit) {
        list_shares(dealer, suit, NORTH, cards_count(cards_in(dealer->unplaced, suit)),
                    (Share){.ways = 1});
    }
    dealer->count = count_ways(dealer, 0, dealer->room);
    return dealer->count > 0 ? g_steal_pointer(&dealer) : NULL;
}

void dealer_free(Dealer *dealer) {
    g_free(dealer);
}

double dealer_count(const Dealer *dealer) {
    return dealer->count;
}

static double counted_ways(const Dealer *dealer, int suit, const int room[SEATS]) {
    return suit == SUITS ? 1 : MAX(dealer->known[suit][room[0]][room[1]][room[2]], 0);
}

static Share draw_share(const Dealer *dealer, Suit suit, const int room[SEATS], Random *random) {
    double target = random_fraction(random) * counted_ways(dealer, (int)suit, room);
    Share drawn = {0};
    int left[SEATS];
    for (int i = 0; i < dealer->share_count[suit] && target >= 0; i++) {
        const Share *share = &dealer->shares[suit][i];
        const double ways = take_share(share, room, left)
                                ? share->ways * counted_ways(dealer, (int)suit + 1, left)
                                : 0;
        drawn = ways > 0 ? *share : drawn;
        target -= ways;
    }
    return drawn;
}

Hands dealer_draw(const Dealer *dealer, Random *random) {
    Hands dealt = {0};
    int room[SEATS];
    FOR_EACH_SEAT (seat) {
        dealt.hands[seat] = dealer->order.held[seat];
        room[seat] = dealer->room[seat];
    }
    FOR_EACH_SUIT (suit) {
        const Share share = draw_share(dealer, suit, room, random);
        Card cards[PACK_SIZE] = {0};
        int left = deal_shuffle(random, cards_in(dealer->unplaced, suit), cards);
        FOR_EACH_SEAT (seat) {
            room[seat] -= share.cards[seat];
            for (int i = 0; i < share.cards[seat]; i++) {
                dealt.hands[seat] |= card_bit(cards[--left]);
            }
        }
    }
    return dealt;
}
