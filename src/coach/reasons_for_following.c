/* Why one card of the suit led does better than another. */
#include "coach/comparison.h"

static bool beats(const Comparison *comparison, Card card) {
    return card_beats(card, comparison->view->trick.best, comparison->view->trump);
}

/* What the next player may hold that beats `low` and the card now winning, but not `high`. */
static CardSet between(const Comparison *comparison, CardSet among, Card low, Card high) {
    const Card floor = beats(comparison, low) ? low : comparison->view->trick.best;
    return cards_above(among, floor) & cards_below(among, high);
}

bool propose_if_trick_is_settled(Comparison *comparison) {
    const View *view = comparison->view;
    const Card card = comparison->card;
    const Card better = comparison->better;
    const bool ours = view_partner_is_winning(view);
    const bool follows = comparison->suit == trick_suit(&view->trick);
    const bool spends = follows ? card > better
                                : comparison->suit == view->trump &&
                                      (card > better || card_suit(better) != view->trump);
    Cause cause = NO_CAUSE;
    if (spends && !beats(comparison, card) && !beats(comparison, better)) {
        cause = ours ? UNDER_PARTNERS_CARD : UNDER_THEIR_CARD;
    } else if (view_is_last_to_play(view) && ours) {
        cause = spends && !beats(comparison, better) ? PARTNER_HAS_WON : NO_CAUSE;
    } else if (view_is_last_to_play(view) && beats(comparison, better)) {
        cause = !beats(comparison, card)
                    ? (trick_suit(&view->trick) == view->trump && view_is_master(view, better)
                           ? BEST_TRUMP_HELD_BACK
                           : LAST_HAND_DUCKED)
                : spends ? LAST_HAND_TOO_HIGH
                         : NO_CAUSE;
    }
    if (cause != NO_CAUSE) {
        propose(comparison, PROPOSAL(cause, 10, 10), (Finding){0});
    }
    return cause != NO_CAUSE;
}

static void second_hand_too_high(Comparison *comparison) {
    const View *view = comparison->view;
    const CardSet higher =
        cards_above(comparison->reading->possible[comparison->left], comparison->card);
    const CardSet partners =
        cards_above(comparison->reading->possible[comparison->partner], view->trick.best);
    const Card next = cards_highest(cards_in(view->unseen, comparison->suit));
    FOR_EACH_CARD (honour, higher) {
        const Holding held_over = holding_card(comparison->left, honour);
        if (chance_of(comparison, held_over) >= 0.65) {
            propose(comparison, PROPOSAL(SECOND_HAND_UNDER_MARKED_CARD, 8, 8, {held_over}),
                    (Finding){.honour = honour});
        }
    }
    if (higher && partners) {
        propose(comparison, PROPOSAL(SECOND_HAND_CAPTURED, 6, 7),
                (Finding){.cards = highest_few(higher)});
    } else if (view_is_master(view, comparison->card) && partners &&
               cards_count(view_equals(view, comparison->card)) == 1 &&
               !reading_is_certain(comparison->reading, holding_card(comparison->partner, next))) {
        propose(comparison, PROPOSAL(SECOND_HAND_MASTER, 6, 7), (Finding){.honour = next});
    }
}

static void too_high(Comparison *comparison) {
    const View *view = comparison->view;
    const Seat left = comparison->left;
    const CardSet gap = between(comparison, view->unseen, comparison->better, comparison->card);
    const CardSet threats = gap & comparison->reading->possible[left];
    const bool ours = view_partner_is_winning(view);
    const bool holds_it = ours || beats(comparison, comparison->better);
    if (chance_of_ruff(comparison, left, comparison->suit) >=
        (view_may_ruff(view, left, comparison->suit) ? 0.2 : 0.4)) {
        propose(comparison, PROPOSAL(HIGH_CARD_RUFFED, 9, 9, {void_in(left, comparison->suit)}),
                (Finding){0});
    }
    if (ours && !beats(comparison, comparison->better) && !gap) {
        propose(comparison, PROPOSAL(PARTNER_IS_AS_GOOD, 10, 10), (Finding){0});
    } else if (holds_it && !threats && gap) {
        propose(
            comparison,
            PROPOSAL(NEXT_HAND_CANNOT_BEAT, 8, 8,
                     {reading_is_certain(comparison->reading, void_in(left, comparison->suit))
                          ? void_in(left, comparison->suit)
                          : holding_card(likeliest_holder(comparison->reading, cards_highest(gap)),
                                         cards_highest(gap))}),
            (Finding){0});
    } else if (holds_it && cards_count(gap) == 1) {
        const Card honour = cards_highest(gap);
        propose(comparison,
                PROPOSAL(FINESSE_DECLINED, 8, 8, {holding_card(comparison->right, honour)}),
                (Finding){.honour = honour});
        propose(comparison,
                PROPOSAL(NEXT_HAND_CANNOT_BEAT, 7, 7, {holding_card(comparison->partner, honour)}),
                (Finding){0});
    } else if (holds_it && gap) {
        propose(comparison, PROPOSAL(NEXT_HAND_CANNOT_BEAT, 7, 7, {holding_none(left, threats)}),
                (Finding){0});
    }
    if (ours && card_rank(view->trick.best) >= TEN - 1 && !beats(comparison, comparison->better)) {
        propose(comparison, PROPOSAL(PARTNERS_CARD_NOT_RUN, 6, 6), (Finding){0});
    }
    if (view->trick.count == 1) {
        second_hand_too_high(comparison);
    }
}

