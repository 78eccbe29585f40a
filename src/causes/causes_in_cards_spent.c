/* Causes in a card of the side's own that falls after the wrong card, and is later missed. */
#include "causes/contrast.h"
#include "playouts/suit_run.h"

typedef struct {
    Seat seat;
    bool own; /* the seat is the player */
    Card card;
    Suit suit;
    CardSet hand;
    CardSet gains; /* the hand's cards of the suit that win only after the right card */
    Finding facts;
} Spent;

/* The side has more top tricks in its suit now that an opponent has thrown it. */
static bool was_a_guard(const Contrast *contrast, Card card) {
    const Play *before = contrast->right.line.before;
    if (!seating_alternates(before->seating)) {
        return false;
    }
    Play after = *before;
    after.hands[playout_holder(&contrast->right.line, card)] &= ~card_bit(card);
    return suit_run(&after, contrast->seat, card_suit(card)) >
           suit_run(before, contrast->seat, card_suit(card));
}

/* If the right card looks as good a winner, the reason is why it is not one. */
static Offer winner_thrown(const Contrast *contrast, Offer offer, Finding *facts) {
    const Card spare = contrast->right.card;
    const Playout *wrong = &contrast->wrong.line;
    offer.cause = WINNER_THROWN;
    if (cards_above(side_cards(wrong->before + 1, !contrast->side), spare) ||
        card_suit(spare) == facts->suit ||
        playout_fate(&contrast->right.line, spare) != FATE_THROWN) {
        return offer;
    }
    const Trick *trick = playout_trick(wrong, playout_when(wrong, spare));
    if (playout_fate(wrong, spare) == FATE_RUFFED &&
        play_side(contrast->play, trick->winner) != contrast->side) {
        offer.cause = SAFE_WINNER_THROWN;
        facts->enemy = trick->winner;
    } else {
        offer.cause = USABLE_WINNER_THROWN;
    }
    facts->second = card_suit(spare);
    return offer;
}

static void discarded(Contrast *contrast, const Spent *spent) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const Card theirs = cards_highest(cards_in(wrong->swing.won, spent->suit));
    const CardSet about = spent->gains | card_bit(theirs);
    const bool master =
        !cards_above(side_cards(wrong->line.before + 1, !contrast->side), spent->card);
    const bool wins =
        spent->gains && cards_have(playout_winners(&right->line, contrast->side), spent->card);
    Finding facts = spent->facts;
    facts.gain = cards_lowest(spent->gains);
    facts.best = spent->gains
                     ? playout_trick(&wrong->line, playout_when(&wrong->line, facts.gain))->best
                     : NO_CARD;
    facts.honour = theirs;
    facts.enemy = playout_holder(&wrong->line, theirs);
    const bool bared =
        facts.gain > spent->card && cards_count(cards_in(spent->hand, spent->suit)) == 2 &&
        cards_above(side_cards(wrong->line.before, !contrast->side) & card_bit(facts.best),
                    facts.gain);
    Offer offer =
        OFFER(NO_CAUSE, 9, 5, gain_about(&wrong->swing, about), gain_about(&right->swing, about));
    if (wins && master) {
        offer = winner_thrown(contrast, offer, &facts);
    } else if (bared) {
        offer.cause = GUARD_BARED;
    } else if (wins && (!cards_above(spent->hand, theirs) || theirs == NO_CARD ||
                        spent->card < cards_highest(cards_in(spent->hand, spent->suit)))) {
        offer.cause = FUTURE_WINNER_THROWN;
    } else if (theirs != NO_CARD && cards_above(spent->hand, theirs)) {
        offer.cause = SUIT_UNGUARDED;
    }
    const Card let_go = cards_first(cards_in(trick_cards(&contrast->play->trick) &
                                                 side_cards(wrong->line.before, !contrast->side),
                                             spent->suit));
    if (let_go != NO_CARD && cards_in(right->swing.won, spent->suit) &&
        was_a_guard(contrast, let_go) && !(wins && master)) {
        facts.enemy = playout_holder(&wrong->line, let_go);
        offer = OFFER(THREAT_THROWN, 9, 7, offer.harm, offer.payoff);
    }
    if (offer.cause != NO_CAUSE && !spent->own) {
        offer = OFFER(contrast->leads && wrong->wins ? PARTNER_SQUEEZED : NO_CAUSE, 6, 1);
    }
    offer.point = playout_fate(&right->line, right->card) == FATE_THROWN ? offer.point : 1;
    offer_cause(contrast, offer, facts);
}

