#include "solver/search.h"

#include <assert.h>

#include "solver/bounds.h"

uint8_t sure_tricks_in_holding[TRUMP_HOLDINGS];

/* A holding is a shorter one with a lower card added. */
__attribute__((constructor)) static void count_sure_tricks(void) {
    for (unsigned holding = 2; holding < TRUMP_HOLDINGS; holding++) {
        const int ahead = 2 * (cards_count(holding) - 1) - cards_highest(holding);
        sure_tricks_in_holding[holding] =
            (uint8_t)larger(sure_tricks_in_holding[holding / 2], ahead);
    }
}

Searches searches_for_this_processor(bool portable) {
#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        return (Searches){search_avx2, sides_search_avx2, misere_search_avx2};
    }
#else
    (void)portable;
#endif
    return (Searches){search_portable, sides_search_portable, misere_search_portable};
}

SearchRoot search_root(const Play *play, int need) {
    assert(need >= 1 && need <= play_tricks_left(play));
    const Trick *trick = &play->trick;
    const int tricks = play_tricks_left(play);
    SearchRoot root = {
        .position = {.live = play_live_cards(play),
                     .trumps = suit_cards(play->trump),
                     .tricks = tricks,
                     .need = seating_are_allies(play->seating, trick->leader, play_turn(play))
                                 ? need
                                 : tricks - need + 1},
        .place = (Place)trick->count,
    };
    for (int place = 0; place < SEATS; place++) {
        const Seat seat = seat_after(trick->leader, place);
        root.position.hands[place] = play->hands[seat];
        root.side |= (unsigned)seating_are_allies(play->seating, trick->leader, seat) << place;
    }
    for (int place = 0; place < trick->count; place++) {
        root.position.hands[place] |= card_bit(trick->cards[place]);
        root.stage =
            stage_after(&root.position, root.stage, (Place)place,
                        act_at(&root.position, root.stage, (Place)place), trick->cards[place]);
    }
    for (int place = 0; place < SEATS; place++) {
        root.position.shape |= suit_lengths(root.position.hands[place]) << 4 * place;
    }
    return root;
}
