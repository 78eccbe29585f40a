/* Why one lead does better than another. */
#include "coach/comparison.h"

/* Until then it is normal to give up the lead, and to keep winners as entries. */
enum { TRICKS_OF_OPENING = 3 };

static CardSet theirs(const Comparison *comparison) {
    return possible_among(comparison, view_opponents(comparison->view));
}

static double chance_of_their_ruff(const Comparison *comparison, Suit suit) {
    if (view_has_partner(comparison->view)) {
        return best_chance_of_ruff(comparison, view_opponents(comparison->view), suit);
    }
    /* Among three, one is often void though none is likely to be. */
    double none = 1;
    FOR_EACH_OPPONENT (enemy, comparison->view) {
        none *= 1 - chance_of_ruff(comparison, enemy, suit);
    }
    return 1 - none;
}

static double chance_of_our_ruff(const Comparison *comparison, Suit suit) {
    return best_chance_of_ruff(comparison, view_allies(comparison->view), suit);
}

/* How many opponents can be expected to hold at least `count` of `cards`. */
static double opponents_holding(const Comparison *comparison, CardSet cards, int count) {
    double expected = 0;
    FOR_EACH_OPPONENT (enemy, comparison->view) {
        expected += chance_of(comparison, holding_at_least(enemy, cards, count));
    }
    return expected;
}

static void ruffs_after(Comparison *comparison) {
    const Suit suit = comparison->suit;
    const bool any_out = cards_in(comparison->view->unseen, suit);
    const Holding left = void_in(comparison->left, suit);
    const Holding right = void_in(comparison->right, suit);
    const Holding partner = void_in(comparison->partner, suit);
    const double risk = chance_of_their_ruff(comparison, suit);
    const int weight =
        risk - chance_of_their_ruff(comparison, card_suit(comparison->better)) >= worth_fearing ? 8
                                                                                                : 2;
    /* One who plays alone loses nothing when a loser is ruffed. */
    if (!view_allies(comparison->view) && !view_is_master(comparison->view, comparison->card)) {
        return;
    }
    if (view_has_partner(comparison->view) && risk >= worth_fearing &&
        chance_of(comparison, left) == 1 && chance_of(comparison, right) == 1) {
        propose(comparison,
                any_out ? PROPOSAL(BOTH_CAN_RUFF, weight + 2, 0, {left, right})
                        : PROPOSAL(NOBODY_CAN_FOLLOW, weight + 2),
                (Finding){0});
        return;
    }
    FOR_EACH_OPPONENT (enemy, comparison->view) {
        const bool shown =
            view_may_ruff(comparison->view, enemy, suit) &&
            chance_of_their_ruff(comparison, card_suit(comparison->better)) < risk / 2;
        const bool partner_sits_over = enemy == comparison->left &&
                                       chance_of_ruff(comparison, comparison->partner, suit) >= 0.5;
        if (!partner_sits_over && chance_of_ruff(comparison, enemy, suit) >= 0.8 * risk &&
            chance_of_ruff(comparison, enemy, suit) >=
                (shown ? worth_fearing / 2 : worth_fearing)) {
            propose(comparison,
                    PROPOSAL(OPPONENT_CAN_RUFF, shown ? 8 : weight, 0, {void_in(enemy, suit)}),
                    (Finding){.enemy = enemy});
        }
    }
    if (chance_of_ruff(comparison, comparison->partner, suit) >= 0.5 &&
        !view_is_master(comparison->view, comparison->card)) {
        const bool has_one_ally = seats_count(view_allies(comparison->view)) == 1;
        propose(comparison, PROPOSAL(PARTNER_MADE_TO_RUFF, has_one_ally ? 4 : 0, 0, {partner}),
                (Finding){0});
        if (chance_of_ruff(comparison, comparison->right, suit) >= 0.5) {
            propose(comparison, PROPOSAL(PARTNER_RUFFS_FIRST, 9, 0, {partner, right}),
                    (Finding){0});
        }
    }
}

