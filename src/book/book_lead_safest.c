/* The lead that gives least away, when no suit has anything to say for it. The weights are in
 * hundredths of a trick, fitted by least squares to deals played out after a lead of each suit, and
 * then rounded towards what the course teaches. */
#include <limits.h>

#include "book/book_leading.h"

bool may_force_partner(const View *view) {
    const Signals *partner = &view->signals[partner_of(view)];
    return !shown_trump_strength(view, partner_of(view)) &&
           (trumps_dealt(view) >= STRONG_TRUMPS || partner->ruffed || view->trick_count >= 6 ||
            shown_trump_strength(view, left_of(view)) ||
            shown_trump_strength(view, right_of(view)));
}

static int danger_of_trump(const View *view) {
    const Suit suit = view->trump;
    const bool master = holds_master(view, suit);
    const int shape = 16 + 10 * (length(view, suit) == 1 && !master) -
                      4 * (length(view, suit) > out_in(view, suit));
    return enemy_has_trumps(view) ? shape - 2 * master - 7 * both_enemies_may_hold(view, suit)
                                  : shape + 22 * may_hold(view, partner_of(view), suit);
}

static int danger_of_ruffs(const View *view, Suit suit) {
    const bool left = enemy_has_trumps(view) && view_may_ruff(view, left_of(view), suit);
    const bool right = enemy_has_trumps(view) && view_may_ruff(view, right_of(view), suit);
    const bool partner_is_out = !may_hold(view, partner_of(view), suit);
    const bool master = holds_master(view, suit);
    const int ruffed = view_may_ruff(view, partner_of(view), suit)
                           ? (right ? 9 : -4)
                           : (right ? 13 + 2 * left : 3 * left) + 23 * (partner_is_out && !master);
    return ruffed + (left || right
                         ? (master ? -6 : 3 * partner_is_out)
                         : 3 * master + 2 * (enemy_has_trumps(view) && out_in(view, suit) < 3));
}

static int danger_of_plain_suit(const View *view, Suit suit) {
    const int count = length(view, suit);
    const bool master = holds_master(view, suit);
    const bool safe = !enemy_has_trumps(view);
    const Card right_threw = view->signals[right_of(view)].first_discard;
    return danger_of_ruffs(view, suit) + 3 * (master && safe) +
           6 * (!master && safe && is_their_suit(view, suit)) -
           9 * (!master && safe && !enemy_may_hold(view, suit)) -
           4 * (!master && 2 * count > out_in(view, suit)) +
           2 * (count == 1 && held(view, view->trump)) -
           4 * (right_threw && card_suit(right_threw) == suit) -
           3 * (suit == own_suit(view, left_of(view))) +
           3 * (suit == own_suit(view, partner_of(view)));
}

/* Of two suits that weigh the same, the longer and then the higher is led. */
static int danger(const View *view, Suit suit) {
    const Card top = cards_highest(held(view, suit));
    const int above = out_above(view, top);
    const bool is_honour = above == 1 || above == 2;
    const int opening = view_equals(view, top) != card_bit(top)
                            ? -3 * is_honour
                            : 5 * holds_tenace(view, suit) +
                                  (is_honour && length(view, suit) > 1) * (6 - 2 * above);
    const int weight =
        opening + 1000 * keeps_command(view, suit) +
        (suit == view->trump ? danger_of_trump(view) : danger_of_plain_suit(view, suit));
    return BITS_PER_SUIT * BITS_PER_SUIT * weight - BITS_PER_SUIT * length(view, suit) -
           (int)card_rank(top);
}

Advice least_harm(const View *view) {
    Suit best = NO_SUIT;
    int least = INT_MAX;
    FOR_EACH_SUIT (suit) {
        if (held(view, suit) && danger(view, suit) < least) {
            best = suit;
            least = danger(view, suit);
        }
    }
    const Card right_threw = view->signals[right_of(view)].first_discard;
    if (right_threw && card_suit(right_threw) == best && own_suit(view, right_of(view)) != best &&
        best != view->trump && may_hold(view, partner_of(view), best) &&
        !holds_master(view, best) && !enemy_may_ruff(view, best)) {
        return suit_first(lead_of(view, best, "lead-up-to-weakness", SUIT_OF_THEIR_WEAKNESS));
    }
    FOR_EACH_SUIT (suit) {
        if (suit != best && keeps_command(view, suit) && !enemy_may_ruff(view, suit)) {
            return about(suit_first(lead_of(view, best, "keep-the-command", SUIT_KEEPING_COMMAND)),
                         cards_highest(held(view, suit)), opener_of(view, suit));
        }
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
