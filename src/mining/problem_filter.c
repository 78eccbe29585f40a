#include "mining/problem_filter.h"

#include <math.h>
#include <string.h>

#include "problems/moving_cards.h"
#include "problems/problem_theme.h"
#include "themes/puzzle_difficulty.h"
#include "wording/sentence_tables.h"
#include "wording/topic_titles.h"

enum { EASIEST_CARDS = 3, FOR_HIDDEN_HANDS = 200, FOR_A_CLUE = 90 };

/* The share of a card's failures that its risk must name, if it is to be the reason. */
static const double most_of_them = 0.6;

static int distinct(const Problem *problem, CardSet cards) {
    int count = 0;
    for (; cards; count++) {
        cards &= ~blind_equals(&problem->blind, cards_lowest(cards));
    }
    return count;
}

/* Sets the goal to all that is sure. Returns the cards that make it, if they are few and of one
 * suit. */
static CardSet set_goal(Problem *problem, int least) {
    const CardSet legal = play_legal(&problem->play);
    if (distinct(problem, legal) < 2 ||
        !is_sure_of(problem->search, &problem->blind, problem->blind.won + least)) {
        return 0;
    }
    problem->goal.tricks = sure_total(problem->search, &problem->blind);
    const CardSet sure = problem_sure_cards(problem);
    return sure == cards_in(sure, card_suit(cards_lowest(sure))) &&
                   2 * distinct(problem, sure) <= distinct(problem, legal)
               ? sure
               : 0;
}

/* Its words lean on something that happens two tricks on or later, and leave out the steps. */
static bool is_remote(const char *words, const Telling *telling) {
    return strstr(words, "{parts}") && telling->trick > 1;
}

/* The words would leave out a step of the sure line, or give a cause that both lines share. */
static bool skips_a_step(const Explanation *account) {
    const Finding *clause = &account->point.clause;
    const Cause flaw = account->flaw.facts.cause;
    const bool must_duck_again =
        (clause->id == GAIN_LEAD_AWAY || clause->id == GAIN_LEAD_AWAY_OR_WORSE) &&
        cards_count(cards_above(account->right.before[1].hands[clause->enemy], clause->gain)) > 1;
    return must_duck_again || flaw == PARTNERS_HONOUR_FORCED || flaw == HONOUR_GIVEN_UP ||
           account->point.facts.cause == LEAD_NOT_TAKEN;
}

static bool is_told_well(const SureExplanation *explanation) {
    const Telling *flaw = &explanation->in_layout.flaw;
    const Telling *point = &explanation->in_layout.point;
    if (!is_well_explained(explanation) || skips_a_step(&explanation->in_layout)) {
        return false;
    }
    const char *point_words = words_for_cause(point->facts.cause)->point;
    const char *flaw_words = words_for_cause(flaw->facts.cause)->flaw;
    const bool tells_one_defence =
        point->facts.cause == PROMOTION_MISSED || flaw->facts.cause == LEFT_TO_PARTNER;
    const bool loses_late = strstr(flaw_words ? flaw_words : "", "{parts}") && flaw->trick > 2;
    return !loses_late && point_words && flaw_words && flaw->facts.cause != NO_CAUSE &&
           !tells_one_defence && !is_remote(point_words, point) &&
           (explanation->risk.kind == RISK_ALWAYS ||
            explanation->naming.layouts >= most_of_them * explanation->risk.failures);
}

static bool every_first_card_is_explained(const Problem *problem, SureExplanation *scratch) {
    FOR_EACH_CARD (card, play_legal(&problem->play)) {
        explain_sure_card(scratch, problem, card, WHOLE_PACK);
        /* Few would try a card that looks mad, and any clear cause will do for it. */
        const bool is_mad =
            scratch->in_layout.standing == CARD_WRONG && scratch->in_layout.clear &&
            scratch->is_faithful && scratch->is_timely && !scratch->in_layout.point.clause.hedged &&
            scratch->risk.kind != RISK_SOMETIMES && !misses_the_point(&scratch->in_layout) &&
            !skips_a_step(&scratch->in_layout) &&
            card_oddness(&problem->play, card) > MOST_TEMPTING_ODDNESS;
        if (!is_mad && !is_told_well(scratch)) {
            return false;
        }
    }
    return true;
}

static int rating_of(Problem problem, int clues) {
    Difficulty difficulty = {.cards = play_tricks_left(&problem.play)};
    while (!problem_is_decided(&problem)) {
        if (problem_awaits_solver(&problem)) {
            const CardSet legal = play_legal(&problem.play);
            const CardSet sure = problem_sure_cards(&problem);
            difficulty.guess += log2((double)distinct(&problem, legal) / distinct(&problem, sure));
            difficulty.traps += !cards_have(sure, natural_card(&problem.play, legal));
        }
        problem_play(&problem, problem_next_card(&problem));
    }
    return difficulty_rating(difficulty) + FOR_HIDDEN_HANDS + FOR_A_CLUE * clues;
}