static void trump_led(Comparison *comparison) {
    const View *view = comparison->view;
    const Suit trump = view->trump;
    const int left = length(view, trump) - 1;
    const int out = out_in(view, trump);
    if (!out) {
        propose(comparison, PROPOSAL(LAST_TRUMPS_SPENT, 7), (Finding){0});
        return;
    }
    propose(comparison,
            PROPOSAL(ONLY_OWN_TRUMPS_DRAWN, 8, 0,
                     {void_in(comparison->left, trump), void_in(comparison->right, trump)}),
            (Finding){0});
    FOR_EACH_SUIT (suit) {
        if (suit != trump && out_in(view, suit) >= 2 &&
            !(held(view, suit) && view_is_master(view, cards_lowest(held(view, suit)))) &&
            chance_of_ruff(comparison, comparison->partner, suit) >= 0.5) {
            propose(comparison,
                    PROPOSAL(PARTNERS_RUFFS_DRAWN, 7, 0, {void_in(comparison->partner, suit)}),
                    (Finding){.led = suit});
        }
        if (suit != trump && length(view, suit) <= 1 && !holds_master(view, suit) &&
            out_in(view, suit) >= 5 && left < out && left <= 2 &&
            !(view_has_contract(view) && view_is_master(view, comparison->card))) {
            propose(comparison, PROPOSAL(RUFFING_TRUMPS_LED, 7 - length(view, suit)),
                    (Finding){.count = left, .led = suit});
        }
    }
    FOR_EACH_OPPONENT (enemy, view) {
        propose(comparison,
                PROPOSAL(TRUMPS_LED_INTO_LENGTH, 6, 0,
                         {holding_at_least(enemy, suit_cards(trump), MAX(left + 2, 3))}),
                (Finding){.enemy = enemy});
    }
    if (2 * left < out) {
        propose(comparison, PROPOSAL(TRUMPS_LED_FROM_FEW, 4),
                (Finding){.count = left, .total = out});
    }
}

/* The lead is from under a guarded honour that stands alone, and is not the best card. */
static bool underleads_honour(const View *view, Card card) {
    const CardSet suit = held(view, card_suit(card));
    const Card top = cards_highest(suit);
    const int above = out_above(view, top);
    return card != top && cards_count(view_equals(view, top)) == 1 && above >= 1 && above <= 2 &&
           cards_count(suit) > above;
}

static bool leads_lone_honour(const View *view, Card card) {
    const int above = out_above(view, card);
    return card == cards_highest(held(view, card_suit(card))) &&
           cards_count(view_equals(view, card)) == 1 && above >= 1 && above <= 3;
}

/* It is partner who will probably win the trick, with a ruff or with what a call has promised. */
static bool is_likely_ours(const Comparison *comparison, CardSet above) {

    return chance_of_our_ruff(comparison, comparison->suit) >= 0.5 ||
           (view_has_contract(comparison->view) &&
            opponents_holding(comparison, above, 1) < worth_fearing);
}

static void lone_honour_led(Comparison *comparison, CardSet above) {
    if (is_likely_ours(comparison, above)) {
        return;
    }
    propose(comparison, PROPOSAL(LONE_HONOUR_LED, 7), (Finding){.cards = above});
    FOR_EACH_OPPONENT (enemy, comparison->view) {
        const Holding known = holding_card(enemy, cards_highest(above));
        if (view_has_contract(comparison->view) && infer(comparison->reading, known).chance == 1) {
            propose(comparison, PROPOSAL(HONOUR_LED_TO_ITS_CAPTOR, 8, 0, {known}),
                    (Finding){.enemy = enemy, .honour = cards_highest(above)});
        }
    }
}

