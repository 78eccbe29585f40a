#include "problems/sure_explanation.h"

#include "playouts/certainty.h"
#include "problems/moving_cards.h"

enum { MOST_RIVALS = 3 };

/* It does not depend on where the cards really are. */
static Hands usual_layout(const Problem *problem) {
    return unseen_layout_like(&problem->blind.unseen, (CardSet[SEATS]){0});
}

static bool stays_sure(Problem problem, const Play *end) {
    while (!problem_is_decided(&problem)) {
        problem_play(&problem, end->history[problem.play.played]);
        if (!problem_is_sure(&problem)) {
            return false;
        }
    }
    return true;
}

static CardSet cards_named_in(const Finding *finding) {
    return (card_bit(finding->honour) | card_bit(finding->best) | card_bit(finding->gain) |
            card_bit(finding->key)) &
           WHOLE_PACK;
}

/* From 0, for one about another suit, to 3 for one about the very card that does the harm. */
static int aptness(const Explanation *account, Holding condition) {
    const Play *play = &account->play;
    const CardSet harm = cards_named_in(&account->flaw.facts) |
                         (account->flaw.striking || account->flaw.facts.cause >= OPPONENT_LET_IN ||
                                  !cards_named_in(&account->flaw.facts)
                              ? cards_named_in(&account->flaw.clause)
                              : 0);
    const Suit suit = holding_suit(condition);
    const CardSet first_trick = card_bit(playout_trick(&account->wrong, 0)->cards[0]);
    const bool is_villain = harm & play->hands[condition.seat];
    const bool holds_it = condition.least && (harm & play->hands[condition.seat] & condition.among);
    return cards_in(harm | first_trick, suit) ? 1 + is_villain + holds_it : 0;
}

/* Several namings may pick out the same layouts, as a void in one hand does length in another. */
static void choose_naming(SureExplanation *explanation) {
    const Risk *risk = &explanation->risk;
    const Explanation *account = &explanation->in_layout;
    Hands layout;
    memcpy(layout.hands, account->play.hands, sizeof layout.hands);
    double most = 0;
    for (const Naming *each = risk->namings; each < risk->namings + risk->naming_count; each++) {
        Naming naming = *each;
        if (naming.either && !holding_is_true(naming.conditions[0], &layout)) {
            naming.conditions[0].seat = seat_partner(naming.conditions[0].seat);
        }
        const int first = aptness(account, naming.conditions[0]);
        const int second = aptness(account, naming.conditions[naming.count - 1]);
        const Seat partner = seat_partner(play_turn(&account->play));
        const bool of_partner = naming.conditions[0].seat == partner ||
                                naming.conditions[naming.count - 1].seat == partner;
        const double worth = naming.layouts * (first && second ? 6 + first + second : 2) /
                             (naming.count > 1 ? 1.4 : 1) / (of_partner ? 1.5 : 1);
        if (naming_fits(&naming, &layout) && worth > most) {
            most = worth;
            explanation->naming = naming;
            explanation->naming_is_apt = first && second;
        }
    }
}

/* It is told as if partner had no other card of the suit to play. */
static bool takes_partner_for_forced(const Explanation *account) {
    const Cause flaw = account->flaw.facts.cause;
    const Card key = account->flaw.facts.key;
    const Play *play = &account->play;
    return (flaw == PARTNERS_HONOUR_FORCED || flaw == PARTNERS_ENTRY_SPENT_BEFORE_SET_UP) &&
           card_suit(key) == card_suit(account->wrong_card) &&
           cards_count(cards_in(play->hands[seat_partner(play_turn(play))], card_suit(key))) > 1;
}

/* It tells of cashing plain winners, and not of the trump that could ruff them. */
static bool forgets_a_trump(const Explanation *account) {
    const Play *after = &account->right.before[1];
    const Suit trump = after->trump;
    const int side = play_side(&account->play, play_turn(&account->play));
    const bool cashes =
        account->point.facts.cause == WINNER_NOT_CASHED ||
        (account->point.clause.id == GAIN_CASHES && account->point.facts.cause >= OPPONENT_LET_IN &&
         !cards_in(account->point.clause.cards, trump));
    return cashes && cards_in(side_cards(after, !side), trump);
}