/* A round of trumps takes one that the hand would have ruffed with. */
static void drawn_by_own_side(Contrast *contrast, const Spent *spent) {
    const Branch *right = &contrast->right;
    const Branch *wrong = &contrast->wrong;
    const int ruffs = ruffs_by(&right->line, spent->seat, NO_SUIT) +
                      (right->trick->winner == spent->seat && trick_is_ruffed(right->trick));
    const Gain *ruff = ruff_by(&right->swing, spent->seat, NO_SUIT);
    const int left = cards_count(cards_in(spent->hand, spent->suit)) - 1;
    const CardSet ours = side_cards(wrong->line.before, contrast->side);
    if (spent->own && !wrong->wins && contrast->partner != NO_SEAT &&
        cards_in(right->swing.won, spent->suit) &&
        cards_count(cards_in(ours & trick_cards(wrong->trick), spent->suit)) == 2 &&
        !cards_in(ours & ~trick_cards(wrong->trick), spent->suit)) {
        offer_cause(contrast, OFFER(BOTH_TRUMPS_DRAWN, 10, 2, gain_within(&wrong->swing, 0, 0)),
                    (Finding){.honour = wrong->trick->best, .enemy = wrong->trick->winner});
    }
    if (ruff && (spent->gains || !spent->own) && (ruffs > left || spent->own) &&
        ruffs > ruffs_by(&wrong->line, spent->seat, NO_SUIT) &&
        card_suit(right->card) != contrast->trump) {

        offer_cause(contrast,
                    OFFER(spent->own  ? RUFFING_TRUMP_LED
                          : left == 0 ? ONLY_TRUMP_DRAWN
                                      : TRUMPS_DRAWN_TOO_SOON,
                          !spent->own ? 9
                          : cards_in(wrong->swing.won, spent->suit) || !wrong->wins ||
                                  cards_in(right->swing.lost, spent->suit)
                              ? 4
                              : 7,
                          2, gain_about(&wrong->swing, spent->gains), ruff),
                    spent->facts);
    }
}

/* The card falls under another, and would have won a trick of its own. */
static void wasted(Contrast *contrast, const Spent *spent) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const bool follows = spent->own && !contrast->leads;
    Finding facts = spent->facts;
    facts.best = facts.honour = wrong->trick->best;
    facts.winner = facts.enemy = wrong->trick->winner;
    Offer offer =
        OFFER(NO_CAUSE, 7, follows ? 5 : 2, gain_about(&wrong->swing, card_bit(spent->card)),
              gain_about(&right->swing, spent->gains));
    if (wrong->wins && cards_have(playout_winners(&right->line, contrast->side), facts.best)) {
        offer.cause = follows ? WASTED_UNDER_PARTNER : WINNERS_CRASHED;
        offer.flaw = cards_above(side_cards(wrong->line.before, !contrast->side), spent->card)
                         ? (follows ? 7 : 5)
                         : 10;
    } else if (spent->own && !wrong->wins && right->trick->best != right->card) {
        offer.cause = follows ? HONOUR_WASTED : HONOUR_LED_INTO_HIGHER;
    }
    offer_cause(contrast, offer, facts);
}

/* Partner can lead to this card, and to no other winner in the hand. */
static bool is_only_entry(const Contrast *contrast, const Spent *spent) {
    const Play *play = contrast->play;
    const Seat partner = play->seating->partner[spent->seat];
    CardSet entries = 0;
    FOR_EACH_CARD (card, partner == NO_SEAT ? 0 : spent->hand) {
        const bool master = !cards_above(side_cards(play, !contrast->side), card);
        entries |= master && cards_below(play->hands[partner], card) ? card_bit(card) : 0;
    }
    return entries == card_bit(spent->card);
}

/* After the right card, the hand gets in with this one to do what only it can. */
static void entry_spent(Contrast *contrast, const Spent *spent) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const int later = playout_when(&right->line, spent->card);
    const Gain *use = use_of_lead(&right->swing, later);
    const Gain *stranded = gain_about(&wrong->swing, right->swing.won & spent->hand);
    const bool plain = stranded && stranded->clause.id == GAIN_STRANDS;
    const bool stopper = cards_in(wrong->swing.won, spent->suit) && !trick_is_ruffed(wrong->trick);
    Finding facts = spent->facts;
    facts.led = card_suit(right->card);
    facts.gain = cards_highest(cards_in(right->swing.won, facts.led));
    const Gain *squeeze = GAIN_AMONG(&right->swing, GAIN_SQUEEZES, GAIN_SQUEEZES_IN_THREE);
    const bool regains =
        later == end_of_run(&right->line, 0) + 1 || cards_have(spent->hand, facts.gain);
    if (contrast->leads && squeeze && squeeze->trick < later && is_only_entry(contrast, spent)) {
        facts.enemy = squeeze->clause.enemy;
        offer_cause(contrast, OFFER(ENTRY_SPENT_BEFORE_SQUEEZE, 10, 1, NULL, squeeze), facts);
    } else if (contrast->leads && !right->wins && facts.gain != NO_CARD &&
               facts.led != spent->suit && regains) {
        offer_cause(
            contrast,
            OFFER(spent->own ? ENTRY_SPENT_BEFORE_SET_UP : PARTNERS_ENTRY_SPENT_BEFORE_SET_UP, 8,
                  1),
            facts);
    } else if (playout_trick(&right->line, later)->seats[0] != spent->seat && use && !stopper) {
        offer_cause(contrast,
                    OFFER(spent->own ? ENTRY_SPENT : PARTNERS_ENTRY_SPENT, plain ? 8 : 4,
                          plain ? 6 : 3, plain ? stranded : NULL, use),
                    spent->facts);
    }
}

