#include "coach/view.h"

static void note_card(View *view, Seat seat, Card card) {
    if (view->trick.count && card_suit(card) != trick_suit(&view->trick)) {
        view->voids[seat] |= suit_cards(trick_suit(&view->trick));
    }
    view->played_by[seat] |= card_bit(card);
    view->unseen &= ~card_bit(card);
    trick_add(&view->trick, seat, card, view->trump);
    if (view->trick.count == view->players) {
        view->tricks[view->trick_count++] = view->trick;
        view->trick = (Trick){.leader = view->trick.winner};
    }
}

View view_of(const Play *play, Setting setting) {
    const Seat seat = play_turn(play);
    View view = {
        .seat = seat,
        .dealt = play->dealt[seat],
        .hand = play->hands[seat],
        .trump = play->trump,
        .players = play->players,
        .dealer = play_dealer(play),
        .turn_up = setting.turn_up,
        .unseen = setting.pack & ~play->dealt[seat],
        .trick.leader = play->first_leader,
    };
    for (int i = 0; i < play->played; i++) {
        note_card(&view, play_owner(play, play->history[i]), play->history[i]);
    }
    return view;
}

CardSet view_legal(const View *view) {
    return trick_legal(&view->trick, view->hand);
}

bool view_is_master(const View *view, Card card) {
    return cards_above(view->unseen, card) == 0;
}

CardSet view_equals(const View *view, Card card) {
    return cards_touching(view->hand, view->unseen | trick_cards(&view->trick), card);
}

bool view_partner_is_winning(const View *view) {
    return view->players == SEATS && view->trick.count &&
           view->trick.winner == seat_partner(view->seat);
}

bool view_is_last_to_play(const View *view) {
    return view->trick.count == view->players - 1;
}
