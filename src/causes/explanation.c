#include "causes/explanation.h"

#include <glib.h>

#include "causes/contrast.h"

enum { MOST_RIVALS = 3, CLEAR_WEIGHT = 55, WEAK = 2, MOST_CARDS_AT_LEISURE = 9 };

static void start_branch(Contrast *contrast, Branch *branch, const Branch *other, int gainer) {
    branch->trick = playout_trick(&branch->line, 0);
    branch->wins = play_side(contrast->play, branch->trick->winner) == contrast->side;
    swing_find(&branch->swing, &branch->certainty, &branch->line, &other->line, gainer);
}

typedef struct {
    Offer flaw;
    Offer point;
    int weight;
} Account;

/* The two halves should be about the same trick. */
static Account best_account(const Contrast *contrast) {
    const Offer none = {.harm = contrast->wrong.swing.gains,
                        .payoff = contrast->right.swing.gains,
                        .facts = {.card = contrast->wrong.card,
                                  .other = contrast->right.card,
                                  .seat = contrast->seat}};
    Account best = {none, none, 0};
    for (const Offer *flaw = contrast->offers; flaw < contrast->offers + contrast->count; flaw++) {
        for (const Offer *point = contrast->offers; point < contrast->offers + contrast->count;
             point++) {
            const bool related = (gain_cards(flaw->harm) | gain_cards(flaw->payoff)) &
                                 (gain_cards(point->harm) | gain_cards(point->payoff));
            const bool same = gain_cards(flaw->harm) & gain_cards(point->payoff);
            const int weight =
                flaw->flaw + point->point + related + (same || flaw == point ? 2 : 0);
            if (weight > best.weight && flaw->flaw && MAX(flaw->flaw, point->point) > WEAK) {
                best = (Account){*flaw, *point, weight};
            }
        }
    }
    const Gain *chief = contrast->right.swing.gains;
    const bool speaks_for_itself = best.point.point < 5 && chief->weight >= 9 && chief->trick > 0;
    best.point.payoff = speaks_for_itself ? chief : best.point.payoff;
    if (best.point.point <= WEAK || speaks_for_itself) {
        const bool wins_itself = best.point.payoff->trick == 0 &&
                                 best.point.payoff->clause.gain == contrast->right.card &&
                                 best.point.payoff->weight <= 5;
        best.point.facts.cause = !wins_itself      ? NO_CAUSE
                                 : contrast->leads ? WINNER_NOT_CASHED
                                                   : WINNER_NOT_TAKEN;
    }
    return best;
}

/* How many tricks change hands between the lines beyond those that must. */
static int needless_changes(const Contrast *contrast) {
    const Playout *lines[] = {&contrast->right.line, &contrast->wrong.line};
    const CardSet here = playout_winners(lines[0], 0) | playout_winners(lines[0], 1);
    const CardSet there = playout_winners(lines[1], 0) | playout_winners(lines[1], 1);
    int changes =
        playout_end(lines[1])->won[contrast->side] - playout_end(lines[0])->won[contrast->side];
    FOR_EACH_SEAT (seat) {
        FOR_EACH_SUIT (suit) {
            const CardSet held = cards_in(lines[0]->before[0].hands[seat], suit);
            changes += MAX(cards_count(here & held) - cards_count(there & held), 0);
        }
    }
    return changes;
}

/* The words of these causes say little but what they lead to. */
static bool leans_on_its_gain(Cause cause) {
    return cause == NO_CAUSE || cause >= OPPONENT_LET_IN || cause == TAKEN_TOO_SOON ||
           cause == TRUMPS_SHORTENED || cause == PARTNER_FORCED || cause == RUFFED_TOO_HIGH ||
           cause == WON_TOO_DEARLY || cause == RUFF_GIVEN || cause == RUFF_AND_DISCARD_GIVEN ||
           cause == VOID_NOT_PREPARED || cause == EXIT_LEFT;
}

/* Of a trick in progress, only who wins it is still to come. */
static Telling telling_of(const Contrast *contrast, Finding facts, const Gain *gain) {
    Finding clause = gain->clause;
    const bool tells_the_lead =
        clause.id >= GAIN_RUFFS_BEHIND && clause.id <= GAIN_SQUEEZES_IN_THREE;
    if (gain->trick == 0 && !contrast->leads && tells_the_lead) {
        clause.id = GAIN_MAKES;
    }
    return (Telling){facts, clause, gain->trick,
                     gain->weight >= 6 && gain->footing == CERTAIN &&
                         (leans_on_its_gain(facts.cause) || gain->trick == 0)};
}

