/* Why one ruff or discard does better than another. */
#include "coach/comparison.h"

enum { LAST_CARDS = 3, MOST_GUARDS = 3 };

static void needless_ruff(Comparison *comparison) {
    const View *view = comparison->view;
    const Suit led = trick_suit(&view->trick);
    const Card best = view->trick.best;
    const CardSet over = cards_above(comparison->reading->possible[comparison->left], best);
    const CardSet partners = cards_above(comparison->reading->possible[comparison->partner], best);
    const int out = out_in(view, view->trump);
    if (view_partner_is_winning(view) &&
        (view_is_last_to_play(view) ||
         (!view_may_ruff(view, comparison->left, led) &&
          chance_of_ruff(comparison, comparison->left, led) < worth_fearing))) {
        propose(comparison,
                over && card_suit(best) == led
                    ? PROPOSAL(PARTNERS_TRICK_RUFFED, 8, 8, {holding_none(comparison->left, over)})
                    : PROPOSAL(PARTNERS_TRICK_RUFFED, 10, 10),
                (Finding){0});
    } else if (view->trick.count == 1 && partners &&
               chance_of(comparison, holding_at_least(comparison->partner, partners, 1)) >= 0.4) {
        propose(comparison, PROPOSAL(DOUBTFUL_CARD_RUFFED, 7, 7), (Finding){0});
        propose(comparison,
                PROPOSAL(DOUBTFUL_CARD_RUFFED, 8, 8,
                         {holding_card(comparison->partner, cards_highest(partners))}),
                (Finding){0});
    }
    if (out && view_is_master(view, comparison->card) &&
        !view_is_master(view, comparison->better)) {
        propose(comparison, PROPOSAL(SURE_TRUMP_SPENT, 7, 7), (Finding){0});
    } else if (out) {
        propose(comparison, PROPOSAL(RUFF_SHORTENS, 4, 3),
                (Finding){.count = length(view, view->trump) - 1, .total = out});
    }
}

static void ruff_missed(Comparison *comparison) {
    const View *view = comparison->view;
    const Card best = view->trick.best;
    const CardSet over = trick_is_ruffed(&view->trick)
                             ? 0
                             : cards_above(comparison->reading->possible[comparison->left], best);
    if (view_partner_is_winning(view) && over) {
        propose(comparison, PROPOSAL(PARTNER_LEFT_TO_LOSE, 7, 7),
                (Finding){.cards = highest_few(over)});
        propose(comparison,
                PROPOSAL(PARTNER_LEFT_TO_LOSE, 8, 8,
                         {holding_card(comparison->left, cards_highest(over))}),
                (Finding){.cards = card_bit(cards_highest(over))});
    } else if (!view_partner_is_winning(view)) {
        const Cause cause = view->trick.count > 1        ? RUFF_DECLINED
                            : view_is_master(view, best) ? MASTER_NOT_RUFFED
                                                         : DOUBTFUL_CARD_PASSED;
        propose(comparison,
                PROPOSAL(cause, 8,
                         cause == DOUBTFUL_CARD_PASSED && view_is_master(view, comparison->better)
                             ? 0
                             : 8),
                (Finding){0});
        const int trumps = length(view, view->trump);
        if (cause == DOUBTFUL_CARD_PASSED && !view_is_master(view, comparison->better) &&
            trumps <= 3 && out_in(view, view->trump) >= 2 * trumps + 2) {
            propose(comparison, PROPOSAL(FEW_TRUMPS_UNUSED, 0, 9), (Finding){.count = trumps});
        }
    }
}

/* The highest card that `card` is needed to guard, or NO_CARD. */
static Card guarded_by(const View *view, Card card) {
    const CardSet suit = held(view, card_suit(card));
    FOR_EACH_CARD (honour, cards_above(suit, card)) {
        const int above = out_above(view, honour);
        if (above && above <= MOST_GUARDS && cards_count(suit) == above + 1) {
            return honour;
        }
    }
    return NO_CARD;
}

static void card_thrown(Comparison *comparison) {
    const View *view = comparison->view;
    const Card card = comparison->card;
    const CardSet suit = held(view, comparison->suit);
    const int out = out_in(view, comparison->suit);
    const CardSet above = cards_above(view->unseen, card);
    const Card guarded = guarded_by(view, card);
    const bool better_is_master = view_is_master(view, comparison->better);
    const bool same_suit = card_suit(comparison->better) == comparison->suit;
    if (!above) {
        propose(comparison, PROPOSAL(MASTER_THROWN, better_is_master ? 2 : 9), (Finding){0});
    } else if (cards_count(above) <= 2 && view_equals(view, card) == card_bit(card) &&
               out_above(view, comparison->better) > cards_count(above) &&
               (same_suit || cards_count(suit) > cards_count(above))) {
        propose(comparison, PROPOSAL(HONOUR_THROWN, 7), (Finding){.cards = above});
    }
    if (same_suit && card > comparison->better) {
        propose(comparison,
                PROPOSAL(HIGHER_CARD_THROWN, 6, comparison->better == cards_lowest(suit) ? 4 : 0),
                (Finding){0});
    } else if (guarded != NO_CARD) {
        propose(comparison, PROPOSAL(GUARD_THROWN, 8),
                (Finding){.gain = guarded, .cards = cards_above(view->unseen, guarded)});
    } else if (above && 2 * cards_count(suit) > out && cards_count(suit) >= (out <= 3 ? 3 : 4)) {
        propose(comparison, PROPOSAL(LONG_CARD_THROWN, 6),
                (Finding){.count = cards_count(suit), .total = out});
    } else if (cards_count(suit) == 1 && out) {
        const Card master = cards_highest(cards_in(view->unseen, comparison->suit));
        propose(comparison,
                PROPOSAL(LINK_THROWN, 6, 0, {holding_card(comparison->partner, master)}),
                (Finding){0});
    }
}

