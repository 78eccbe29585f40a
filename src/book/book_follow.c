/* The book's rules for following suit. */
#include "book/book_following.h"

/* The cards with which the next player might beat `card`, following suit. */
static CardSet threats(const View *view, Card card) {
    return view_is_last_to_play(view) ? 0 : cards_above(view_possible(view, left_of(view)), card);
}

/* Five trumps with an honour or four with two, and strength outside. */
static bool wants_trumps_led(const View *view) {
    const int honours = cards_count(cards_above(view->dealt, card_of(view->trump % SUITS, TEN)));
    return view->trump != NO_SUIT && trumps_dealt(view) >= STRONG_TRUMPS &&
           honours >= (trumps_dealt(view) >= LONG_TRUMPS ? 1 : 2) &&
           honour_points(view->hand & ~suit_cards(view->trump)) >= 4;
}

/* The lowest card, unless a signal is to be begun or finished with the two lowest. */
static Advice play_low(const View *view, const char *principle, FindingId reason) {
    const Card lowest = cards_lowest(following(view));
    const Card second = cards_lowest(cards_above(following(view), lowest));
    const Signals *own = &view->signals[view->seat];
    const bool echo =
        shown_trump_strength(view, partner_of(view)) && trumps_dealt(view) >= STRONG_TRUMPS;
    const bool call = wants_trumps_led(view);
    if (!(echo || call) || own->called || own->led_trumps || (led(view) == view->trump && !echo) ||
        view->rounds[view->trump] > echo) {
        return advise(lowest, principle, reason);
    }
    if (cards_above(own->needless, lowest)) {
        return advise(lowest, echo ? "echo" : "call-for-trumps",
                      echo ? FOLLOW_ENDS_ECHO : FOLLOW_ENDS_CALL);
    }
    if (second == NO_CARD || view->rounds[led(view)] || card_rank(second) >= 9 ||
        (view->trick.count > 1 && cards_have(winners(view), second))) {
        return advise(lowest, principle, reason);
    }
    return about(advise(second, echo ? "echo" : "call-for-trumps",
                        echo ? FOLLOW_BEGINS_ECHO : FOLLOW_BEGINS_CALL),
                 lowest, NO_SEAT);
}

static Advice only_card(const View *view) {
    return cards_count(following(view)) == 1 ? play_low(view, NULL, FOLLOW_ONLY_CARD) : SILENT;
}

static Advice cannot_win(const View *view) {
    return winners(view)                   ? SILENT
           : view_partner_is_winning(view) ? play_low(view, NULL, FOLLOW_UNDER_PARTNER)
                                           : play_low(view, NULL, FOLLOW_CANNOT_WIN);
}

static Advice must_overtake(const View *view) {
    const Card top = cards_highest(following(view));
    const Card lowest = cards_lowest(following(view));
    return view_partner_is_winning(view) && winners(view) == following(view) &&
                   threats(view, lowest) == threats(view, top)
               ? advise(lowest, NULL, FOLLOW_MUST_OVERTAKE)
               : SILENT;
}

static Advice partner_has_it(const View *view) {
    if (view_partner_is_winning(view) &&
        threats(view, view->trick.best) == threats(view, cards_highest(winners(view)))) {
        return play_low(view, NULL,
                        view_is_last_to_play(view) ? FOLLOW_PARTNER_HAS_WON
                                                   : FOLLOW_PARTNER_AS_GOOD);
    }
    return SILENT;
}

static Advice fourth_hand(const View *view) {
    return view_is_last_to_play(view)
               ? advise(cards_lowest(winners(view)), "fourth-hand-cheaply", FOLLOW_LAST_CHEAPLY)
               : SILENT;
}

static Advice win_for_game(const View *view) {
    const Card top = cards_highest(winners(view));
    bool saves = false;
    const int wanted = tricks_for_the_score(view, &saves);
    const bool enough =
        wanted == 1 || (wanted && holds_master(view, led(view)) && sure_tricks(view) >= wanted);
    if (enough && !threats(view, top) &&
        (view_is_last_to_play(view) || !view_may_ruff(view, left_of(view), led(view)))) {
        return advise(view_is_last_to_play(view) ? cards_lowest(winners(view))
                                                 : lowest_equal(view, top),
                      "play-to-the-score",
                      saves         ? FOLLOW_TO_SAVE_GAME
                      : wanted == 1 ? FOLLOW_FOR_GAME
                                    : FOLLOW_SURE_TRICKS_FOR_GAME);
    }
    return SILENT;
}

static Advice next_hand_is_out(const View *view) {
    const Card top = cards_highest(winners(view));
    const bool only_hope = view_is_master(view, top) &&
                           !cards_above(view_possible(view, partner_of(view)), view->trick.best);
    if (view_may_ruff(view, left_of(view), led(view)) && view->trick.count == 1 && !only_hope) {
        return advise(cards_lowest(following(view)), "draw-inferences", FOLLOW_BEFORE_RUFF);
    }
    for (CardSet rest = winners(view); rest && !threats(view, top); rest &= rest - 1) {
        const Card card = cards_lowest(rest);
        if (!threats(view, card) && !view_is_master(view, card)) {
            return advise(card, "draw-inferences", FOLLOW_HIGH_ENOUGH);
        }
    }
    return SILENT;
}