/* Each half either names a cause of its own, or leads to a gain that speaks for itself. */
static bool is_clear(const Account *account) {
    const Offer *flaw = &account->flaw;
    const Offer *point = &account->point;
    const bool flaw_is_clear =
        flaw->flaw >= 6
            ? flaw->harm->footing >= (leans_on_its_gain(flaw->cause) ? AVOIDABLE : INCIDENTAL)
            : point->point >= 7 &&
                  (flaw->cause == point->cause || flaw->cause >= OPPONENT_LET_IN) &&
                  flaw->harm->weight >= 5 && flaw->harm->footing == CERTAIN;
    const bool point_is_clear =
        point->point >= 5 ||
        (point->facts.cause == NO_CAUSE && point->payoff->weight >= 7 && point->payoff->trick > 0);
    return flaw_is_clear && point_is_clear &&
           (point->payoff->footing >= AVOIDABLE || !leans_on_its_gain(point->facts.cause));
}

static Seat chief_partner(const Contrast *contrast) {
    const Seats allies =
        seating_side_of(contrast->play->seating, contrast->seat) & ~(1U << contrast->seat);
    const Seat winners[] = {contrast->right.trick->winner, contrast->wrong.trick->winner};
    return seats_have(allies, winners[0])   ? winners[0]
           : seats_have(allies, winners[1]) ? winners[1]
                                            : seats_first(allies);
}

static Difference difference_in_tricks(Contrast *contrast) {
    Branch *right = &contrast->right;
    Branch *wrong = &contrast->wrong;
    contrast->count = 0;
    start_branch(contrast, right, wrong, contrast->side);
    start_branch(contrast, wrong, right, !contrast->side);
    contrast->partner = chief_partner(contrast);
    find_causes_in_first_trick(contrast);
    find_causes_in_missed_chances(contrast);
    find_causes_in_cards_spent(contrast);
    find_causes_in_cards_kept(contrast);
    find_causes_in_their_cards(contrast);
    find_causes_in_the_lead(contrast);
    const Account account = best_account(contrast);
    const int weight = 5 * account.weight - 2 * (right->line.oddness + wrong->line.oddness) -
                       20 * needless_changes(contrast);
    const CardSet swing = right->swing.won | right->swing.lost;
    const CardSet told = swing & (gain_cards(account.flaw.harm) | gain_cards(account.point.payoff));
    return (Difference){
        (account.flaw.flaw >= account.point.point - 3 ? account.flaw : account.point).cause,
        telling_of(contrast, account.flaw.facts, account.flaw.harm),
        telling_of(contrast, account.point.facts, account.point.payoff),
        told ? told : swing,
        is_clear(&account) && weight >= CLEAR_WEIGHT,
        weight};
}

/* A card that wins in `line` and not in `other`. */
static Telling extra_winner(const Contrast *contrast, const Playout *line, const Playout *other,
                            int side) {
    const Card card = cards_first(playout_winners(line, side) & ~playout_winners(other, side));
    return (Telling){{.card = contrast->wrong.card, .other = contrast->right.card},
                     FINDING(GAIN_MAKES, .seat = playout_holder(line, card), .gain = card),
                     playout_when(line, card),
                     false};
}

/* The causes speak of high cards winning, so none is sought. */
static Difference difference_with_low_cards(const Contrast *contrast) {
    const Telling flaw =
        extra_winner(contrast, &contrast->wrong.line, &contrast->right.line, !contrast->side);
    const Telling point =
        extra_winner(contrast, &contrast->right.line, &contrast->wrong.line, contrast->side);
    return (Difference){NO_CAUSE, flaw,
                        point,    card_bit(flaw.clause.gain) | card_bit(point.clause.gain),
                        false,    -needless_changes(contrast)};
}