static bool has_tempting_card(const Problem *problem, CardSet wrong) {
    for (CardSet rest = wrong; rest; rest &= ~blind_equals(&problem->blind, cards_lowest(rest))) {
        const double share = share_failing(problem, cards_lowest(rest));
        if (share > 0 && share < 0.5) {
            return true;
        }
    }
    return false;
}

static void fill_in(MinedPuzzle *puzzle, const Problem *problem, ProblemTheme kind,
                    ProblemTheme theme, int clues) {
    puzzle->goal = goal_still_needed(problem->goal, &problem->play);
    puzzle->rating = rating_of(*problem, clues);
    puzzle->kind = kind;
    puzzle->problem_theme = problem_themes.topics[theme].id;
}

/* It rules out a danger, or is about the suit of one of the two cards. */
static bool clue_is_to_the_point(const SureExplanation *explanation) {
    const Explanation *account = &explanation->in_layout;
    return !explanation->clues.count || explanation->ruled_out.count ||
           cards_in(card_bit(account->right_card) | card_bit(account->wrong_card),
                    explanation->clues.each->fact.suit);
}

Promise try_dummy_problem(Solver *solver, unsigned wanted, MinedPuzzle *candidate) {
    const Play *play = &candidate->opening;
    const int cards = play_tricks_left(play);
    g_auto(Problem) problem = problem_new(solver, play, &candidate->concealment, (Goal){0});
    const CardSet legal = play_legal(play);
    const CardSet sure = set_goal(&problem, (cards + 1) / 2);
    if (!sure || (cards > EASIEST_CARDS && cards_have(sure, natural_card(play, legal)))) {
        return DULL;
    }
    const Clues clues = clues_needed(&problem, cards_lowest(sure));
    Concealment needed;
    Problem bare = problem_knowing(&problem, &clues, &needed);
    if ((clues.count > 0) != (candidate->concealment.count > 0) || clues.count > 1 ||
        problem_sure_cards(&bare) != sure || !has_tempting_card(&bare, legal & ~sure)) {
        return HAS_ONE_WAY;
    }
    g_autofree SureExplanation *found = g_new(SureExplanation, 1);
    explain_sure_card(found, &bare, cards_lowest(sure), WHOLE_PACK);
    if (!is_told_well(found) || !clue_is_to_the_point(found) || found->risk.share >= 0.5 ||
        card_oddness(&found->in_layout.play, found->in_layout.wrong_card) > MOST_TEMPTING_ODDNESS) {
        return TEMPTS;
    }
    const ProblemTheme theme = dummy_theme(&bare, found);
    bare.play = found->in_layout.play;
    if (!(wanted >> theme & 1) || !every_first_card_is_explained(&bare, found)) {
        return TEMPTS;
    }
    fill_in(candidate, &bare, PROBLEM_DUMMY, theme, clues.count);
    candidate->opening = bare.play;
    candidate->concealment = needed;
    return IS_PROBLEM;
}

/* With the turn-up still known, since that is on the table before any trick. */
static bool needs_memory(const Problem *problem, CardSet sure) {
    Clues clues = all_clues(problem);
    while (clues.count && clues.each[clues.count - 1].trick) {
        clues.count--;
    }
    Concealment known;
    const Problem forgetful = problem_knowing(problem, &clues, &known);
    if (problem_is_sure(&forgetful)) {
        return false;
    }
    double least[2] = {1, 1};
    FOR_EACH_CARD (card, play_legal(&problem->play)) {
        least[cards_have(sure, card)] =
            fmin(least[cards_have(sure, card)], share_failing(&forgetful, card));
    }
    return least[true] > 0 && least[false] <= least[true];
}

/* Between two cards of a suit, the count of another says only that the goal can be made. */
static bool count_bears_on_choice(const SureExplanation *explanation) {
    const Explanation *account = &explanation->in_layout;
    const Suit suit = card_suit(account->right_card);
    const Seat seat = play_turn(&account->play);
    return suit != card_suit(account->wrong_card) || explanation->clues.each->fact.suit == suit ||
           cards_in(play_live_cards(&account->play) & ~account->play.hands[seat],
                    account->play.trump);
}

bool is_good_counting_problem(Solver *solver, ProblemTheme theme, MinedPuzzle *candidate) {
    const Play *play = &candidate->opening;
    g_auto(Problem) problem = problem_new(solver, play, &candidate->concealment, (Goal){0});
    const CardSet sure = set_goal(&problem, play_tricks_left(play) / 2);
    if (!sure || !needs_memory(&problem, sure)) {
        return false;
    }
    g_autofree SureExplanation *found = g_new(SureExplanation, 1);
    explain_sure_card(found, &problem, cards_lowest(sure), WHOLE_PACK);
    const int clues = found->clues.count;
    if (!found->ruled_out.count || !found->clues.each[0].trick || counting_theme(found) != theme ||
        !count_bears_on_choice(found) || !every_first_card_is_explained(&problem, found)) {
        return false;
    }
    fill_in(candidate, &problem, PROBLEM_COUNTING, theme, clues + 1);
    return true;
}
