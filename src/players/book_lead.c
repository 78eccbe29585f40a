/* The book's rules for leading: which suit, and then which card. */
#include <limits.h>

#include "players/book_helpers.h"

/* In a suit that has been led before: the master, the top of second and third best, or low. */
static Advice later_card(const View *view, Suit suit) {
    const CardSet cards = held(view, suit);
    const Card top = cards_highest(cards);
    const Advice sequel = conventional_sequel(view, suit);
    if (sequel.card != NO_CARD) {
        return sequel;
    }
    if (view_is_master(view, top)) {
        const bool ace_next = card_rank(top) == ACE && cards_count(view_equals(view, top)) > 2;
        return advise(ace_next ? lowest_equal(view, top) : top, NULL, LEAD_MASTER);
    }
    if (cards_count(cards) == 1) {
        return advise(top, NULL, LEAD_LAST_OF_SUIT);
    }
    if (cards_count(cards_above(view->unseen, top)) == 1 &&
        view_equals(view, top) != card_bit(top)) {
        return advise(top, NULL, LEAD_TO_DRIVE_OUT);
    }
    return cards_count(cards) == 2 ? advise(top, NULL, LEAD_HIGHER_OF_TWO)
                                   : advise(cards_lowest(cards), NULL, LEAD_LOWEST_LEFT);
}

static Advice lead_of(const View *view, Suit suit, const char *principle, FindingId reason) {
    Advice advice = view->rounds[suit] || !cards_in(view->unseen, suit)
                        ? later_card(view, suit)
                        : conventional_lead(view, suit);
    advice.principle = advice.principle ? advice.principle : principle;
    advice.suit_principle = principle;
    advice.suit_reason = reason;
    return advice;
}

/* Keeps the suit's principle in front, where that is the point of the lead. */
static Advice suit_first(Advice advice) {
    advice.principle = advice.suit_principle;
    return advice;
}

static bool both_enemies_may_hold(const View *view, Suit suit) {
    return may_hold(view, left_of(view), suit) && may_hold(view, right_of(view), suit);
}

static Advice last_card(const View *view) {
    return cards_count(view->hand) == 1 ? advise(cards_lowest(view->hand), NULL, LEAD_LAST_CARD)
                                        : SILENT;
}

static Advice take_the_game(const View *view) {
    if (view->to_win_game == view->won[0] + 1 && holds_master(view, view->trump)) {
        return advise(cards_highest(held(view, view->trump)), "play-to-the-score", LEAD_FOR_GAME);
    }
    return SILENT;
}

static Advice answer_call(const View *view) {
    const Signals *partner = &view->signals[partner_of(view)];
    const CardSet trumps = held(view, view->trump);
    if (!partner->called || !trumps || view->rounds[view->trump] ||
        view->signals[view->seat].called || !enemy_may_hold(view, view->trump)) {
        return SILENT;
    }
    const bool top = cards_count(trumps) < STRONG_TRUMPS || holds(view, view->trump, ACE);
    return advise(top ? cards_highest(trumps) : cards_lowest(trumps), "call-for-trumps",
                  LEAD_TO_ANSWER_CALL);
}

static Advice return_trumps(const View *view) {
    if (!shown_trump_strength(view, partner_of(view)) || !held(view, view->trump) ||
        !view->rounds[view->trump] || !both_enemies_may_hold(view, view->trump) ||
        cards_count(cards_in(view->unseen, view->trump)) < 2) {
        return SILENT;
    }
    return lead_of(view, view->trump, "return-trumps",
                   view->signals[partner_of(view)].led_trumps ? SUIT_RETURNS_TRUMPS
                                                              : SUIT_OF_CALLED_TRUMPS);
}

static Advice draw_trumps(const View *view) {
    const Suit trump = view->trump;
    const int out = cards_count(cards_in(view->unseen, trump));
    if (!held(view, trump) || !enemy_may_hold(view, trump)) {
        return SILENT;
    }
    if (out <= 2 && holds_master(view, trump) && length(view, trump) > out) {
        return advise(cards_highest(held(view, trump)), "draw-inferences",
                      out == 1 ? LEAD_TO_DRAW_LAST_TRUMP : LEAD_TO_DRAW_TWO_TRUMPS);
    }
    const bool worthless = trumps_dealt(view) == LONG_TRUMPS &&
                           !honour_points(view->dealt & suit_cards(trump)) &&
                           honour_points(view->dealt) < 5;
    if (trumps_dealt(view) >= LONG_TRUMPS && !worthless && 2 * length(view, trump) > out &&
        (both_enemies_may_hold(view, trump) || holds_master(view, trump))) {
        return suit_first(lead_of(view, trump, "lead-trumps-from-five", SUIT_OF_FIVE_TRUMPS));
    }
    return SILENT;
}

