#include "problems/problem_theme.h"

#include "base/each.h"
#include "problems/moving_cards.h"

enum { LAYOUTS_PLAYED = 20 };

static bool throws_in(const Telling *point) {
    return (point->facts.cause == THROW_IN_MISSED || point->facts.cause == DUCK_MISSED ||
            point->facts.cause == EXIT_LEFT || point->facts.cause == EXIT_SPENT ||
            point->facts.cause == NO_CAUSE) &&
           point->clause.id >= GAIN_LEAD_AWAY && point->clause.id <= GAIN_RUFF_AND_DISCARD_OR_WORSE;
}

static bool is_ruffed(Cause cause) {
    return cause >= WINNER_RUFFED && cause <= RUFFED_TOO_LOW;
}

/* The suits in which the sure line wins a trick, without ruffing, with a card that was no master.
 */
static CardSet suits_set_up(const Problem *problem, const Hands *layout, Card first) {
    Problem played = problem_in_layout(problem, layout);
    const Play start = played.play;
    const CardSet theirs = side_cards(&start, !problem->goal.side) | trick_cards(&start.trick);
    problem_play(&played, first);
    while (!problem_is_decided(&played)) {
        problem_play(&played, problem_next_card(&played));
    }
    const Tricks won = tricks_won_by(&start, &played.play, problem->goal.side);
    CardSet suits = 0;
    for (const Trick *trick = won.tricks; trick < won.tricks + won.count; trick++) {
        suits |= !trick_is_ruffed(trick) && cards_above(theirs, trick->best)
                     ? suit_cards(card_suit(trick->best))
                     : 0;
    }
    return suits;
}

/* Some layouts give the extra trick only in the suit that is led, and others only in another. */
static bool has_two_chances(const Problem *problem, Card first) {
    g_auto(Layouts) layouts = unseen_layouts(&problem->blind.unseen, LAYOUTS_PLAYED);
    const CardSet led = suit_cards(card_suit(first));
    bool here = false;
    bool elsewhere = false;
    FOR_EACH_ELEMENT (const Hands, layout, layouts.each) {
        const CardSet suits = suits_set_up(problem, layout, first);
        here = here || suits == led;
        elsewhere = elsewhere || (suits && !(suits & led));
    }
    return here && elsewhere;
}

ProblemTheme dummy_theme(const Problem *problem, const SureExplanation *first) {
    const Explanation *account = &first->in_layout;
    const Suit suit = card_suit(account->right_card);
    bool is_one_suit = card_suit(account->wrong_card) == suit;
    for (int i = 0; i < first->naming.count; i++) {
        is_one_suit = is_one_suit && holding_suit(first->naming.conditions[i]) == suit;
    }
    const bool draws = account->point.facts.cause == TRUMP_LEFT_OUT ||
                       account->point.facts.cause == TRUMPS_LEFT_OUT;
    const bool leads = problem->play.trick.count == 0;
    return first->clues.count                              ? PROBLEM_MARKED_CARD
           : throws_in(&account->point)                    ? PROBLEM_THROW_IN
           : draws || is_ruffed(account->flaw.facts.cause) ? PROBLEM_AVOID_A_RUFF
           : is_one_suit && (leads || trick_suit(&problem->play.trick) == suit)
               ? PROBLEM_SAFETY_PLAY
           : leads && has_two_chances(problem, account->right_card) ? PROBLEM_TWO_CHANCES
                                                                    : PROBLEM_SURE_LINE;
}

ProblemTheme counting_theme(const SureExplanation *first) {
    bool of_trumps = true;
    for (int i = 0; i < first->clues.count; i++) {
        of_trumps = of_trumps && first->clues.each[i].fact.suit == first->in_layout.play.trump;
    }
    return of_trumps ? PROBLEM_COUNT_TRUMPS : PROBLEM_COUNT_A_SUIT;
}
