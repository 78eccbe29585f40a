/* Causes in the other side's cards: one that the right card takes from them, or that the wrong one
 * lets them be rid of. */
#include "causes/contrast.h"

static int first_ruff(const Playout *line, int side) {
    int number = 0;
    while (number < line->count &&
           !(trick_is_ruffed(playout_trick(line, number)) &&
             play_side(line->before, playout_trick(line, number)->winner) == side)) {
        number++;
    }
    return number;
}

/* A suit in which the side takes a trick after the right card while `enemy` has none: `ruffed` if
 * it is one, or if there is none. */
static Suit suit_at_risk(const Contrast *contrast, Seat enemy, Suit ruffed) {
    const Playout *line = &contrast->right.line;
    Suit found = NO_SUIT;
    for (int number = 1; number < line->count; number++) {
        const Trick *trick = playout_trick(line, number);
        const Suit suit = trick_suit(trick);
        if (suit != contrast->trump && !trick_is_ruffed(trick) &&
            play_side(contrast->play, trick->winner) == contrast->side &&
            card_suit(trick_card_of(trick, enemy)) != suit &&
            (found == NO_SUIT || suit == ruffed)) {
            found = suit;
        }
    }
    return found == NO_SUIT ? ruffed : found;
}

/* The first to ruff after the wrong card has every trump drawn after the right one. */
static void trump_drawn(Contrast *contrast, Finding facts) {
    const Branch *wrong = &contrast->wrong;
    const Playout *right = &contrast->right.line;
    const Gain *harm = gain_within(&wrong->swing, first_ruff(&wrong->line, !contrast->side),
                                   first_ruff(&wrong->line, !contrast->side));
    if (!harm || !gain_is_ruff(&wrong->swing, harm, facts.enemy, NO_SUIT) ||
        ruffs_by(right, facts.enemy, NO_SUIT) > 0) {
        return;
    }
    const CardSet left = cards_in(right->before[1].hands[facts.enemy], contrast->trump);
    bool drawn = true;
    FOR_EACH_CARD (trump, left) {
        const Trick *trick = playout_trick(right, playout_when(right, trump));
        drawn = drawn && play_side(contrast->play, trick->seats[0]) == contrast->side &&
                trick_suit(trick) == contrast->trump;
    }
    facts.led = suit_at_risk(contrast, facts.enemy, harm->clause.led);
    if (drawn) {
        offer_cause(contrast,
                    OFFER(left ? TRUMPS_LEFT_OUT : TRUMP_LEFT_OUT,
                          trick_suit(wrong->trick) == contrast->trump ? 0 : 6, 9, harm),
                    facts);
    }
}

/* After the right card, the side could take the trick if `enemy` did not. Partner may ruff it if
 * `helped`. */
static bool wins_without(const Contrast *contrast, Seat enemy, bool helped) {
    const Play *play = contrast->play;
    Trick trick = play->trick;
    trick_add(&trick, contrast->seat, contrast->right.card, contrast->trump);
    for (int i = trick.count; i < contrast->right.trick->count; i++) {
        const Seat seat = contrast->right.trick->seats[i];
        const CardSet legal = trick_legal(&trick, play->hands[seat]);
        const CardSet useful =
            seat == contrast->partner && !helped ? cards_in(legal, trick_suit(&trick)) : legal;
        const CardSet beating = cards_beating(useful, trick.best, contrast->trump);
        if (seat != enemy && beating) {
            trick_add(&trick, seat, cards_highest(beating), contrast->trump);
        }
    }
    return play_side(play, trick.winner) == contrast->side;
}

/* How the right card comes to cost an opponent a high trump. */
static Cause way_of_promoting(const Contrast *contrast, Finding facts) {
    const Trick *trick = contrast->right.trick;
    if (!contrast->leads) {
        return wins_without(contrast, facts.enemy, true) ? UPPERCUT_MISSED : NO_CAUSE;
    }
    const CardSet partners =
        contrast->partner == NO_SEAT ? 0 : contrast->play->hands[contrast->partner];
    const CardSet ruffs =
        cards_in(partners, trick_suit(trick)) ? 0 : cards_in(partners, contrast->trump);
    const bool second = facts.enemy == trick->seats[1];
    if (second && ruffs && cards_below(contrast->play->hands[facts.enemy], cards_highest(ruffs))) {
        return LOW_RUFF_NOT_STOPPED;
    }
    if (!second && cards_have(ruffs, trick->cards[2])) {
        return PARTNERS_UPPERCUT_MISSED;
    }
    const bool both_ruff =
        ruffs_by(&contrast->right.line, contrast->seat, NO_SUIT) &&
        ruffs_by(&contrast->right.line, contrast->partner, NO_SUIT) &&
        !cards_in(side_cards(contrast->right.line.before + 1, !contrast->side), contrast->trump);
    return wins_without(contrast, facts.enemy, false)
               ? (both_ruff ? FORCE_FREES_RUFFS : FORCE_MISSED)
           : wins_without(contrast, facts.enemy, true) ? OVERTRUMP_NOT_FORCED
                                                       : NO_CAUSE;
}