/* The card wins either way, but does more for its suit if it wins later. */
static Cause won_too_soon(const Contrast *contrast, const Spent *spent) {
    const Branch *right = &contrast->right;
    const bool ruffs = trick_is_ruffed(contrast->wrong.trick);
    if (contrast->leads) {
        const bool ruffs_anyway =
            ruffs_by(&right->line, spent->seat, NO_SUIT) ||
            (right->trick->winner == spent->seat && trick_is_ruffed(right->trick));
        return ruffs && !spent->own && !ruffs_anyway ? PARTNER_FORCED : NO_CAUSE;
    }
    if (!spent->own) {
        return right->trick->best == right->card ? LEFT_TO_PARTNER : NO_CAUSE;
    }
    if (right->trick->winner == contrast->partner) {
        return WON_PARTNERS_TRICK;
    }
    if (card_suit(right->card) == spent->suit && (right->wins || ruffs)) {
        return right->card > spent->card ? NO_CAUSE
               : right->wins             ? WON_TOO_DEARLY
                                         : RUFFED_TOO_HIGH;
    }
    return ruffs ? TRUMPS_SHORTENED : TAKEN_TOO_SOON;
}

/* The same cause, where the card would have stopped one of the other side's. */
static Cause with_card_promoted(const Contrast *contrast, Cause cause) {
    switch (cause) {
    case TRUMPS_SHORTENED:
        return trick_is_ruffed(&contrast->play->trick) ? OVERTRUMP_PROMOTES : RUFF_PROMOTES;
    case WON_TOO_DEARLY:
        return DEAR_WIN_PROMOTES;
    case TAKEN_TOO_SOON:
        return EARLY_WIN_PROMOTES;
    default:
        return cause;
    }
}

/* The other side's best card below the spent one, if it gains them a trick; else NO_CARD. */
static Card card_promoted(Contrast *contrast, const Spent *spent) {
    const Branch *wrong = &contrast->wrong;
    const Card next = cards_highest(
        cards_below(side_cards(wrong->line.before + 1, !contrast->side), spent->card));
    const CardSet hand =
        next == NO_CARD ? 0 : wrong->line.before[1].hands[playout_holder(&wrong->line, next)];
    const bool gains = cards_in(hand & wrong->swing.won & wrong->swing.sure, spent->suit);
    return gains && cards_have(playout_winners(&wrong->line, !contrast->side), next) &&
                   !wins_anyway(contrast, next)
               ? next
               : NO_CARD;
}

/* It is plain from this gain where the side's extra trick comes from. */
static bool is_the_gain(const Swing *swing, const Gain *gain) {
    return gain->weight >= 7 || (gain->weight >= 5 && cards_in(swing->won, gain->clause.suit));
}

static void won_with(Contrast *contrast, const Spent *spent) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const CardSet in_suit = cards_in(right->swing.won | right->swing.lost, spent->suit);
    const Cause cause = won_too_soon(contrast, spent);
    Finding facts = spent->facts;
    facts.best = right->trick->best;
    facts.honour = card_promoted(contrast, spent);
    facts.enemy = playout_holder(&wrong->line, facts.honour);
    entry_spent(contrast, spent);
    if (in_suit) {
        const bool tells_payoff = cause == TRUMPS_SHORTENED || cause == TAKEN_TOO_SOON;
        const Gain *payoff = tells_payoff ? right->swing.gains : gain_about(&right->swing, in_suit);
        const int point = cause == PARTNER_FORCED || cause == RUFFED_TOO_HIGH   ? 2
                          : tells_payoff && !is_the_gain(&right->swing, payoff) ? 4
                                                                                : 6;
        const bool small_one_lost =
            cause == WON_TOO_DEARLY && spent->gains &&
            !cards_above(side_cards(contrast->play, !contrast->side), spent->card);
        const Cause exact = facts.honour != NO_CARD ? with_card_promoted(contrast, cause)
                            : small_one_lost        ? SMALL_WINNER_LOST
                                                    : cause;
        const Gain *harm = gain_about(&wrong->swing, in_suit);
        /* With an equal card still held, a higher one is not set up for want of this one. */
        const bool is_unrelated = exact == WON_TOO_DEARLY && harm &&
                                  cards_count(play_equals(contrast->play, spent->card)) > 1 &&
                                  harm->clause.id == GAIN_SET_UP &&
                                  cards_above(card_bit(harm->clause.gain), spent->card);
        offer_cause(contrast, OFFER(exact, is_unrelated ? 0 : 8, point, harm, payoff), facts);
    } else if (spent->own && trick_is_ruffed(wrong->trick) && !right->wins) {
        offer_cause(contrast, OFFER(TRUMP_CONTROL_LOST, 4, 2), facts);
    }
}