/* What the lead gives away in its own suit, unless the better lead does the same. */
static void suit_exposed(Comparison *comparison) {
    const View *view = comparison->view;
    const Card card = comparison->card;
    const CardSet suit = held(view, comparison->suit);
    const Card top = cards_highest(suit);
    const Card second = cards_highest(suit & ~view_equals(view, top));
    const CardSet above = cards_above(view->unseen, card);
    const CardSet above_top = cards_above(view->unseen, top);
    const CardSet cheap = above & cards_below(theirs(comparison), top);
    const CardSet gap = second == NO_CARD ? 0 : cards_above(view->unseen, second);
    const bool alone = cards_count(view_equals(view, top)) == 1;
    const bool same_suit = card_suit(comparison->better) == comparison->suit;
    if (!above_top && cheap) {
        propose(comparison, PROPOSAL(MASTER_UNDERLED, same_suit ? 9 : 6),
                (Finding){.key = top, .cards = highest_few(cheap)});
    } else if (cheap && !alone && cards_count(above_top) <= 2) {
        const bool leads_top = cards_have(view_equals(view, top), comparison->better);
        propose(
            comparison, PROPOSAL(LOW_FROM_SEQUENCE, same_suit ? 9 : 5, leads_top ? 8 : 0),
            (Finding){.cards = highest_few(cheap),
                      .gain = cards_highest(view_equals(view, top) & ~card_bit(comparison->better)),
                      .honour = cards_lowest(above_top)});
    }
    if (!above_top && alone && cards_count(gap) == 1 && gap & theirs(comparison) && !same_suit) {
        propose(comparison,
                PROPOSAL(TENACE_BROKEN,
                         gain_goes_with(comparison,
                                        holding_card(comparison->right, cards_highest(gap))) > 0
                             ? 7
                             : 4),
                (Finding){.key = top, .gain = second, .honour = cards_highest(gap)});
    }
    const bool better_is_as_bare =
        view_is_master(view, comparison->better) &&
        view_equals(view, comparison->better) == card_bit(comparison->better);
    if (!above && alone && gap & theirs(comparison) && !better_is_as_bare) {
        propose(comparison, PROPOSAL(MASTER_CASHED_ON_AIR, 5),
                (Finding){.honour = cards_highest(gap)});
    } else if (!same_suit && (underleads_honour(view, comparison->better) ||
                              leads_lone_honour(view, comparison->better))) {
        return;
    } else if (above & theirs(comparison) && leads_lone_honour(view, card) &&
               cards_count(suit) > (same_suit ? 1 : cards_count(above))) {
        lone_honour_led(comparison, above & theirs(comparison));
    } else if (cheap && underleads_honour(view, card) && !same_suit) {
        propose(comparison, PROPOSAL(HONOUR_UNDERLED, 5),
                (Finding){.key = top, .cards = above_top});
    }
}

static void lead_handed_over(Comparison *comparison) {
    const View *view = comparison->view;
    const CardSet above = cards_above(theirs(comparison), comparison->card);
    const Card master = cards_highest(cards_in(view->unseen, comparison->suit));
    const bool has_winner = view_is_master(view, comparison->better) &&
                            (card_suit(comparison->better) == view->trump ||
                             chance_of_their_ruff(comparison, card_suit(comparison->better)) < 0.5);
    if (!above) {
        return;
    }
    FOR_EACH_OPPONENT (enemy, view) {
        const Holding has_master = holding_card(enemy, master);
        if (chance_of(comparison, has_master) >= 0.6 &&
            chance_of_our_ruff(comparison, comparison->suit) < worth_fearing) {
            propose(comparison, PROPOSAL(MASTER_HOLDER_LET_IN, has_winner ? 6 : 3, 0, {has_master}),
                    (Finding){.enemy = enemy, .honour = master});
        }
        if (own_suit(view, enemy) == comparison->suit && !holds_master(view, comparison->suit)) {
            propose(comparison,
                    PROPOSAL(THEIR_SUIT_LED, 5, 0,
                             {holding_at_least(enemy, suit_cards(comparison->suit),
                                               MAX(length(view, comparison->suit), 2))}),
                    (Finding){.enemy = enemy});
        }
    }
    if (has_winner && view->trick_count >= TRICKS_OF_OPENING) {
        const bool draws = view_has_contract(view) &&
                           card_suit(comparison->better) == view->trump &&
                           cards_in(theirs(comparison), view->trump);
        propose(comparison, PROPOSAL(draws ? LEAD_GIVEN_BEFORE_DRAWING : LEAD_GIVEN_UP, 4),
                (Finding){.cards = highest_few(above)});
    }
}

/* Two leads of one suit. */
static void card_of_the_suit(Comparison *comparison) {
    const View *view = comparison->view;
    const Card high = MAX(comparison->card, comparison->better);
    const CardSet above = cards_above(theirs(comparison), high);
    const Card honour = cards_lowest(above);
    if (high == comparison->card && above && card_rank(high) >= TEN - 1 &&
        !is_likely_ours(comparison, above)) {
        propose(comparison, PROPOSAL(HIGH_LEAD_CAPTURED, 5, 6),
                (Finding){.cards = highest_few(above)});
    } else if (high == comparison->better && cards_count(above) == 1 &&
               comparison->suit != view->trump &&
               chance_of_ruff(comparison, comparison->partner, comparison->suit) >= 0.5) {
        propose(comparison,
                PROPOSAL(HONOUR_LED_FOR_PARTNERS_RUFF, 9, 9,
                         {void_in(comparison->partner, comparison->suit),
                          holding_card(comparison->left, honour)}),
                (Finding){.honour = honour});
    }
}