/* After the right card this opponent ruffs, at a price. */
static void made_to_ruff(Contrast *contrast, Finding facts) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const CardSet promoted = cards_below(right->swing.won, facts.key);
    const Gain *ruff = ruff_by(&wrong->swing, facts.enemy, NO_SUIT);
    const bool forced = wins_without(contrast, facts.enemy, false);
    const bool last = !cards_in(right->line.before[1].hands[facts.enemy], contrast->trump);
    if (promoted) {
        facts.gain = cards_highest(promoted);
        facts.holder = playout_holder(&right->line, facts.gain);
        offer_cause(contrast,
                    OFFER(way_of_promoting(contrast, facts), 3, 8,
                          gain_about(&wrong->swing, promoted), gain_about(&right->swing, promoted)),
                    facts);
    } else if (contrast->leads && ruff && ruff->clause.id == GAIN_RUFFS_WINNER &&
               (last || ruff->clause.honour == wrong->card)) {
        facts.gain = ruff->clause.honour;
        offer_cause(contrast,
                    OFFER(forced && facts.gain != wrong->card ? RUFFER_NOT_FORCED : RUFF_NOT_WASTED,
                          3, 8, ruff),
                    facts);
    } else if (forced && contrast->leads) {
        const Gain *payoff = gain_about(&right->swing, right->swing.won);
        offer_cause(contrast,
                    OFFER(last ? LAST_TRUMP_NOT_FORCED : TRUMPS_NOT_WORN_DOWN, 2,
                          last && payoff && payoff->weight >= 5 ? 5 : 3, NULL, payoff),
                    facts);
    }
}

/* After the right card this opponent takes the trick in its own suit, at a price. */
static void made_to_win(Contrast *contrast, Finding facts) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const CardSet promoted = cards_below(right->swing.won, facts.key);
    const Gain *payoff = gain_about(&right->swing, promoted);
    const Gain *harm = gain_about(&wrong->swing, promoted);
    const Gain *stranded = GAIN_AMONG(&right->swing, GAIN_STRANDS);
    facts.gain = cards_highest(promoted);
    facts.holder = playout_holder(&right->line, facts.gain);
    facts.winner = wrong->trick->winner;
    facts.best = wrong->trick->best;
    if (!contrast->leads && cards_have(wrong->swing.won, facts.best) &&
        card_beats(right->card, facts.best, contrast->trump)) {
        offer_cause(contrast,
                    OFFER(CHEAP_WINNER_ALLOWED, 8, 7, gain_within(&wrong->swing, 0, 0), payoff),
                    facts);
    } else if (payoff && contrast->leads) {
        const bool at_once =
            !cards_above(side_cards(right->line.before + 1, !contrast->side), facts.gain);
        offer_cause(contrast,
                    OFFER(at_once ? SUIT_NOT_SET_UP : LONG_SUIT_NOT_SET_UP, 3,
                          payoff->clause.id == GAIN_BY_LENGTH || at_once ? 7 : 2, harm, payoff),
                    facts);
    } else if (payoff && right->card > wrong->card && card_suit(right->card) == facts.suit &&
               !wrong->wins) {
        offer_cause(contrast, OFFER(HONOUR_NOT_FORCED_OUT, 7, 7, harm, payoff), facts);
    } else if (stranded && stranded->clause.enemy == facts.enemy && facts.winner != facts.enemy) {
        facts.honour = stranded->clause.honour;
        offer_cause(contrast,
                    OFFER(ENTRY_NOT_KNOCKED_OUT, 3, 4,
                          gain_about(&wrong->swing, card_bit(facts.honour)), stranded),
                    facts);
    }
}

static bool gets_the_lead(const Playout *line, Seat seat) {
    bool leads = false;
    for (int number = 1; number < line->count; number++) {
        leads = leads || playout_trick(line, number)->seats[0] == seat;
    }
    return leads;
}

/* This opponent keeps one card of the suit after the wrong card, to lead to partner's winners, and
 * the side would do better if it were any other. */