static Advice by_the_rule_of_eleven(const View *view) {
    const Card card = cards_lowest(winners(view));
    const CardSet feared = threats(view, card);
    return feared && !(feared & ~marked_by_eleven(view, led(view))) &&
                   opener_of(view, led(view)) == right_of(view) && !view_partner_is_winning(view)
               ? about(advise(card, "rule-of-eleven", FOLLOW_BY_ELEVEN),
                       view->signals[right_of(view)].first_lead, NO_SEAT)
               : SILENT;
}

static Advice from_touching_cards(const View *view) {
    const Card top = cards_highest(following(view));
    const Card card = lowest_equal(view, top);
    const bool splits = view_equals(view, top) != following(view) &&
                        cards_below(threats(view, view->trick.best), card);
    return about(advise(card, "lowest-of-sequence",
                        splits ? SECOND_SPLITS_HONOURS : SECOND_LOWEST_OF_EQUALS),
                 top, NO_SEAT);
}

static Advice second_hand(const View *view) {
    if (view->trick.count != 1) {
        return SILENT;
    }
    const Card lead = view->trick.best;
    const Card top = cards_highest(following(view));
    const Card cover = cards_lowest(winners(view));
    const int count = cards_count(following(view));
    const int above = out_above(view, top);
    const bool plain = led(view) != view->trump;
    if (view_equals(view, top) != card_bit(top) &&
        (above <= 1 ? plain || count <= 3 || above == 0 : above <= 3 && count == 3)) {
        return from_touching_cards(view);
    }
    if (above == 0 && (card_rank(lead) >= JACK || (plain && view->rounds[led(view)]) ||
                       cards_count(view->hand) <= 2)) {
        FindingId reason = card_rank(lead) >= JACK        ? SECOND_WINS_HONOUR
                           : cards_count(view->hand) <= 2 ? SECOND_WINS_LATE
                                                          : SECOND_WINS_LATER_ROUND;
        return excepting(advise(top, "second-hand-low", reason), IDEA_SECOND_MAY_WIN);
    }
    if (above == 0 && plain && count >= 5 && enemy_may_hold(view, view->trump)) {
        return excepting(advise(top, "second-hand-low", SECOND_WINS_FROM_LENGTH),
                         IDEA_SECOND_MAY_WIN);
    }
    const bool fourchette = cover == lead + 1 && cards_have(following(view), lead - 1);
    if (card_rank(lead) >= TEN &&
        !cards_have(view_equals(view, cards_lowest(following(view))), cover) &&
        (fourchette || (count == 2 && card_rank(lead) == TEN && card_rank(cover) == QUEEN) ||
         (view->rounds[led(view)] && above <= 1))) {
        return excepting(advise(cover, "second-hand-low", SECOND_COVERS), IDEA_SECOND_MAY_COVER);
    }
    return play_low(view, "second-hand-low",
                    above <= 3 ? SECOND_PLAYS_LOW : SECOND_HAS_NO_HIGH_CARD);
}

static Advice let_it_run(const View *view) {
    const Card lead = view->trick.cards[0];
    const Card top = cards_highest(following(view));
    const bool must_win = view_equals(view, top) != card_bit(top) ||
                          (view->rounds[led(view)] && view_is_master(view, top));
    if (view_partner_is_winning(view) && !must_win && card_rank(lead) >= TEN &&
        winners(view) != following(view) &&
        cards_count(cards_below(cards_above(view->unseen, lead), top)) <= 1) {
        return play_low(view, "finesse", THIRD_LETS_IT_RUN);
    }
    return SILENT;
}

static Advice finesse(const View *view) {
    const Card top = cards_highest(winners(view));
    const Card next = cards_highest(cards_below(winners(view), top));
    const CardSet between = cards_above(view->unseen, next);
    if (next == NO_CARD || !view_is_master(view, top) || cards_count(between) != 1 ||
        !(between & view_possible(view, right_of(view)))) {
        return SILENT;
    }
    const bool may_be_ruffed_later = led(view) != view->trump && view->rounds[led(view)] &&
                                     trumps_dealt(view) < STRONG_TRUMPS &&
                                     enemy_may_hold(view, view->trump);
    const bool may_fall = out_in(view, led(view)) <= 3 && view->rounds[led(view)] &&
                          trumps_dealt(view) < STRONG_TRUMPS;
    return may_be_ruffed_later || may_fall
               ? SILENT
               : about(advise(lowest_equal(view, next), "finesse", THIRD_FINESSES),
                       cards_lowest(between), NO_SEAT);
}

static Advice third_hand(const View *view) {
    const Card top = cards_highest(winners(view));
    const Card card = lowest_equal(view, top);
    if (card != top) {
        return about(advise(card, "lowest-of-sequence", THIRD_LOWEST_OF_EQUALS), top, NO_SEAT);
    }
    if (card_rank(top) == KING && cards_have(winners(view), top - 2) && !view->rounds[led(view)]) {
        return advise(top, "no-finesse-in-partners-suit", THIRD_DOES_NOT_FINESSE);
    }
    return advise(top, "third-hand-high",
                  view_is_master(view, top) ? THIRD_PLAYS_MASTER : THIRD_PLAYS_HIGH);
}

Rule *const follow_rules[] = {
    only_card,
    unblock,
    unblock_the_king,
    cannot_win,
    overtake_to_run,
    must_overtake,
    partner_has_it,
    win_for_game,
    bath_coup,
    hold_up,
    fourth_hand,
    next_hand_is_out,
    by_the_rule_of_eleven,
    second_hand,
    let_it_run,
    finesse,
    third_hand,
    NULL,
};