static void lead_to_partners_master(Comparison *comparison) {
    const View *view = comparison->view;
    const Suit suit = card_suit(comparison->better);
    const Card master = cards_highest(cards_in(view->unseen, suit));
    if (!holds_master(view, suit) && out_above(view, comparison->better) > 1 &&
        !any_may_ruff(view, view_opponents(view), suit) &&
        (suit != view->trump || (out_in(view, suit) >= 3 && !view_has_contract(view))) &&
        chance_of(comparison, holding_card(comparison->partner, master)) >=
            (view_has_contract(view) ? 0.7 : 0.45)) {
        propose(
            comparison,
            PROPOSAL(LEAD_TO_PARTNERS_MASTER, 0, 7, {holding_card(comparison->partner, master)}),
            (Finding){.honour = master});
    }
}

/* That this side has more trumps than the other. */
static double chance_of_more_trumps(const Comparison *comparison) {
    const Reading *reading = comparison->reading;
    const View *view = comparison->view;
    int count = 0;
    for (const Hands *layout = reading->likely; layout < reading->likely + reading->count;
         layout++) {
        int lead = 0;
        FOR_EACH_SEAT (seat) {
            lead += cards_count(cards_in(layout->hands[seat], view->trump)) *
                    (seats_have(view_opponents(view), seat) ? -1 : 1);
        }
        count += lead > 0;
    }
    return (double)count / reading->count;
}

static bool is_likely_to_face_trumps(const Comparison *comparison, int count) {
    return opponents_holding(comparison, suit_cards(comparison->view->trump), count) >= 0.5;
}

/* Its suit; NO_SUIT if the hand has no winner outside trumps. */
static Suit winner_likeliest_to_be_ruffed(const Comparison *comparison) {
    Suit exposed = NO_SUIT;
    double most = -1;
    FOR_EACH_SUIT (suit) {
        const double risk = chance_of_their_ruff(comparison, suit);
        if (suit != comparison->view->trump && holds_master(comparison->view, suit) &&
            risk > most) {
            exposed = suit;
            most = risk;
        }
    }
    return exposed;
}

static void point_of_trump(Comparison *comparison) {
    const View *view = comparison->view;
    const int out = out_in(view, view->trump);
    if (!cards_in(theirs(comparison), view->trump)) {
        propose(comparison, PROPOSAL(SPARE_TRUMP_LED, 0, 3), (Finding){0});
        return;
    }
    const int own = length(view, view->trump);
    if (comparison->suit != view->trump && 2 * own > out && own >= 3 &&
        !is_likely_to_face_trumps(comparison, own)) {
        propose(comparison, PROPOSAL(LONG_TRUMPS_LED, 0, 6), (Finding){.count = own, .total = out});
    }
    const Suit exposed = winner_likeliest_to_be_ruffed(comparison);
    if (view_is_master(view, comparison->better) && comparison->suit != view->trump &&
        exposed != NO_SUIT && 2 * own >= out && !is_likely_to_face_trumps(comparison, own + 1)) {
        propose(comparison,
                PROPOSAL(MASTER_DRAWS_TRUMPS, 0,
                         chance_of_their_ruff(comparison, exposed) >= worth_fearing ? 8 : 7),
                (Finding){.total = out, .led = exposed});
    }
    if (view_is_master(view, comparison->better)) {
        propose(comparison, PROPOSAL(MASTER_TRUMP_WINS, 0, 4), (Finding){0});
    }
    if (comparison->suit != view->trump && seats_count(view->contract.callers) == 2 &&
        chance_of_more_trumps(comparison) >= 0.8) {
        propose(comparison, PROPOSAL(CALLERS_TRUMPS_LED, 0, 5), (Finding){0});
    }
}

static void ruff_for_partner(Comparison *comparison, Suit suit) {
    const View *view = comparison->view;
    const Holding partner = void_in(comparison->partner, suit);
    for (Seat enemy = seat_after(view->seat, 1);
         view_has_contract(view) && enemy != comparison->partner; enemy = seat_after(enemy, 1)) {
        if (seats_have(view_opponents(view), enemy) &&
            chance_of_ruff(comparison, enemy, suit) >= 0.5) {
            propose(comparison, PROPOSAL(RUFF_BEHIND_THEM, 0, 9, {partner, void_in(enemy, suit)}),
                    (Finding){.enemy = enemy, .partner = comparison->partner});
            return;
        }
    }
    propose(comparison, PROPOSAL(RUFF_FOR_PARTNER, 0, 9, {partner}), (Finding){0});
}