static void link_left(Contrast *contrast, Finding facts) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const CardSet link = cards_in(wrong->line.before[1].hands[facts.enemy], facts.suit);
    facts.winner = contrast->play->seating->partner[facts.enemy];
    if (facts.winner == NO_SEAT || cards_count(link) != 1 || facts.suit == contrast->trump) {
        return;
    }
    /* A ruff ends the side's control of the suit only if it is made with the side's last trump. */
    CardSet kept = 0;
    FOR_EACH_SEAT (seat) {
        const bool is_theirs = seat == facts.enemy || seat == facts.winner;
        kept |= is_theirs ? 0 : wrong->line.before[1].hands[seat];
    }
    const bool spends_the_stopper =
        card_suit(wrong->card) == facts.suit || !cards_in(kept, contrast->trump);
    const bool holds_up = !contrast->leads && !right->wins && wrong->trick->best == wrong->card &&
                          trick_suit(wrong->trick) == facts.suit && spends_the_stopper;
    const CardSet long_cards = cards_in(wrong->line.before[1].hands[facts.winner], facts.suit);
    const Leads leads = leads_to(&wrong->line, facts.enemy, facts.suit, !contrast->side);
    const Gain *harm =
        leads.count ? gain_within(&wrong->swing, leads.last, end_of_run(&wrong->line, leads.last))
                    : NULL;
    if (holds_up && cards_count(long_cards) > 1 && gets_the_lead(&right->line, facts.enemy) &&
        is_a_burden(contrast, facts.enemy, cards_first(link), NO_SUIT)) {
        offer_cause(
            contrast,
            OFFER(HOLD_UP_MISSED, 10, 10, harm ? harm : gain_about(&wrong->swing, long_cards)),
            facts);
    } else if (harm && contrast->leads && trick_suit(right->trick) == facts.suit &&
               trick_suit(wrong->trick) != facts.suit && gets_the_lead(&right->line, facts.enemy)) {
        offer_cause(contrast, OFFER(LINK_NOT_CUT, 4, 5, harm), facts);
    }
}

/* The right card takes the suit from this opponent, who is later thrown in. */
static void exit_left(Contrast *contrast, Finding facts) {
    const Branch *right = &contrast->right;
    const Playout *wrong = &contrast->wrong.line;
    FOR_EACH_GAIN(payoff, &right->swing) {
        if (gain_is_endplay(payoff) && payoff->clause.enemy == facts.enemy && payoff->trick > 1 &&
            !cards_in(right->line.before[1].hands[facts.enemy], facts.suit)) {
            bool exits = false;
            for (int number = 1; number < wrong->count; number++) {
                const Trick *trick = playout_trick(wrong, number);
                exits =
                    exits || (trick->seats[0] == facts.enemy && trick_suit(trick) == facts.suit);
            }
            offer_cause(contrast,
                        OFFER(EXIT_LEFT,
                              exits && contrast->wrong.trick->winner == facts.enemy ? 9
                              : exits                                               ? 5
                                                                                    : 0,
                              8, NULL, payoff),
                        facts);
        }
    }
}

/* After the wrong lead this opponent is void of a suit, and ruffs it. */
static void allowed_to_void(Contrast *contrast, Seat enemy) {
    const Branch *wrong = &contrast->wrong;
    const Card card = trick_card_of(wrong->trick, enemy);
    const Suit suit = card_suit(card);
    const Gain *harm = ruff_by(&wrong->swing, enemy, suit);
    const bool follows_right =
        card_suit(trick_card_of(contrast->right.trick, enemy)) == trick_suit(contrast->right.trick);
    if (harm && harm->trick > 0 && follows_right && trick_suit(contrast->right.trick) != suit &&
        !cards_in(wrong->line.before[1].hands[enemy], suit)) {
        const bool thrown = playout_fate(&wrong->line, card) == FATE_THROWN;
        offer_cause(contrast,
                    OFFER(thrown ? DISCARD_ALLOWED : VOID_MADE_FOR_THEM, thrown ? 8 : 5, 1, harm),
                    (Finding){.enemy = enemy, .key = card, .suit = suit});
    }
}

static void look_at(Contrast *contrast, Finding facts) {
    const Trick *right = contrast->right.trick;
    const bool differs = facts.key != trick_card_of(contrast->wrong.trick, facts.enemy);
    test_cards_of(contrast, facts.enemy);
    link_left(contrast, facts);
    if (right->winner == facts.enemy && trick_is_ruffed(right) && (differs || contrast->leads)) {
        made_to_ruff(contrast, facts);
    } else if (right->winner == facts.enemy && differs) {
        made_to_win(contrast, facts);
    }
    if (!contrast->leads) {
        return;
    }
    allowed_to_void(contrast, facts.enemy);
    if (facts.suit == contrast->trump && trick_suit(right) == contrast->trump) {
        trump_drawn(contrast, facts);
    }
    if (contrast->right.wins && facts.suit == trick_suit(right)) {
        exit_left(contrast, facts);
    }
}

void find_causes_in_their_cards(Contrast *contrast) {
    FOR_EACH_SEAT (seat) {
        const Card card = trick_card_of(contrast->right.trick, seat);
        if (play_side(contrast->play, seat) != contrast->side && card != NO_CARD) {
            look_at(contrast, (Finding){.enemy = seat, .key = card, .suit = card_suit(card)});
        }
    }
}
