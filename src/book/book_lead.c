/* Which suit the book leads. */
#include "book/book_leading.h"

static Advice last_card(const View *view) {
    return cards_count(view->hand) == 1 ? advise(cards_lowest(view->hand), NULL, LEAD_LAST_CARD)
                                        : SILENT;
}

static Advice take_the_game(const View *view) {
    bool saves = false;
    const int wanted = tricks_for_the_score(view, &saves);
    Suit best = view->trump;
    FOR_EACH_SUIT (suit) {
        best = holds_master(view, best) ? best : suit;
    }
    if (wanted == 0 || sure_tricks(view) < wanted) {
        return SILENT;
    }
    return advise(cards_highest(held(view, best)), "play-to-the-score",
                  saves         ? LEAD_TO_SAVE_GAME
                  : wanted == 1 ? LEAD_FOR_GAME
                                : LEAD_SURE_TRICKS_FOR_GAME);
}

/* The opener is on the left, and must play before partner. */
static Advice underplay(const View *view) {
    FOR_EACH_SUIT (suit) {
        const Card top = cards_highest(held(view, suit));
        if (view->rounds[suit] == 1 && holds_master(view, suit) && length(view, suit) >= 3 &&
            opener_of(view, suit) == left_of(view) && view_equals(view, top) == card_bit(top) &&
            !holds_tenace(view, suit) && may_hold(view, partner_of(view), suit) &&
            may_hold(view, left_of(view), suit) &&
            (suit == view->trump || !enemy_may_hold(view, view->trump))) {
            return about(advise(cards_lowest(held(view, suit)), "underplay", LEAD_TO_UNDERPLAY),
                         top, NO_SEAT);
        }
    }
    return SILENT;
}

/* A master is worth leading once its suit has been opened, if it will not be ruffed. */
static Advice cash_master(const View *view) {
    Suit best = NO_SUIT;
    int most_out = -1;
    FOR_EACH_SUIT (suit) {
        const int out = out_in(view, suit);
        const bool safe =
            !enemy_may_hold(view, view->trump) || (!enemy_may_ruff(view, suit) && out >= 1);
        const bool is_ripe = view->rounds[suit] ||
                             (cards_count(view->hand) <= ENDING &&
                              !enemy_may_hold(view, view->trump) && !has_suit_to_establish(view));
        if (suit != view->trump && is_ripe && holds_master(view, suit) && safe &&
            !keeps_command(view, suit) && out > most_out) {
            best = suit;
            most_out = out;
        }
    }
    if (best == NO_SUIT) {
        return SILENT;
    }
    if (best == own_suit(view, partner_of(view))) {
        return lead_of(view, best, "return-partners-suit", SUIT_OF_PARTNER);
    }
    return is_their_suit(view, best) ? lead_of(view, best, "draw-inferences", SUIT_NO_LONGER_KEPT)
                                     : lead_of(view, best, "keep-to-your-suit", SUIT_COMMANDED);
}

/* Partner can lead a suit back for this hand to ruff. */
static bool can_ruff_in_return(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && !held(view, suit) && held(view, view->trump) &&
            may_hold(view, partner_of(view), suit)) {
            return true;
        }
    }
    return false;
}

static bool partner_should_ruff(const View *view, Suit suit) {
    bool saves = false;
    return held(view, suit) && view_may_ruff(view, partner_of(view), suit) &&
           !view_may_ruff(view, right_of(view), suit) && !keeps_command(view, suit) &&
           (may_force_partner(view) || can_ruff_in_return(view) ||
            tricks_for_the_score(view, &saves) == 1);
}

static Advice give_a_ruff(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (!partner_should_ruff(view, suit) || view_may_ruff(view, left_of(view), suit)) {
            continue;
        }
        return holds_master(view, suit)
                   ? advise(cards_highest(held(view, suit)), "draw-inferences", LEAD_FOR_DISCARD)
                   : advise(cards_lowest(held(view, suit)), "draw-inferences",
                            can_ruff_in_return(view) ? LEAD_FOR_CROSS_RUFF : LEAD_FOR_RUFF);
    }
    return SILENT;
}

static Advice lead_for_overtrump(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (partner_should_ruff(view, suit) && view_may_ruff(view, left_of(view), suit)) {
            return advise(cards_lowest(held(view, suit)), "draw-inferences",
                          out_in(view, view->trump) > 1 ? LEAD_FOR_OVERTRUMP
                                                        : LEAD_FOR_THE_LAST_TRUMP);
        }
    }
    return SILENT;
}

