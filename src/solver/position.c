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

Question question_from_play(const Play *play, int need) {
    const Trick *trick = &play->trick;
    const int tricks = play_tricks_left(play);
    Question question = {
        .position = {.live = play_live_cards(play),
                     .trumps = suit_cards(play->trump),
                     .tricks = tricks,
                     .need = trick->count % 2 ? tricks - need + 1 : need},
        .place = (Place)trick->count,
    };
    for (int place = 0; place < SEATS; place++) {
        question.position.hands[place] = play->hands[seat_after(trick->leader, place)];
    }
    for (int place = 0; place < trick->count; place++) {
        question.position.hands[place] |= card_bit(trick->cards[place]);
        question.stage =
            stage_after(&question.position, question.stage, (Place)place, trick->cards[place]);
    }
    return question;
}
