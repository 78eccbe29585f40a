/* Why one card does better than another in a trick where the sides do not take turns. What counts
 * is who is still to play, not the place in the trick. */
#include "coach/comparison.h"

#include "contracts/contract_book.h"

enum { FEW_HIGHER_CARDS = 3 };

static bool beats(const View *view, Card card) {
    return card_beats(card, view->trick.best, view->trump);
}

static bool spends_more(const Comparison *comparison) {
    const View *view = comparison->view;
    const bool same_suit = card_suit(comparison->better) == comparison->suit;
    return same_suit ? comparison->card > comparison->better &&
                           (comparison->suit == view->trump ||
                            comparison->suit == trick_suit(&view->trick))
                     : comparison->suit == view->trump;
}

/* NO_CAUSE unless the choice can be told from the trick alone. */
static Cause by_the_trick(const Comparison *comparison, Seats against) {
    const View *view = comparison->view;
    const bool ours = view_partner_is_winning(view);
    const bool spends = spends_more(comparison);
    if (spends && !beats(view, comparison->card) && !beats(view, comparison->better)) {
        return ours ? UNDER_PARTNERS_CARD : UNDER_THEIR_CARD;
    }
    if (against || ours) {
        return !against && spends && !beats(view, comparison->better) ? PARTNER_HAS_WON : NO_CAUSE;
    }
    if (!beats(view, comparison->better)) {
        return NO_CAUSE;
    }
    if (!beats(view, comparison->card)) {
        return view_is_last_to_play(view) ? LAST_HAND_DUCKED : NO_OPPONENT_LEFT_DUCKED;
    }
    return spends ? NO_OPPONENT_LEFT_TOO_HIGH : NO_CAUSE;
}

static bool ally_may_win_last(const Comparison *comparison) {
    const View *view = comparison->view;
    return seat_after(view->trick.leader, SEATS - 1) == comparison->partner &&
           comparison->partner != view->seat &&
           cards_above(comparison->reading->possible[comparison->partner], view->trick.best);
}

static void too_high(Comparison *comparison, Seats against) {
    const View *view = comparison->view;
    const CardSet higher = cards_above(possible_among(comparison, against), comparison->card);
    FOR_EACH_OPPONENT (enemy, view) {
        comparison->left = enemy;
        if (seats_have(against, enemy) && comparison->suit != view->trump &&
            chance_of_ruff(comparison, enemy, comparison->suit) >= 0.4) {
            propose(comparison,
                    PROPOSAL(HIGH_CARD_RUFFED, 9, 9, {void_in(enemy, comparison->suit)}),
                    (Finding){0});
        }
    }
    if (view_partner_is_winning(view) && seats_count(against) == 1 &&
        !beats(view, comparison->better) &&
        !cards_below(cards_above(possible_among(comparison, against), view->trick.best),
                     comparison->card)) {
        comparison->left = seats_first(against);
        propose(comparison, PROPOSAL(PARTNER_IS_AS_GOOD, 10, 10), (Finding){0});
    }
    if (higher && cards_count(higher) <= FEW_HIGHER_CARDS) {
        propose(comparison, PROPOSAL(CAPTURED_BY_LATER_HAND, 7, 7), (Finding){.cards = higher});
    } else if (!higher && ally_may_win_last(comparison)) {
        propose(comparison, PROPOSAL(ALLY_PLAYS_LAST, 6, 6),
                (Finding){.partner = comparison->partner});
    }
}

static void too_low(Comparison *comparison, Seats against) {
    const View *view = comparison->view;
    const Card floor = beats(view, comparison->card) ? comparison->card : view->trick.best;
    const CardSet winning =
        view_partner_is_winning(view) || floor == comparison->card ? 0 : card_bit(floor);
    const CardSet cheap =
        winning |
        cards_below(cards_above(possible_among(comparison, against), floor), comparison->better);
    const bool is_safe = cards_safe_from_those_to_come(view, card_bit(comparison->better));
    if (!cheap) {
        return;
    }
    if (is_safe && comparison->suit != view->trump &&
        cards_in(possible_among(comparison, view_opponents(view)), view->trump) &&
        cards_count(view->hand) > 6) {
        propose(comparison, PROPOSAL(BEST_CARD_HELD_BACK, 8, 8),
                (Finding){.cards = highest_few(cheap)});
    } else if (is_safe) {
        propose(comparison, PROPOSAL(SURE_WINNER_HELD_BACK, 6, 6),
                (Finding){.cards = highest_few(cheap)});
    } else if (!(view_seats_to_come(view) & view_allies(view))) {
        propose(comparison, PROPOSAL(LAST_OF_SIDE_TOO_LOW, 7, 7),
                (Finding){.cards = highest_few(cheap)});
    }
}

static bool any_is_likely_to_ruff(const Comparison *comparison, Seats seats) {
    const View *view = comparison->view;
    return best_chance_of_ruff(comparison, view_seats_to_come(view) & seats,
                               trick_suit(&view->trick)) >= 0.5;
}