Finding why_it_can_be_thrown(const View *view, Card card, bool may_name_top) {
    const Suit suit = card_suit(card);
    const Card top = cards_highest(held(view, suit));
    const int above = out_above(view, card);
    const int above_top = out_above(view, top);
    if (may_name_top && above_top < MIN(above, MOST_GUARDS) && above_top + 1 < length(view, suit)) {
        return (Finding){.cause = SPARE_CARD, .gain = top};
    }
    return above >= MAX(length(view, suit), 2) ? (Finding){.cause = WORTHLESS_CARD, .total = above}
                                               : (Finding){0};
}

static void card_spared(Comparison *comparison) {
    const View *view = comparison->view;
    const Suit suit = card_suit(comparison->better);
    const int above = out_above(view, comparison->better);
    if (length(view, suit) == 1 && held(view, view->trump) && out_in(view, suit) >= 2) {
        propose(comparison, PROPOSAL(VOID_BY_DISCARD, 5, 7), (Finding){0});
    }
    if (guarded_by(view, comparison->better) != NO_CARD) {
        return;
    }
    const int kept = length(view, comparison->suit);
    if (suit != comparison->suit && kept > 1 && !view_is_master(view, comparison->card) &&
        comparison->card == cards_lowest(held(view, comparison->suit))) {
        propose(comparison,
                PROPOSAL(OTHER_SUIT_KEPT_WHOLE, 0,
                         above && kept >= 4 && kept > length(view, suit) ? 6 : 1),
                (Finding){.count = kept});
    }
    const Finding idle = why_it_can_be_thrown(view, comparison->better, suit != comparison->suit);
    if (idle.cause) {
        propose(comparison, PROPOSAL(idle.cause, 0, 5), idle);
    } else if (above > out_above(view, comparison->card) && suit != comparison->suit &&
               comparison->card == cards_lowest(held(view, comparison->suit))) {
        propose(comparison, PROPOSAL(LESSER_CARD, 0, 3), (Finding){0});
    }
}

/* Near the end, a winner is of use only if the player who leads next can lead its suit. */
static void suit_that_will_be_led(Comparison *comparison) {
    const View *view = comparison->view;
    const Seat leader = view->trick.winner;
    const bool keeps_it = view_is_last_to_play(view) || (trick_suit(&view->trick) == view->trump &&
                                                         view_is_master(view, view->trick.best));
    if (keeps_it && cards_count(view->hand) <= LAST_CARDS &&
        card_suit(comparison->better) != comparison->suit &&
        may_hold(view, leader, comparison->suit) && out_above(view, comparison->card) <= 1) {
        propose(comparison,
                PROPOSAL(WINNER_THAT_CAN_BE_REACHED, 10, 10,
                         {void_in(leader, card_suit(comparison->better))}),
                (Finding){0});
    }
}

void propose_for_discarding(Comparison *comparison) {
    suit_that_will_be_led(comparison);
    card_thrown(comparison);
    card_spared(comparison);
}

void propose_for_renouncing(Comparison *comparison) {
    const View *view = comparison->view;
    const bool ruffs = comparison->suit == view->trump;
    const bool better_ruffs = card_suit(comparison->better) == view->trump;
    const Suit led = trick_suit(&view->trick);
    const CardSet over =
        cards_above(comparison->reading->possible[comparison->left], comparison->card) &
        (better_ruffs ? cards_below(WHOLE_PACK, comparison->better) : WHOLE_PACK);
    if (ruffs && over && !view_is_last_to_play(view) &&
        chance_of_ruff(comparison, comparison->left, led) >= worth_fearing) {
        propose(comparison,
                PROPOSAL(better_ruffs ? RUFF_BEATEN : RUFF_BEATEN_FOR_NOTHING, 8, 8,
                         {void_in(comparison->left, led)}),
                (Finding){.cards = highest_few(over)});
    }
    const bool better_beats = card_beats(comparison->better, view->trick.best, view->trump);
    if (better_beats && !card_beats(comparison->card, view->trick.best, view->trump)) {
        ruff_missed(comparison);
    } else if (ruffs && better_beats && comparison->card > comparison->better) {
        propose(comparison, PROPOSAL(RUFF_HIGHER_THAN_NEEDED, 8, 8), (Finding){0});
    } else if (ruffs && !better_ruffs) {
        needless_ruff(comparison);
    } else if (!ruffs && !better_ruffs) {
        propose_for_discarding(comparison);
    }
}
