#include "knowledge/layout_sampler.h"

#include <string.h>

#include "rules/deal.h"
#include <glib.h>

static const double factorials[] = {1,    1,     2,      6,       24,       120,       720,
                                    5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800};

/* The layouts in which the first two hands take so many of `suit`, from the room they have left. */
static double split_ways(const Sampler *sampler, Suit suit, const int room[2], int first,
                         int second) {
    const int count = cards_count(cards_in(sampler->free, suit));
    const int taken[] = {first, second, count - first - second};
    double ways = factorials[count];
    for (int i = 0; i < 3; i++) {
        if (taken[i] < 0 || (taken[i] && cards_in(sampler->view->voids[sampler->seats[i]], suit))) {
            return 0;
        }
        ways /= factorials[taken[i]];
    }
    return ways * sampler->ways[suit + 1][room[0] - first][room[1] - second];
}

static double all_ways(const Sampler *sampler, Suit suit, const int room[2]) {
    double ways = 0;
    for (int first = 0; first <= room[0]; first++) {
        for (int second = 0; second <= room[1]; second++) {
            ways += split_ways(sampler, suit, room, first, second);
        }
    }
    return ways;
}

bool sampler_start(Sampler *sampler, const View *view) {
    const CardSet turn_up = view->unseen & card_bit(view->turn_up);
    *sampler = (Sampler){.view = view, .free = view->unseen & ~turn_up & ~view_faced_cards(view)};
    FOR_EACH_SEAT (seat) {
        sampler->fixed[seat] = view->faced[seat] & view->unseen;
    }
    sampler->fixed[view->dealer] |= turn_up;
    sampler->fixed[view->seat] = view->hand;
    bool fits = !(turn_up & view->voids[view->dealer]);
    int room = 0;
    for (int i = 0; i < 3; i++) {
        const Seat seat = sampler->seats[i] = seat_after(view->seat, i + 1);
        room += sampler->room[i] = view_length(view, seat) - cards_count(sampler->fixed[seat]);
        fits = fits && sampler->room[i] >= 0;
    }
    if (!fits || room != cards_count(sampler->free)) {
        return false;
    }
    sampler->ways[SUITS][0][0] = 1;
    for (int suit = SUITS - 1; suit >= 0; suit--) {
        for (int a = 0; a <= sampler->room[0]; a++) {
            for (int b = 0; b <= sampler->room[1]; b++) {
                sampler->ways[suit][a][b] = all_ways(sampler, (Suit)suit, (int[]){a, b});
            }
        }
    }
    return sampler->ways[0][sampler->room[0]][sampler->room[1]] > 0;
}

typedef bool Rooms[HAND_SIZE + 1][HAND_SIZE + 1];

/* Widens the ranges by each split of `suit` that fits, and marks the room that it leaves. */
static void note_splits(const Sampler *sampler, Suit suit, const int room[2], Rooms left,
                        LengthRange lengths[SEATS][SUITS]) {
    const int count = cards_count(cards_in(sampler->free, suit));
    for (int first = 0; first <= room[0]; first++) {
        for (int second = 0; second <= room[1]; second++) {
            const int taken[] = {first, second, count - first - second};
            const bool fits = split_ways(sampler, suit, room, first, second) > 0;
            left[room[0] - first][room[1] - second] |= fits;
            for (int i = 0; i < 3 && fits; i++) {
                const Seat seat = sampler->seats[i];
                const int length = taken[i] + cards_count(cards_in(sampler->fixed[seat], suit));
                lengths[seat][suit] = (LengthRange){MIN(lengths[seat][suit].least, length),
                                                    MAX(lengths[seat][suit].most, length)};
            }
        }
    }
}

void sampler_lengths(const Sampler *sampler, LengthRange lengths[SEATS][SUITS]) {
    Rooms reached[SUITS + 1] = {0};
    reached[0][sampler->room[0]][sampler->room[1]] = true;
    FOR_EACH_SUIT (suit) {
        FOR_EACH_SEAT (seat) {
            lengths[seat][suit] = (LengthRange){HAND_SIZE, 0};
        }
        for (int a = 0; a <= sampler->room[0]; a++) {
            for (int b = 0; b <= sampler->room[1]; b++) {
                if (reached[suit][a][b]) {
                    note_splits(sampler, suit, (int[]){a, b}, reached[suit + 1], lengths);
                }
            }
        }
    }
}

/* Chooses how many of `suit` the first two hands take, each split as often as it has layouts. */
static void draw_split(const Sampler *sampler, Random *random, Suit suit, const int room[2],
                       int taken[2]) {
    double left = random_fraction(random) * sampler->ways[suit][room[0]][room[1]];
    for (int first = 0; first <= room[0] && left >= 0; first++) {
        for (int second = 0; second <= room[1] && left >= 0; second++) {
            const double ways = split_ways(sampler, suit, room, first, second);
            if (ways > 0) {
                taken[0] = first;
                taken[1] = second;
                left -= ways;
            }
        }
    }
}

void sampler_draw(const Sampler *sampler, Random *random, CardSet hands[SEATS]) {
    memcpy(hands, sampler->fixed, sizeof sampler->fixed);
    int room[] = {sampler->room[0], sampler->room[1]};
    FOR_EACH_SUIT (suit) {
        int taken[2] = {0};
        draw_split(sampler, random, suit, room, taken);
        Card pack[PACK_SIZE] = {0};
        const int count = deal_shuffle(random, cards_in(sampler->free, suit), pack);
        for (int i = 0; i < count; i++) {
            hands[sampler->seats[(i >= taken[0]) + (i >= taken[0] + taken[1])]] |=
                card_bit(pack[i]);
        }
        room[0] -= taken[0];
        room[1] -= taken[1];
    }
}

Play layout_play(const View *view, const CardSet hands[SEATS]) {
    CardSet dealt[SEATS];
    FOR_EACH_SEAT (seat) {
        dealt[seat] = hands[seat] | view->played_by[seat];
    }
    const PlayedCards history = view_history(view);
    Play play = play_start(dealt, view->trump, view_rewound(view).trick.leader);
    play.seating = view->seating;
    play.misere = contract_is_misere(&view->contract);
    play.low_wins = view->low_wins;
    for (int i = 0; i < history.count; i++) {
        play_card(&play, history.cards[i]);
    }
    return play;
}