bool misses_the_point(const Explanation *account) {
    const Cause point = account->point.facts.cause;
    const Cause flaw = account->flaw.facts.cause;
    const bool same_suit = card_suit(account->right_card) == card_suit(account->wrong_card);
    const bool is_about_entry =
        flaw == ENTRY_SPENT_BEFORE_SET_UP || flaw == PARTNERS_ENTRY_SPENT_BEFORE_SET_UP;
    const bool is_ruffed_late =
        (flaw == TRUMP_LEFT_OUT || flaw == TRUMPS_LEFT_OUT) && account->flaw.trick > 2;
    const CardSet enemys = flaw == RUFF_GIVEN ? account->play.hands[account->flaw.facts.enemy] : 0;
    const bool ruffs_anyway = flaw == RUFF_GIVEN && enemys == cards_in(enemys, account->play.trump);
    const bool is_still_topped =
        (flaw == HONOUR_GIVEN_UP || flaw == PARTNERS_HONOUR_FORCED || flaw == CASHED_TOO_SOON) &&
        cards_above(play_live_cards(&account->wrong.before[1]), account->flaw.facts.honour);
    return takes_partner_for_forced(account) || forgets_a_trump(account) || is_still_topped ||
           flaw == LEAD_FROM_WRONG_SIDE || ruffs_anyway || flaw == RUFFED_TOO_HIGH ||
           point == DISCARD_MISSED || point == NO_CAUSE || point == PARTNERS_WINNER_NOT_REACHED ||
           point == PARTNER_NOT_RUFFED_IN || point == HONOUR_NOT_CAPTURED ||
           point == RUFF_NOT_TAKEN || point == WINNER_NOT_TAKEN || point == UNDERTRUMPED ||
           point == TRICK_CONCEDED || point == CHEAP_RUFF_NOT_TAKEN ||
           (point == LONG_SUIT_NOT_SET_UP && same_suit) || flaw == PARTNER_FORCED ||
           (flaw == PARTNERS_HONOUR_FORCED && same_suit) || is_ruffed_late ||
           (is_about_entry && trick_is_ruffed(playout_trick(&account->wrong, 0)));
}

static bool is_hedged(const Explanation *account) {
    return account->point.clause.hedged || account->flaw.clause.hedged;
}

/* The words would skip what a player who cannot see the cards would meet first: the goal is lost
 * before the harm that is told, or partner averts a ruff by trumping the winner that was led. */
static bool skips_the_harm(const Explanation *account, Goal goal) {
    const Playout *line = &account->wrong;
    const Trick *first = playout_trick(line, 0);
    const Play *before = &line->before[MAX(account->flaw.trick, 0)];
    const Seat seat = play_turn(&account->play);
    const bool ruffs_own_winner =
        account->play.trick.count == 0 && first->winner == seat_partner(seat) &&
        trick_is_ruffed(first) &&
        !cards_above(side_cards(&account->play, !goal.side), account->wrong_card) &&
        account->flaw.trick > 0;
    return ruffs_own_winner || goal_still_needed(goal, before) > play_tricks_left(before);
}

static int worth_of(const SureExplanation *explanation) {
    const Explanation *account = &explanation->in_layout;
    return 1000 * account->clear + 500 * explanation->is_faithful +
           60 * explanation->naming_is_apt + 40 * !misses_the_point(account) -
           40 * is_hedged(account) + 80 * explanation->is_timely + MAX(account->weight, -400);
}

static void contrast_in_examples(SureExplanation *best, const Problem *problem, Card right,
                                 Card wrong) {
    g_autofree SureExplanation *each = g_memdup2(best, sizeof *best);
    for (int i = 0; i < each->risk.example_count && !(i && is_well_explained(best)); i++) {
        const Problem example = problem_in_layout(problem, &each->risk.examples[i]);
        explain_among(&each->in_layout, problem->solver, &example.play, wrong, problem->goal,
                      card_bit(right));
        each->is_faithful = each->in_layout.standing == CARD_WRONG &&
                            stays_sure(example, playout_end(&each->in_layout.right));
        if (each->in_layout.standing == CARD_WRONG) {
            choose_naming(each);
            each->is_timely = !skips_the_harm(&each->in_layout, problem->goal);
        }
        if (i == 0 || is_well_explained(each) || worth_of(each) > worth_of(best)) {
            *best = *each;
        }
    }
}

/* One that fails in fewest layouts. */
static Card safest_try(const Problem *problem, CardSet among, double *share) {
    CardSet safest = 0;
    *share = 1;
    for (CardSet rest = among; rest;) {
        const CardSet equals = blind_equals(&problem->blind, cards_lowest(rest));
        const double failing = share_failing(problem, cards_lowest(rest));
        safest = (failing < *share ? 0 : safest) | (failing <= *share ? equals : 0);
        *share = MIN(*share, failing);
        rest &= ~equals;
    }
    return natural_card(&problem->play, safest);
}