static Advice force_strong_hand(const View *view) {
    FOR_EACH_SUIT (suit) {
        for (int place = 1; place < SEATS; place += 2) {
            const Seat enemy = seat_after(view->seat, place);
            if (holds_master(view, suit) && shown_trump_strength(view, enemy) &&
                view_may_ruff(view, enemy, suit) &&
                !view_may_ruff(view, seat_partner(enemy), suit) && !keeps_command(view, suit)) {
                return about(
                    advise(cards_highest(held(view, suit)), "force-the-strong-hand", LEAD_TO_FORCE),
                    NO_CARD, enemy);
            }
        }
    }
    return SILENT;
}

static bool is_open_to_us(const View *view, Suit suit) {
    return held(view, suit) && !enemy_may_ruff(view, suit) &&
           !view_may_ruff(view, partner_of(view), suit) &&
           (out_in(view, suit) >= 4 || !enemy_may_hold(view, view->trump));
}

static Advice show_a_strong_suit(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && !view->rounds[suit] && holds(view, suit, ACE) &&
            holds(view, suit, KING) && view->signals[partner_of(view)].first_lead &&
            !enemy_may_ruff(view, suit)) {
            return lead_of(view, suit, "lead-conventional-card", SUIT_TO_SHOW);
        }
    }
    return SILENT;
}

static Advice keep_to_own_suit(const View *view) {
    const Suit suit = own_suit(view, view->seat);
    const bool partners_first =
        trumps_dealt(view) < STRONG_TRUMPS && is_open_to_us(view, own_suit(view, partner_of(view)));
    return is_open_to_us(view, suit) && !partners_first
               ? lead_of(view, suit, "keep-to-your-suit", SUIT_OF_OWN)
               : SILENT;
}

static Advice return_partners_suit(const View *view) {
    const Suit suit = own_suit(view, partner_of(view));
    return is_open_to_us(view, suit) ? lead_of(view, suit, "return-partners-suit", SUIT_OF_PARTNER)
                                     : SILENT;
}

/* Length counts before high cards, but four tiny cards yield to a good three. */
static Suit strongest_new_suit(const View *view, int shortest) {
    Suit best = NO_SUIT;
    int most = 0;
    FOR_EACH_SUIT (suit) {
        const CardSet cards = held(view, suit);
        const int count = cards_count(cards);
        const bool tiny = count == 4 && card_rank(cards_highest(cards)) < 9;
        const int worth = 1000 + count * 80 + honour_points(cards) * 10 +
                          holds(view, suit, TEN) * 5 +
                          cards_count(cards & cards >> 1 & ~UINT64_C(0x01ff01ff01ff01ff)) * 12 -
                          tiny * 50 + (int)card_rank(cards_highest(cards)) / 3;
        if (suit != view->trump && !view->rounds[suit] && count >= shortest && worth > most &&
            !enemy_may_ruff(view, suit)) {
            best = suit;
            most = worth;
        }
    }
    return best;
}

static Advice open_long_suit(const View *view) {
    const Suit suit =
        strongest_new_suit(view, view->trick_count || cards_count(view->hand) <= ENDING ? 4 : 1);
    if (suit == NO_SUIT) {
        return SILENT;
    }
    FOR_EACH_SUIT (lone) {
        if (lone != view->trump && length(view, lone) == 1 && !view->trick_count &&
            length(view, suit) >= 4) {
            return lead_of(view, suit, "avoid-singleton-lead", SUIT_LONG_NOT_SINGLETON);
        }
    }
    return lead_of(view, suit, "lead-long-suit", SUIT_STRONGEST);
}

static Advice singleton_for_ruff(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && length(view, suit) == 1 && !view->rounds[suit] &&
            view->trick_count && card_rank(cards_highest(held(view, suit))) != KING &&
            length(view, view->trump) >= 1 && trumps_dealt(view) <= STRONG_TRUMPS &&
            !enemy_may_ruff(view, suit)) {
            return advise(cards_lowest(held(view, suit)), "singleton-for-ruff", LEAD_SINGLETON);
        }
    }
    return SILENT;
}

Rule *const lead_rules[] = {
    last_card,         take_the_game,      answer_call,        return_trumps,
    give_a_ruff,       draw_trumps,        protect_a_suit,     draw_before_cashing,
    underplay,         cash_master,        lead_for_overtrump, stop_cross_ruff,
    force_strong_hand, show_a_strong_suit, keep_to_own_suit,   return_partners_suit,
    open_long_suit,    singleton_for_ruff, least_harm,         NULL,
};