static void point_of_master(Comparison *comparison) {
    const View *view = comparison->view;
    const Suit suit = card_suit(comparison->better);
    const int out = out_in(view, suit);
    const double risk = chance_of_their_ruff(comparison, suit);
    const bool is_bare = length(view, suit) == 1;
    const bool may_wait_too_long = !is_bare && !view_has_contract(view) && risk < 0.15 &&
                                   view->rounds[suit] && out >= 3 &&
                                   !any_may_ruff(view, view_opponents(view), suit);
    const Cause cause = !cards_in(theirs(comparison), view->trump) ? MASTER_UNSTOPPABLE
                        : risk >= 0.5                              ? MASTER_FORCES
                        : may_wait_too_long                        ? MASTER_BEFORE_RUFF
                        : is_bare && out >= 4 && held(view, view->trump) && view_has_contract(view)
                            ? BARE_MASTER_CASHED
                            : MASTER_KEEPS_LEAD;
    /* That would be as true of a master trump. */
    const bool is_no_contrast = cause == MASTER_KEEPS_LEAD && view_has_contract(view) &&
                                view_is_master(view, comparison->card);
    propose(comparison, PROPOSAL(cause, 0, is_no_contrast ? 0 : 6), (Finding){.total = out});
}

static void point_of_plain_card(Comparison *comparison) {
    const View *view = comparison->view;
    const Suit suit = card_suit(comparison->better);
    const Card top = cards_highest(held(view, suit));
    const int out = out_in(view, suit);
    if (view_is_master(view, comparison->better)) {
        point_of_master(comparison);
        return;
    }
    if (suit == comparison->suit) {
        return;
    }
    if (chance_of_ruff(comparison, comparison->partner, suit) >= 0.4) {
        ruff_for_partner(comparison, suit);
    }
    if (own_suit(view, comparison->partner) == suit) {
        propose(comparison,
                PROPOSAL(LEAD_TO_PARTNERS_LENGTH, 0, 5,
                         {holding_at_least(comparison->partner, suit_cards(suit), 2)}),
                (Finding){0});
    }
    if (length(view, suit) == 1 && held(view, view->trump) && out >= 5) {
        propose(comparison, PROPOSAL(SINGLETON_FOR_RUFF, 0, 6), (Finding){0});
    } else if (2 * length(view, suit) > out && length(view, suit) >= 3) {
        propose(comparison, PROPOSAL(OWN_LONG_SUIT, 0, 4),
                (Finding){.count = length(view, suit), .total = out});
    } else if (out_above(view, top) >= MAX(length(view, suit), 2)) {
        propose(comparison,
                PROPOSAL(card_rank(top) < JACK ? NOTHING_TO_GIVE : LITTLE_TO_GIVE, 0, 3),
                (Finding){.key = top});
    }
}

void propose_for_leading(Comparison *comparison) {
    const View *view = comparison->view;
    const Card better = comparison->better;
    const CardSet backing = view_equals(view, better) & ~card_bit(better);
    const CardSet above = cards_above(view->unseen, better);
    suit_exposed(comparison);
    if (card_suit(better) != comparison->suit) {
        (comparison->suit == view->trump ? trump_led : ruffs_after)(comparison);
        lead_handed_over(comparison);
        lead_to_partners_master(comparison);
    } else {
        card_of_the_suit(comparison);
    }
    (card_suit(better) == view->trump ? point_of_trump : point_of_plain_card)(comparison);
    if (card_suit(better) != comparison->suit && above) {
        const bool spares_a_ruff = chance_of_their_ruff(comparison, comparison->suit) -
                                       chance_of_their_ruff(comparison, card_suit(better)) >=
                                   worth_fearing;
        propose(comparison,
                PROPOSAL(!spares_a_ruff                     ? SUIT_LEFT_ALONE
                         : card_suit(better) == view->trump ? TRUMP_DRAWS_RUFFERS
                                                            : NO_RUFF_GIVEN,
                         0, 1),
                (Finding){0});
    }
    if (backing && cards_count(above) == 1) {
        propose(comparison, PROPOSAL(SEQUENCE_IS_SAFE, 0, 6),
                (Finding){.gain = cards_highest(backing), .honour = cards_highest(above)});
    }
}