/* After the right card the hand leads this suit to partner. */
static void link_thrown(Contrast *contrast, const Spent *spent) {
    const Playout *right = &contrast->right.line;
    const Playout *wrong = &contrast->wrong.line;
    const Leads leads = leads_to(right, spent->seat, spent->suit, contrast->side);
    const Gain *payoff =
        leads.count ? gain_within(&contrast->right.swing, leads.last, end_of_run(right, leads.last))
                    : NULL;
    const CardSet used = cards_in(right->before[1].hands[spent->seat] &
                                      ~right->before[leads.last + 1].hands[spent->seat],
                                  spent->suit);
    if (payoff && leads.count > leads_to(wrong, spent->seat, spent->suit, contrast->side).count &&
        cards_count(used) >
            cards_count(cards_in(wrong->before[1].hands[spent->seat], spent->suit))) {
        const Trick *trick = playout_trick(right, leads.last);
        Finding facts = spent->facts;
        facts.best = trick->best;
        facts.winner = trick->winner;
        const bool thrown = playout_fate(right, contrast->right.card) == FATE_THROWN;
        offer_cause(contrast,
                    OFFER(trick_is_ruffed(trick) ? RUFFING_LEAD_SPENT : LINK_SPENT,
                          spent->own ? 8 : 3, spent->own && thrown ? 5 : 1, NULL, payoff),
                    facts);
    }
}

/* After the right card the hand leads this suit to throw an opponent in. */
static void exit_spent(Contrast *contrast, const Spent *spent) {
    const Leads leads = leads_to(&contrast->right.line, spent->seat, spent->suit, !contrast->side);
    const Gain *payoff = gain_within(&contrast->right.swing, leads.last + 1, leads.last + 1);
    if (gain_is_endplay(payoff) && leads.count > 0 &&
        !cards_in(contrast->wrong.line.before[1].hands[spent->seat], spent->suit)) {
        Finding facts = spent->facts;
        facts.enemy = payoff->clause.enemy;
        offer_cause(contrast, OFFER(EXIT_SPENT, 7, 6, NULL, payoff), facts);
    }
}

static void look_at(Contrast *contrast, const Spent *spent) {
    const Fate fate = playout_fate(&contrast->wrong.line, spent->card);
    if (fate == FATE_THROWN) {
        test_discard(contrast, spent->seat);
        discarded(contrast, spent);
        link_thrown(contrast, spent);
    }
    const bool wins_later =
        cards_have(playout_winners(&contrast->right.line, contrast->side), spent->card);
    const bool master = !cards_above(side_cards(contrast->play, !contrast->side), spent->card);
    if (fate == FATE_BEATEN && wins_later &&
        (master ? cards_in(contrast->right.swing.won, spent->suit)
                : spent->gains & card_bit(spent->card))) {
        wasted(contrast, spent);
    }
    if (contrast->wrong.trick->winner == spent->seat && wins_later) {
        won_with(contrast, spent);
    }
    exit_spent(contrast, spent);
}

void find_causes_in_cards_spent(Contrast *contrast) {
    FOR_EACH_SEAT (seat) {
        const Card card = trick_card_of(contrast->wrong.trick, seat);
        const Suit suit = card_suit(card);
        const CardSet hand = contrast->right.line.before->hands[seat];
        const Spent spent = {seat,
                             seat == contrast->seat,
                             card,
                             suit,
                             hand,
                             cards_in(contrast->right.swing.won & hand, suit),
                             {.holder = seat, .key = card, .suit = suit}};
        if (play_side(contrast->play, seat) != contrast->side || card == NO_CARD) {
            continue;
        }
        test_cards_of(contrast, seat);
        if (contrast->leads && suit == contrast->trump &&
            trick_suit(contrast->wrong.trick) == suit) {
            drawn_by_own_side(contrast, &spent);
        }
        if (card != trick_card_of(contrast->right.trick, seat)) {
            look_at(contrast, &spent);
        }
    }
}