/* A master is worth leading once its suit has been opened, if it will not be ruffed. */
static Advice cash_master(const View *view) {
    Suit best = NO_SUIT;
    int most_out = -1;
    FOR_EACH_SUIT (suit) {
        const int out = cards_count(cards_in(view->unseen, suit));
        const bool safe =
            !enemy_may_hold(view, view->trump) || (!enemy_may_ruff(view, suit) && out >= 3);
        if (suit != view->trump && view->rounds[suit] && holds_master(view, suit) && safe &&
            out > most_out) {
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
    return lead_of(view, best, "keep-to-your-suit", SUIT_COMMANDED);
}

static bool may_force_partner(const View *view) {
    const Signals *partner = &view->signals[partner_of(view)];
    return !shown_trump_strength(view, partner_of(view)) &&
           (trumps_dealt(view) >= STRONG_TRUMPS || partner->ruffed || view->trick_count >= 6 ||
            shown_trump_strength(view, left_of(view)) ||
            shown_trump_strength(view, right_of(view)));
}

static Advice give_a_ruff(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (!held(view, suit) || !view_may_ruff(view, partner_of(view), suit) ||
            !may_force_partner(view) || view_may_ruff(view, right_of(view), suit)) {
            continue;
        }
        const Card card = cards_lowest(held(view, suit));
        if (view_may_ruff(view, left_of(view), suit)) {
            return advise(card, "draw-inferences",
                          cards_count(cards_in(view->unseen, view->trump)) > 1
                              ? LEAD_FOR_OVERTRUMP
                              : LEAD_FOR_THE_LAST_TRUMP);
        }
        return advise(card, "draw-inferences",
                      view_is_master(view, card) ? LEAD_FOR_DISCARD : LEAD_FOR_RUFF);
    }
    return SILENT;
}

static Advice force_strong_hand(const View *view) {
    FOR_EACH_SUIT (suit) {
        for (int place = 1; place < SEATS; place += 2) {
            const Seat enemy = seat_after(view->seat, place);
            if (holds_master(view, suit) && shown_trump_strength(view, enemy) &&
                view_may_ruff(view, enemy, suit) &&
                !view_may_ruff(view, seat_partner(enemy), suit)) {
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
           (cards_count(cards_in(view->unseen, suit)) >= 4 || !enemy_may_hold(view, view->trump));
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
    const Suit suit = strongest_new_suit(view, view->trick_count ? 4 : 1);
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

/* What leading `suit` is likely to cost, when no suit has anything to say for it. */
static int danger(const View *view, Suit suit) {
    const Card top = cards_highest(held(view, suit));
    const int above = cards_count(cards_above(view->unseen, top));
    const bool in_sequence = view_equals(view, top) != card_bit(top);
    const bool enemy_trumps = enemy_may_hold(view, view->trump);
    if (suit == view->trump) {
        return !enemy_trumps ? (may_hold(view, partner_of(view), suit) ? 70 : 35)
               : above == 0  ? 22
                             : 45;
    }
    const int ruffers =
        view_may_ruff(view, left_of(view), suit) + view_may_ruff(view, right_of(view), suit);
    const bool scarce = enemy_trumps && cards_count(cards_in(view->unseen, suit)) < 3;
    const bool unguards = (above == 1 || above == 2) && !in_sequence && length(view, suit) > 1;
    const Card right_threw = view->signals[right_of(view)].first_discard;
    return 20 + ruffers * 20 + scarce * 8 + unguards * (above == 1 ? 14 : 7) - (above == 0) * 10 -
           (above <= 2 && in_sequence) * 8 + (suit == own_suit(view, right_of(view))) * 6 -
           (right_threw && card_suit(right_threw) == suit) * 4 +
           view_may_ruff(view, partner_of(view), suit) * 3;
}

static Advice least_harm(const View *view) {
    Suit best = NO_SUIT;
    int least = INT_MAX;
    FOR_EACH_SUIT (suit) {
        if (held(view, suit) && danger(view, suit) < least) {
            best = suit;
            least = danger(view, suit);
        }
    }
    const Card right_threw = view->signals[right_of(view)].first_discard;
    if (right_threw && card_suit(right_threw) == best && best != view->trump &&
        may_hold(view, partner_of(view), best) && !holds_master(view, best) &&
        !enemy_may_ruff(view, best)) {
        return suit_first(lead_of(view, best, "lead-up-to-weakness", SUIT_OF_THEIR_WEAKNESS));
    }
    FOR_EACH_SUIT (suit) {
        if (suit != best && held(view, suit) && view_may_ruff(view, partner_of(view), suit) &&
            !may_force_partner(view)) {
            return about(
                suit_first(lead_of(view, best, "do-not-force-partner", SUIT_SPARING_PARTNER)),
                cards_lowest(held(view, suit)), NO_SEAT);
        }
    }
    return lead_of(view, best, NULL,
                   held(view, best) == view->hand ? SUIT_ONLY_ONE_LEFT
                   : enemy_may_ruff(view, best)   ? SUIT_LEAST_BAD
                                                  : SUIT_SAFEST);
}

Rule *const lead_rules[] = {
    last_card,          take_the_game,        answer_call,
    return_trumps,      draw_trumps,          cash_master,
    give_a_ruff,        force_strong_hand,    show_a_strong_suit,
    keep_to_own_suit,   return_partners_suit, open_long_suit,
    singleton_for_ruff, least_harm,           NULL,
};