static void second_hand_too_low(Comparison *comparison) {
    const View *view = comparison->view;
    const int out = out_in(view, comparison->suit);
    const bool master = view_is_master(view, comparison->better);
    const CardSet partners =
        cards_above(comparison->reading->possible[comparison->partner], view->trick.best);
    const Card next =
        cards_highest(cards_in(view->unseen, comparison->suit) | card_bit(view->trick.best));
    if (master && !beats(comparison, comparison->card) && comparison->suit != view->trump &&
        enemy_may_hold(view, view->trump) && out <= 6) {
        propose(comparison, PROPOSAL(MASTER_HELD_BACK, 6, 6), (Finding){.total = out});
    }
    if (master && next != view->trick.best &&
        chance_of(comparison, holding_card(comparison->left, next)) >= 0.2) {
        propose(comparison, PROPOSAL(SECOND_HAND_MASTER_KEPT, 5, 5), (Finding){.honour = next});
    }
    if (beats(comparison, comparison->card)) {
        return;
    }
    if (card_rank(view->trick.best) >= TEN || out_above(view, view->trick.best) <= 1) {
        propose(comparison,
                PROPOSAL(!partners && !view_may_ruff(view, comparison->partner, comparison->suit)
                             ? HONOUR_LEFT_TO_WIN
                         : master ? HONOUR_LET_THROUGH
                                  : HONOUR_NOT_TAKEN,
                         partners ? 7 : 9, 7),
                (Finding){0});
    }
    if (chance_of_ruff(comparison, comparison->partner, comparison->suit) < 0.2) {
        propose(
            comparison,
            PROPOSAL(PARTNER_CANNOT_HELP, 8, 4, {void_in(comparison->partner, comparison->suit)}),
            (Finding){0});
    } else {
        propose(comparison,
                PROPOSAL(PARTNER_LEFT_TO_RUFF, 7, master ? 7 : 0,
                         {void_in(comparison->partner, comparison->suit)}),
                (Finding){0});
    }
    const CardSet above = cards_above(view->unseen, comparison->better);
    if (length(view, comparison->suit) == 2 && above && cards_count(above) <= 2) {
        propose(comparison, PROPOSAL(SHORT_HONOUR_HELD_BACK, 6, 6), (Finding){.cards = above});
    }
    propose(comparison, PROPOSAL(SECOND_HAND_DUCKED, 4, master ? 0 : 5), (Finding){0});
}

/* That it wins now is only half the reason for playing the best card, which would win later too. */
static void third_hand_master_at_once(Comparison *comparison) {
    const View *view = comparison->view;
    const bool left_may_follow =
        cards_in(comparison->reading->possible[comparison->left], comparison->suit);
    if (left_may_follow && enemy_may_hold(view, view->trump) && !trick_is_ruffed(&view->trick)) {
        propose(comparison,
                PROPOSAL(comparison->suit == view->trump ? THIRD_HAND_HELPS_DRAW_TRUMPS
                                                         : THIRD_HAND_BEFORE_A_RUFF,
                         0, 10),
                (Finding){0});
    }
}

static void too_low(Comparison *comparison) {
    const View *view = comparison->view;
    const bool master = view_is_master(view, comparison->better);
    const CardSet threats = between(comparison, comparison->reading->possible[comparison->left],
                                    comparison->card, comparison->better);
    const bool holds_it = view_partner_is_winning(view) || beats(comparison, comparison->card);
    if (!holds_it && comparison->suit != view->trump &&
        chance_of_ruff(comparison, comparison->left, comparison->suit) >=
            (view_may_ruff(view, comparison->left, comparison->suit) ? 0.3 : 0.7)) {
        propose(
            comparison,
            PROPOSAL(NEXT_HAND_NOT_FORCED, 10, 10, {void_in(comparison->left, comparison->suit)}),
            (Finding){0});
        return;
    }
    if (view->trick.count == 1 && threats && !master && card_rank(comparison->better) >= TEN &&
        cards_count(view_equals(view, comparison->better)) > 1) {
        propose(comparison, PROPOSAL(HONOURS_NOT_SPLIT, 6, 6),
                (Finding){.cards = highest_few(threats)});
    }
    if (view->trick.count == 2 && master && (threats || !holds_it)) {
        third_hand_master_at_once(comparison);
    }
    if (view->trick.count == 1) {
        second_hand_too_low(comparison);
    } else if (!holds_it) {
        propose(comparison, PROPOSAL(master ? THIRD_HAND_MASTER_KEPT : THIRD_HAND_DUCKED, 10, 9),
                (Finding){0});
    } else if (threats) {
        propose(comparison, PROPOSAL(master ? THIRD_HAND_NOT_MASTER : THIRD_HAND_TOO_LOW, 7, 7),
                (Finding){.cards = highest_few(threats)});
    }
    FOR_EACH_CARD (honour, holds_it ? threats : 0) {
        const Holding held_over = holding_card(comparison->left, honour);
        const bool partner_may_cover =
            view->trick.count == 1 &&
            cards_above(comparison->reading->possible[comparison->partner], honour);
        if (!partner_may_cover &&
            (cards_count(threats) == 1 || chance_of(comparison, held_over) >= 0.65)) {
            propose(comparison, PROPOSAL(LOSES_TO_MARKED_CARD, 8, 8, {held_over}),
                    (Finding){.honour = honour});
        }
    }
}

void propose_for_following(Comparison *comparison) {
    if (view_is_last_to_play(comparison->view)) {
        return;
    }
    if (comparison->card > comparison->better) {
        too_high(comparison);
    } else if (beats(comparison, comparison->better)) {
        too_low(comparison);
    }
}