static bool has_one_condition(const Risk *risk) {
    return risk->kind == RISK_WHENEVER && risk->namings->count == 1;
}

/* `card` is the safest, and `risk` is its own. */
static Guess guess_at(const Problem *problem, Card card, const Risk *risk) {
    if (!has_one_condition(risk)) {
        return (Guess){0};
    }
    Guess guess = {risk->namings->conditions[0],
                   problem->blind.unseen,
                   {card},
                   {risk->namings->conditions[0]}};
    const CardSet others = play_legal(&problem->play) & ~blind_equals(&problem->blind, card);
    double share = 1;
    const Card other = others ? safest_try(problem, others, &share) : NO_CARD;
    const Risk rival = share < 1 ? risk_of(problem, other) : (Risk){0};
    if (has_one_condition(&rival)) {
        guess.tries[1] = other;
        guess.beaten_by[1] = rival.namings->conditions[0];
    }
    return guess;
}

/* The guess is put off for as long as it can be, and then the cards lie wrong for it. */
static void play_until_beaten(Problem *problem, Guess *guess) {
    double share = 0;
    while (share == 0 && !problem_is_decided(problem)) {
        const Card card = problem_awaits_solver(problem)
                              ? safest_try(problem, play_legal(&problem->play), &share)
                              : problem_next_card(problem);
        const Risk risk = share > 0 ? risk_of(problem, card) : (Risk){0};
        if (risk.example_count) {
            *guess = guess_at(problem, card, &risk);
            *problem = problem_in_layout(problem, &risk.examples[0]);
        }
        problem_play(problem, card);
    }
    problem_play_out(problem);
}

/* No one layout beats the wrong card, so the example is where the moving cards end up. */
static void contrast_by_playing(Explanation *explanation, Guess *guess, const Problem *problem,
                                Card right, Card wrong) {
    const Hands usual = usual_layout(problem);
    Problem beaten = problem_in_layout(problem, &usual);
    problem_play(&beaten, wrong);
    play_until_beaten(&beaten, guess);
    Hands layout;
    FOR_EACH_SEAT (seat) {
        layout.hands[seat] =
            beaten.play.dealt[seat] & ~(problem->play.dealt[seat] & ~problem->play.hands[seat]);
    }
    Problem made = problem_in_layout(problem, &layout);
    const Play play = made.play;
    problem_play(&made, right);
    problem_play_out(&made);
    *explanation = (Explanation){
        .standing = CARD_WRONG, .play = play, .right_card = right, .wrong_card = wrong};
    playout_of(&explanation->right, &play, &made.play);
    playout_of(&explanation->wrong, &play, &beaten.play);
    explanation->flaw.trick = -1;
    explanation->swing = playout_winners(&explanation->right, problem->goal.side) &
                         ~playout_winners(&explanation->wrong, problem->goal.side);
}

static void contrast(SureExplanation *explanation, const Problem *problem, Card right, Card wrong) {
    explanation->risk = risk_of(problem, wrong);
    explanation->is_faithful = explanation->is_timely = false;
    explanation->guess = (Guess){0};
    explanation->naming = (Naming){0};
    explanation->naming_is_apt = explanation->risk.kind == RISK_ALWAYS;
    if (explanation->risk.example_count) {
        contrast_in_examples(explanation, problem, right, wrong);
    } else {
        contrast_by_playing(&explanation->in_layout, &explanation->guess, problem, right, wrong);
    }
}

/* A wrong card tempts by working often, and any card by looking natural. */
static Card most_tempting(const Problem *problem, CardSet cards, bool is_wrong) {
    const Hands usual = usual_layout(problem);
    const Play play = play_with_hands(&problem->play, &usual);
    Card best = NO_CARD;
    double least = G_MAXDOUBLE;
    for (CardSet rest = cards; rest;) {
        const CardSet equals = blind_equals(&problem->blind, cards_lowest(rest)) & cards;
        const Card card = play.trick.count ? cards_lowest(equals) : cards_highest(equals);
        const double failing = is_wrong ? share_failing(problem, card) : 1;
        const double against = card_oddness(&play, card) + (failing > 0 ? 10 * failing : 8);
        best = against < least ? card : best;
        least = MIN(least, against);
        rest &= ~equals;
    }
    return best;
}

bool is_well_explained(const SureExplanation *explanation) {
    return explanation->naming_is_apt && explanation->is_faithful && explanation->is_timely &&
           explanation->in_layout.clear && !misses_the_point(&explanation->in_layout) &&
           !is_hedged(&explanation->in_layout);
}