/* Keeps this pair of lines if it tells the difference better than any before it. */
static void weigh(Contrast *contrast, Solver *solver, Explanation *best) {
    if (solver_stopped(solver)) {
        return;
    }
    const Difference found = contrast->play->misere     ? difference_in_misere(contrast)
                             : contrast->play->low_wins ? difference_with_low_cards(contrast)
                                                        : difference_in_tricks(contrast);
    if (found.clear == best->clear ? found.weight > best->weight : found.clear) {
        best->cause = found.cause;
        best->weight = found.weight;
        best->right_card = contrast->right.card;
        best->wrong_card = contrast->wrong.card;
        best->right = contrast->right.line;
        best->wrong = contrast->wrong.line;
        best->swing = found.swing;
        best->flaw = found.flaw;
        best->point = found.point;
        best->clear = found.clear;
    }
}

/* Each line is first found alone, and then each is made to follow the other. */
static void try_pairs(Explanation *best, Solver *solver, Goal goal, CardSet making,
                      const Play *right, const Play *wrong) {
    static const int likeness[] = {0, 4, 4, 12, 12};
    const Play *play = &best->play;
    const Seat seat = play_turn(play);
    g_autofree Contrast *contrast = g_new(Contrast, 1);
    *contrast =
        (Contrast){.play = play,
                   .seat = seat,
                   .partners_cards = side_cards(play, play_side(play, seat)) & ~play->hands[seat],
                   .side = play_side(play, seat),
                   .trump = play->trump,
                   .leads = play->trick.count == 0,
                   .making = making,
                   .needs_every_trick = goal_still_needed(goal, play) == play_tricks_left(play),
                   .right.card = right->history[play->played],
                   .wrong.card = wrong->history[play->played]};
    contrast->right.certainty = (Certainty){.solver = solver, .play = *right};
    contrast->wrong.certainty = (Certainty){.solver = solver, .play = *wrong};
    Playout *const lines[] = {&contrast->right.line, &contrast->wrong.line};
    const size_t rounds =
        play_tricks_left(play) > MOST_CARDS_AT_LEISURE ? 2 : G_N_ELEMENTS(likeness);
    for (size_t first = 0; first < 2; first++) {
        for (size_t round = 0; round < rounds; round++) {
            const size_t which = (first + round) % 2;
            playout_find(lines[which], solver, play, which ? wrong : right,
                         round ? lines[!which] : NULL, likeness[round]);
            if (round) {
                weigh(contrast, solver, best);
            }
        }
    }
}

static void start(Explanation *explanation, const Play *play, CardStanding standing) {
    *explanation = (Explanation){.standing = standing, .weight = G_MININT, .play = *play};
}

static Card most_natural(const Play *play, CardSet cards) {
    Card best = NO_CARD;
    int least = G_MAXINT;
    FOR_EACH_CARD (card, cards) {
        const int oddness = 16 * card_oddness(play, card) + (int)card_rank(card);
        const CardSet equals = play_equals(play, card) & cards;
        if (oddness < least &&
            card == (play->trick.count ? cards_lowest(equals) : cards_highest(equals))) {
            best = card;
            least = oddness;
        }
    }
    return best;
}

void explain_among(Explanation *explanation, Solver *solver, const Play *play, Card card, Goal goal,
                   CardSet rivals) {
    const Play begun = play_after(play, card);
    const CardSet making = cards_making_goal(solver, play, goal);
    const bool right = cards_have(making, card);
    rivals &= right ? play_legal(play) & ~making : making;
    start(explanation, play, !rivals ? CARD_FORCED : right ? CARD_RIGHT : CARD_WRONG);
    /* A right card is set against the most tempting wrong one, unless that gives no cause at all.
     */
    for (int tried = 0; rivals && tried < MOST_RIVALS &&
                        (right ? explanation->cause == NO_CAUSE : !explanation->clear);
         tried++) {
        const Card rival = most_natural(play, rivals);
        const Play other = play_after(play, rival);
        rivals &= ~play_equals(play, rival);
        try_pairs(explanation, solver, goal, making, right ? &begun : &other,
                  right ? &other : &begun);
    }
    if (solver_stopped(solver)) {
        start(explanation, play, CARD_FORCED);
    }
}

void explain_card(Explanation *explanation, Solver *solver, const Play *play, Card card,
                  Goal goal) {
    explain_among(explanation, solver, play, card, goal, WHOLE_PACK);
}