/* Over a partner's card, the reason for ruffing at all is what an opponent may play. */
static void ruffed_too_high(Comparison *comparison, Seats against) {
    const View *view = comparison->view;
    const CardSet feared = cards_above(possible_among(comparison, against), view->trick.best);
    if (any_is_likely_to_ruff(comparison, against)) {
        return;
    }
    if (!view_partner_is_winning(view)) {
        propose(comparison, PROPOSAL(RUFF_HIGHER_THAN_NEEDED, 8, 8), (Finding){0});
    } else if (feared && card_suit(view->trick.best) != view->trump) {
        propose(comparison, PROPOSAL(ALLYS_TRICK_GUARDED, 8, 8),
                (Finding){.cards = highest_few(feared)});
    }
}

/* The card that is winning has a fair chance against those who are still to play. */
static bool may_stand(const Comparison *comparison, Seats against) {
    const View *view = comparison->view;
    const int higher =
        cards_count(cards_above(possible_among(comparison, against), view->trick.best));
    return !any_is_likely_to_ruff(comparison, against) &&
           (!higher || (higher <= FEW_HIGHER_CARDS && out_in(view, trick_suit(&view->trick)) > 2));
}

/* With no trumps out a ruff adds no trick of its own, but spares a discard. */
static bool spares_a_discard(const Comparison *comparison) {
    const View *view = comparison->view;
    return card_suit(comparison->better) == view->trump && comparison->suit != view->trump &&
           !out_in(view, view->trump) && !view_partner_is_winning(view) &&
           out_above(view, comparison->card) <= 2;
}

static void renouncing(Comparison *comparison, Seats against) {
    const View *view = comparison->view;
    const Suit led = trick_suit(&view->trick);
    const bool ruffs = comparison->suit == view->trump;
    const bool better_ruffs = card_suit(comparison->better) == view->trump;
    FOR_EACH_OPPONENT (enemy, view) {
        const CardSet over =
            cards_above(comparison->reading->possible[enemy], comparison->card) &
            (better_ruffs ? cards_below(WHOLE_PACK, comparison->better) : WHOLE_PACK);
        comparison->left = enemy;
        if (ruffs && over && seats_have(against, enemy) &&
            chance_of_ruff(comparison, enemy, led) >= worth_fearing) {
            propose(comparison,
                    PROPOSAL(better_ruffs ? RUFF_BEATEN : RUFF_BEATEN_FOR_NOTHING, 8, 8,
                             {void_in(enemy, led)}),
                    (Finding){.cards = highest_few(over)});
        }
        const CardSet higher = cards_above(comparison->reading->possible[enemy], comparison->card);
        if (ruffs && better_ruffs && comparison->card > comparison->better && higher &&
            seats_have(against, enemy) && chance_of_ruff(comparison, enemy, led) >= 0.5) {
            propose(comparison, PROPOSAL(CAPTURED_BY_LATER_HAND, 9, 9),
                    (Finding){.cards = highest_few(higher)});
        }
    }
    if (!ruffs && !better_ruffs) {
        propose_for_discarding(comparison);
    } else if (beats(view, comparison->better) && !beats(view, comparison->card)) {
        const int weight =
            view_partner_is_winning(view) || any_is_likely_to_ruff(comparison, view_allies(view))
                ? 0
                : 8;
        propose(comparison, PROPOSAL(TRICK_NOT_RUFFED, weight, weight), (Finding){0});
        propose(comparison,
                PROPOSAL(MASTER_THROWN, !ruffs && view_is_master(view, comparison->card) &&
                                                out_in(view, comparison->suit)
                                            ? 9
                                            : 0),
                (Finding){0});
    } else if (beats(view, comparison->better) && comparison->card > comparison->better) {
        ruffed_too_high(comparison, against);
    } else if (!better_ruffs && view_partner_is_winning(view) && may_stand(comparison, against)) {
        propose(comparison, PROPOSAL(ALLYS_TRICK_RUFFED, 8, 8), (Finding){0});
    } else if (!better_ruffs && out_in(view, view->trump) &&
               view_is_master(view, comparison->card) &&
               !view_is_master(view, comparison->better)) {
        propose(comparison, PROPOSAL(SURE_TRUMP_SPENT, 7, 7), (Finding){0});
    }
}

void propose_for_uneven_sides(Comparison *comparison) {
    const View *view = comparison->view;
    const Seats against = view_seats_to_come(view) & view_opponents(view);
    const Cause settled = by_the_trick(comparison, against);
    if (spares_a_discard(comparison)) {
        propose(comparison, PROPOSAL(SURE_TRUMP_NOT_USED, 10, 10), (Finding){0});
    } else if (settled != NO_CAUSE) {
        propose(comparison, PROPOSAL(settled, 10, 10), (Finding){0});
    } else if (!held(view, trick_suit(&view->trick))) {
        renouncing(comparison, against);
    } else if (against && comparison->card > comparison->better) {
        too_high(comparison, against);
    } else if (against && beats(view, comparison->better)) {
        too_low(comparison, against);
    }
}
