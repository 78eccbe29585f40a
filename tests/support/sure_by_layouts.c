#include "support/sure_by_layouts.h"

#include <glib.h>

#include "base/each.h"

bool deal_fits(const Play *deal, const Play *play, const Concealment *concealment) {
    bool fits = play_dealt_cards(deal) == play_dealt_cards(play);
    FOR_EACH_SEAT (seat) {
        fits = fits && (seats_have(concealment->hidden, seat)
                            ? cards_count(deal->dealt[seat]) == cards_count(play->dealt[seat])
                            : deal->dealt[seat] == play->dealt[seat]);
    }
    for (int i = 0; i < concealment->count; i++) {
        fits = fits && fact_is_true(concealment->facts[i], deal->dealt[concealment->facts[i].seat]);
    }
    Play again = play_start(deal->dealt, play->trump, play->first_leader);
    while (fits && again.played < play->played) {
        fits = cards_have(play_legal(&again), play->history[again.played]);
        if (fits) {
            play_card(&again, play->history[again.played]);
        }
    }
    return fits;
}

static void share_out(const Play *play, const Concealment *concealment, Hands hands, CardSet pool,
                      GArray *layouts) {
    if (!pool) {
        const Play deal = play_with_hands(play, &hands);
        g_array_append_vals(layouts, &deal, deal_fits(&deal, play, concealment));
        return;
    }
    FOR_EACH_SEAT (seat) {
        if (cards_count(hands.hands[seat]) < cards_count(play->hands[seat])) {
            Hands more = hands;
            more.hands[seat] |= card_bit(cards_lowest(pool));
            share_out(play, concealment, more, pool & (pool - 1), layouts);
        }
    }
}

static GArray *those_after(const GArray *layouts, Card card) {
    GArray *after = g_array_new(FALSE, FALSE, sizeof(Play));
    FOR_EACH_ELEMENT (const Play, each, layouts) {
        if (cards_have(play_legal(each), card)) {
            const Play next = play_after(each, card);
            g_array_append_val(after, next);
        }
    }
    return after;
}

static bool is_sure(const GArray *layouts, Seats hidden, int side, int total) {
    const Play *play = &g_array_index(layouts, Play, 0);
    if (play->won[side] >= total || play->won[side] + play_tricks_left(play) < total) {
        return play->won[side] >= total;
    }
    const bool chooses =
        play_side(play, play_turn(play)) == side && !seats_have(hidden, play_turn(play));
    CardSet cards = 0;
    FOR_EACH_ELEMENT (const Play, each, layouts) {
        cards |= play_legal(each);
    }
    FOR_EACH_CARD (card, cards) {
        g_autoptr(GArray) after = those_after(layouts, card);
        if (is_sure(after, hidden, side, total) == chooses) {
            return chooses;
        }
    }
    return !chooses;
}

int sure_by_layouts(const Play *play, const Concealment *concealment, Card card) {
    Hands seen = {0};
    CardSet pool = 0;
    FOR_EACH_SEAT (seat) {
        *(seats_have(concealment->hidden, seat) ? &pool : &seen.hands[seat]) |= play->hands[seat];
    }
    g_autoptr(GArray) layouts = g_array_new(FALSE, FALSE, sizeof(Play));
    share_out(play, concealment, seen, pool, layouts);
    g_autoptr(GArray) after = those_after(layouts, card);
    const int side = play_side(play, play_turn(play));
    int tricks = 0;
    while (is_sure(after, concealment->hidden, side, play->won[side] + tricks + 1)) {
        tricks++;
    }
    return tricks;
}
