#include "book/book_counting.h"

/* A lead is read as fourth best only in the first tricks. */
enum { OPENING_TRICKS = 3 };

/* Kept any longer, a master is too often ruffed. */
enum { TRICKS_OF_COMMAND = 5 };

/* With more tricks than this to spare, the game is not yet in danger. */
enum { TRICKS_TO_SPARE = 3 };

static const Trick *first_round(const View *view, Suit suit) {
    for (int i = 0; i < view->trick_count && view->rounds[suit]; i++) {
        if (trick_suit(&view->tricks[i]) == suit) {
            return &view->tricks[i];
        }
    }
    return view->trick.count && trick_suit(&view->trick) == suit ? &view->trick : NULL;
}

Seat opener_of(const View *view, Suit suit) {
    const Trick *round = first_round(view, suit);
    return round ? round->leader : NO_SEAT;
}

CardSet marked_by_eleven(const View *view, Suit suit) {
    const Trick *round = first_round(view, suit);
    if (!round || round->leader == view->seat || cards_count(view->dealt) != HAND_SIZE) {
        return 0;
    }
    const Card lead = round->cards[0];
    const int number = round == &view->trick ? view->trick_count : (int)(round - view->tricks);
    const CardSet above = cards_above(view->unseen, lead);
    const int shown = cards_count(cards_above(view->played_by[round->leader], lead));
    const bool is_fourth_best = card_rank(lead) < TEN - 1 && number < OPENING_TRICKS &&
                                lead == view->signals[round->leader].first_lead;
    return is_fourth_best && cards_count(above) + shown == 3 &&
                   !(above & ~view_possible(view, round->leader))
               ? above
               : 0;
}

bool enemy_has_trumps(const View *view) {
    const Seat partner = partner_of(view);
    const int played = cards_count(cards_in(view->played_by[partner], view->trump));
    const int promised = view->signals[partner].called && may_hold(view, partner, view->trump)
                             ? STRONG_TRUMPS - played
                             : 0;
    return enemy_may_hold(view, view->trump) && out_in(view, view->trump) > promised;
}

int sure_tricks(const View *view) {
    int tricks = 0;
    FOR_EACH_SUIT (suit) {
        if (holds_master(view, suit) &&
            (suit == view->trump || !enemy_may_hold(view, view->trump))) {
            tricks += cards_count(view_equals(view, cards_highest(held(view, suit))));
        }
    }
    return tricks;
}

int tricks_for_the_score(const View *view, bool *saves) {
    const int left = cards_count(view->hand);
    const int to_win = view->to_win_game - view->won[0];
    const int to_save = left + 1 - (view->to_lose_game - view->won[1]);
    const bool can_win = view->to_win_game && to_win >= 1 && to_win <= left;
    const bool must_save =
        view->to_lose_game && to_save >= 1 && to_save <= left && left - to_save <= TRICKS_TO_SPARE;
    *saves = must_save && !(can_win && to_win <= to_save);
    return *saves ? to_save : can_win ? to_win : 0;
}

bool holds_tenace(const View *view, Suit suit) {
    const Card top = cards_highest(held(view, suit));
    const Card next = cards_highest(cards_below(view->hand, top));
    return holds_master(view, suit) && next != NO_CARD && out_above(view, next) == 1;
}

bool keeps_command(const View *view, Suit suit) {
    return HAND_SIZE - cards_count(view->hand) < TRICKS_OF_COMMAND && holds_master(view, suit) &&
           out_in(view, suit) > 2 && is_their_suit(view, suit);
}

bool has_suit_to_establish(const View *view) {
    FOR_EACH_SUIT (suit) {
        const Card top = cards_highest(held(view, suit));
        if (held(view, suit) && out_above(view, top) == 1 &&
            view_equals(view, top) != card_bit(top)) {
            return true;
        }
    }
    return false;
}