/* The clues deny the danger at a glance, with no counting of other suits. */
static bool follows_plainly(const Naming *danger, const Clues *clues) {
    const Holding condition = danger->conditions[0];
    const HandFact fact = clues->each->fact;
    const bool has_some =
        condition.least == 1 && (condition.most > 1 || !holding_is_length(condition));
    if (holding_suit(condition) != fact.suit) {
        return false;
    }
    if (fact.kind == HOLDS) {
        return has_some && cards_have(condition.among, fact.card) && condition.seat != fact.seat &&
               !danger->either;
    }
    return clues->count > 1 ? has_some
           : condition.seat == fact.seat
               ? has_some
               : !clues->each->trick && condition.most == 0 && !danger->either;
}

static void weigh_next_lead(SureExplanation *explanation, const Problem *problem) {
    const Explanation *account = &explanation->in_layout;
    const Seat seat = play_turn(&account->play);
    const int side = problem->goal.side;
    Play next = account->right.before[1];
    if (play_over(&next) || next.trick.leader != seat_partner(seat)) {
        return;
    }
    next.trick.leader = seat;
    explanation->lead_matters = best_total(problem->solver, &next, side) < problem->goal.tricks;
    /* A card of the hand on the right, which this seat would play after. */
    const CardSet gained = playout_winners(&account->wrong, !side) &
                           ~playout_winners(&account->right, !side) &
                           next.hands[seat_after(seat, SEATS - 1)];
    g_autofree Certainty *certainty = g_new0(Certainty, 1);
    *certainty = (Certainty){.solver = problem->solver, .play = next};
    FOR_EACH_CARD (card, explanation->lead_matters ? gained : 0) {
        if (cards_above(next.hands[seat], card) &&
            can_bring_about(certainty, !side, (Event){.best = card_bit(card)}) == CAN) {
            explanation->lead_would_cost = card;
        }
    }
}

/* What would beat the right card if the needed clues were forgotten, where they are of one suit. */
static Naming danger_ruled_out(const Problem *problem, const Clues *needed, Card right) {
    Clues rest = all_clues(problem);
    int kept = 0;
    for (int i = 0; i < rest.count; i++) {
        rest.each[kept] = rest.each[i];
        kept += rest.each[i].fact.suit != needed->each->fact.suit;
    }
    rest.count = kept;
    Concealment known;
    const Problem forgetful = problem_knowing(problem, &rest, &known);
    const Risk risk = risk_of(&forgetful, right);
    for (const Naming *each = risk.namings; each < risk.namings + risk.naming_count; each++) {
        if (each->count == 1 && 2 * each->layouts >= risk.failures &&
            follows_plainly(each, needed)) {
            return *each;
        }
    }
    return (Naming){0};
}

void explain_sure_card(SureExplanation *explanation, const Problem *problem, Card card,
                       CardSet rivals) {
    const CardSet sure = problem_sure_cards(problem);
    const bool is_right = cards_have(sure, card);
    *explanation = (SureExplanation){.in_layout.standing = CARD_FORCED,
                                     .unseen = problem->blind.unseen,
                                     .needs_partner = partner_is_hidden(problem)};
    rivals &= is_right ? play_legal(&problem->play) & ~sure : sure;
    g_autofree SureExplanation *each = g_memdup2(explanation, sizeof *explanation);
    for (int tried = 0; rivals && tried < (is_right ? 1 : MOST_RIVALS) &&
                        !(tried && is_well_explained(explanation));
         tried++) {
        const Card rival = most_tempting(problem, rivals, is_right);
        rivals &= ~blind_equals(&problem->blind, rival);
        contrast(each, problem, is_right ? card : rival, is_right ? rival : card);
        if (tried == 0 || is_well_explained(each) || worth_of(each) > worth_of(explanation)) {
            *explanation = *each;
        }
    }
    if (solver_stopped(problem->solver) || sure_search_stopped(problem->search)) {
        explanation->in_layout.standing = CARD_FORCED;
    } else if (explanation->in_layout.standing != CARD_FORCED) {
        explanation->in_layout.standing = is_right ? CARD_RIGHT : CARD_WRONG;
        explanation->clues = clues_needed(problem, explanation->in_layout.right_card);
        weigh_next_lead(explanation, problem);
        if (is_right && clues_are_of_one_suit(&explanation->clues)) {
            explanation->ruled_out = danger_ruled_out(problem, &explanation->clues, card);
        }
    }
}
