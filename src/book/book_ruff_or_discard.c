/* The book's rules for a player who cannot follow suit. */
#include <limits.h>

#include "book/book_counting.h"

static CardSet ruffs(const View *view) {
    return cards_beating(held(view, view->trump), view->trick.best, view->trump);
}

static bool enemy_is_strong(const View *view) {
    return shown_trump_strength(view, left_of(view)) || shown_trump_strength(view, right_of(view));
}

/* These two give what the lowest card of `suit` is worth keeping for, in hundredths of a trick. The
 * weights are fitted by least squares to deals played out after a discard from each suit, and then
 * rounded towards what the course teaches. */
static int worth_of_winner(const View *view, Suit suit) {
    const int out = out_in(view, suit);
    const bool may_be_ruffed = enemy_has_trumps(view) && (out < 3 || enemy_may_ruff(view, suit));
    const bool is_cut_off =
        cards_count(view->hand) == 2 && !may_hold(view, view->trick.winner, suit);
    return 28 - 20 * is_cut_off - 16 * may_be_ruffed - 7 * (out == 0) -
           7 * (length(view, suit) >= 3);
}

static bool is_longest(const View *view, Suit suit) {
    FOR_EACH_SUIT (other) {
        if (other != suit && other != view->trump && length(view, other) >= length(view, suit)) {
            return false;
        }
    }
    return true;
}

static int worth_of_small_card(const View *view, Suit suit) {
    const int count = length(view, suit);
    const Card top = cards_highest(held(view, suit));
    const int above = out_above(view, top);
    const int above_second =
        count > 1 ? out_above(view, cards_highest(cards_below(view->hand, top))) : HAND_SIZE;
    const int as_guard = above >= 1 && above <= 3 && count == above + 1 ? 13 - 4 * above
                         : count == 2 && holds_tenace(view, suit)
                             ? 7
                             : 4 * (count == 3 && above <= 1 && above_second <= 2);
    /* The first discard shows weakness, or against strong trumps the best-guarded suit. */
    const int as_message = view->signals[view->seat].first_discard || !is_longest(view, suit) ? 0
                           : enemy_is_strong(view)                                            ? -6
                                                                                              : 3;
    const int with_trumps = count == 1                 ? -12
                            : count == 2 && above >= 2 ? -9
                                                       : 9 * (count >= 4 && above < count);
    return as_guard + 6 * (count == 1 && above == 1) +
           (held(view, view->trump) ? with_trumps : count == 1) +
           3 * (above == 0 && 2 * count > out_in(view, suit)) +
           honour_points(held(view, suit)) / 2 + as_message;
}

static int worth(const View *view, Suit suit) {
    const Card lowest = cards_lowest(held(view, suit));
    return BITS_PER_SUIT *
               (view_is_master(view, lowest) ? worth_of_winner : worth_of_small_card)(view, suit) +
           (int)card_rank(lowest);
}

static Advice discard(const View *view, const char *principle, FindingId why_not_ruff) {
    Suit best = view->trump;
    int least = INT_MAX;
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && held(view, suit) && worth(view, suit) < least) {
            best = suit;
            least = worth(view, suit);
        }
    }
    const Card card = cards_lowest(held(view, best));
    if (best == view->trump) {
        return advise(card, NULL, THROW_LOWEST_TRUMP);
    }
    Advice advice = advise(card, principle, THROW_LEAST_NEEDED);
    advice.suit_principle = "discard-from-weakness";
    advice.suit_reason = why_not_ruff;
    return enemy_is_strong(view) && !why_not_ruff ? excepting(advice, IDEA_THROW_AGAINST_TRUMPS)
                                                  : advice;
}

static Advice spare_partners_winner(const View *view) {
    const Card best = view->trick.best;
    const bool ruffed = trick_is_ruffed(&view->trick);
    const Suit led = trick_suit(&view->trick);
    const int threats = cards_count(cards_above(view_possible(view, left_of(view)), best));
    const bool stands = view_is_last_to_play(view) || ruffed || threats == 0;
    /* With so many out, the next hand is unlikely to have the higher card, or to be able to ruff.
     */
    const bool may_stand =
        threats <= 2 && out_in(view, led) >= 6 && may_hold(view, right_of(view), led);
    return view_partner_is_winning(view) && (stands || may_stand)
               ? discard(view, "discard-from-weakness",
                         !ruffs(view) ? NO_FINDING
                         : stands     ? NO_RUFF_PARTNER_WINS
                                      : NO_RUFF_PARTNER_MAY_WIN)
               : SILENT;
}

static Advice doubtful_card(const View *view) {
    const bool partner_may_win =
        cards_above(view_possible(view, partner_of(view)), view->trick.best) != 0;
    if (view->trick.count != 1 || !ruffs(view) || !partner_may_win) {
        return SILENT;
    }
    const int above = out_above(view, cards_lowest(ruffs(view)));
    if (out_in(view, trick_suit(&view->trick)) <= 2) {
        return discard(view, "doubtful-card", NO_RUFF_SUIT_IS_SPENT);
    }
    const CardSet plain = view->hand & ~suit_cards(view->trump);
    const bool has_one_loser =
        cards_count(plain) == 1 && !view_is_master(view, cards_lowest(plain));
    if ((enemy_may_hold(view, view->trump) || has_one_loser) &&
        (above == 0 || (above <= 2 && out_above(view, view->trick.best) >= 4))) {
        return discard(view, "doubtful-card", NO_RUFF_WITH_HIGH_TRUMP);
    }
    if (length(view, view->trump) >= STRONG_TRUMPS) {
        return discard(view, "doubtful-card", NO_RUFF_WHEN_STRONG);
    }
    return trumps_dealt(view) < STRONG_TRUMPS || enemy_is_strong(view)
               ? advise(cards_lowest(ruffs(view)), "doubtful-card", RUFF_WHEN_WEAK)
               : SILENT;
}

static bool has_plain_loser(const View *view) {
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && held(view, suit) &&
            !view_is_master(view, cards_lowest(held(view, suit)))) {
            return true;
        }
    }
    return false;
}

/* With their ruff gone, the master and the next trump are a tenace. */
static Advice refuse_to_overtrump(const View *view) {
    return trick_is_ruffed(&view->trick) && cards_count(ruffs(view)) == 1 &&
                   holds_tenace(view, view->trump) && has_plain_loser(view)
               ? discard(view, "refuse-overtrump", NO_OVERTRUMP_FROM_TENACE)
               : SILENT;
}

static Advice ruff(const View *view) {
    if (!ruffs(view)) {
        return SILENT;
    }
    const Card top = cards_highest(ruffs(view));
    const CardSet over =
        view_is_last_to_play(view) || !view_may_ruff(view, left_of(view), trick_suit(&view->trick))
            ? 0
            : cards_in(view_possible(view, left_of(view)), view->trump);
    if (cards_above(over, cards_lowest(ruffs(view))) && !cards_above(over, top) &&
        view_equals(view, top) != card_bit(top)) {
        return advise(lowest_equal(view, top), "draw-inferences", RUFF_HIGH);
    }
    return advise(cards_lowest(ruffs(view)),
                  view_is_last_to_play(view) ? "fourth-hand-cheaply" : NULL,
                  view_partner_is_winning(view) ? RUFF_TO_BE_SURE : RUFF_CHEAPLY);
}

static Advice throw_away(const View *view) {
    return discard(view, "discard-from-weakness", NO_FINDING);
}

Rule *const renounce_rules[] = {
    spare_partners_winner, doubtful_card, refuse_to_overtrump, ruff, throw_away, NULL};
