/* The book's rules for a player who cannot follow suit. */
#include <limits.h>

#include "players/book_helpers.h"

static CardSet ruffs(const View *view) {
    return cards_beating(held(view, view->trump), view->trick.best, view->trump);
}

static bool enemy_is_strong(const View *view) {
    return shown_trump_strength(view, left_of(view)) || shown_trump_strength(view, right_of(view));
}

/* What the lowest card of `suit` is worth keeping for. */
static int worth(const View *view, Suit suit) {
    const CardSet cards = held(view, suit);
    const int count = cards_count(cards);
    const int out = cards_count(cards_in(view->unseen, suit));
    const int above = cards_count(cards_above(view->unseen, cards_highest(cards)));
    const Card lowest = cards_lowest(cards);
    if (view_is_master(view, lowest)) {
        return enemy_may_hold(view, view->trump) && (out < 3 || enemy_may_ruff(view, suit))
                   ? 22
                   : 60 - 3 * count;
    }
    const bool guards = above >= 1 && above <= 3 && count == above + 1;
    const bool makes_void = count <= 2 && above > 2 && held(view, view->trump);
    return 10 + guards * (44 - 9 * above) + (above == 0) * (count == 2 ? 9 : 6) +
           (above < count && count >= 4) * 6 + (count == 1 && above == 1) * 5 +
           (suit == own_suit(view, partner_of(view)) && count == 1) * 2 -
           makes_void * (8 - 2 * count) + honour_points(cards) / 2 + (int)card_rank(lowest) / 5;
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
    const bool stands = view_is_last_to_play(view) || ruffed ||
                        !cards_above(view_possible(view, left_of(view)), best);
    return view_partner_is_winning(view) && stands
               ? discard(view, "discard-from-weakness",
                         ruffs(view) ? NO_RUFF_PARTNER_WINS : NO_FINDING)
               : SILENT;
}

static Advice doubtful_card(const View *view) {
    const bool partner_may_win =
        cards_above(view_possible(view, partner_of(view)), view->trick.best) != 0;
    if (view->trick.count != 1 || !ruffs(view) || !partner_may_win) {
        return SILENT;
    }
    if (length(view, view->trump) >= STRONG_TRUMPS && view->trick_count < 6) {
        return discard(view, "doubtful-card", NO_RUFF_WHEN_STRONG);
    }
    return trumps_dealt(view) < STRONG_TRUMPS || enemy_is_strong(view)
               ? advise(cards_lowest(ruffs(view)), "doubtful-card", RUFF_WHEN_WEAK)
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

Rule *const renounce_rules[] = {spare_partners_winner, doubtful_card, ruff, throw_away, NULL};
