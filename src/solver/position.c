#include "solver/search.h"

SearchFunction *search_for_this_processor(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        return search_avx2;
    }
#endif
    return search_portable;
}

Position position_from_play(const Play *play, int need) {
    const Trick *trick = &play->trick;
    Position position = {
        .live = play_live_cards(play),
        .trumps = suit_cards(play->trump),
        .tricks = play_tricks_left(play),
        .need = need,
        .played = trick->count,
        .suit_led = suit_cards(trick_suit(trick)),
        .best = trick->best,
        .winner = (int)((trick->winner + SEATS - trick->leader) % SEATS),
    };
    for (int place = 0; place < SEATS; place++) {
        position.hands[place] = play->hands[seat_after(play_turn(play), place)];
    }
    return position;
}
