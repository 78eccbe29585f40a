/* What an exercise claims about its cards. */
#include "author/check_step_internal.h"
#include "content/deal_hidden_hands.h"
#include "problems/problem_theme.h"
#include "text/prose.h"
#include "themes/theme_proof.h"

enum { MOST_TURNS_EXPLORED = 400, FRESH_DEALS_TRIED = 50 };

/* Slips that make a legal exercise, but hardly the one that was meant. */
static void check_setting_out(const StepCheck *check) {
    const Exercise *exercise = &check->step->exercise;
    const int line = check->step->line;
    bool asks = exercise->has_goal;
    FOR_EACH_ELEMENT (const LineItem, item, exercise->line) {
        asks = asks || (item->kind != ITEM_SAY && item->kind != ITEM_AUTO);
    }
    if (!asks) {
        report_warning(check, WARN_NO_TASK, line,
                       "the learner has nothing to do: add a goal, or a line with <expect>");
    }
    if (exercise->given && !exercise->is_dealt_afresh && exercise->learner & ~exercise->given) {
        report_warning(check, WARN_ODD_DEAL, line,
                       "the learner plays %s, whose hand you did not give: set learner to the seat "
                       "that you meant",
                       seat_name(seats_first(exercise->learner & ~exercise->given)));
    } else if (exercise->given != (1U << SEATS) - 1 &&
               play_tricks_left(&exercise->dealt.play) != HAND_SIZE) {
        report_warning(
            check, WARN_ODD_DEAL, line,
            "hands of only %s are dealt at random round yours: add the missing cards, or "
            "give every hand (... for an empty one)",
            prose_count(play_tricks_left(&exercise->dealt.play), "card").text);
    }
}

/* Whether the learner, against the tutor's defence, ever has a card that loses the goal. A search
 * that runs out of `turns` gives the exercise the benefit of the doubt. */
static bool can_go_wrong(Solver *solver, Turn turn, int *turns) {
    const Exercise *exercise = turn.exercise;
    const Play *play = &turn.state.play;
    while (goal_still_needed(exercise->goal, play) > 0 &&
           !seats_have(exercise->learner, play_turn(play))) {
        game_play_card(&turn.state, computer_card(solver, &turn));
    }
    if (goal_still_needed(exercise->goal, play) <= 0) {
        return false;
    }
    const CardSet legal = play_legal(play);
    if (--*turns <= 0 || turn_cards_making_goal(solver, &turn) != legal) {
        return true;
    }
    FOR_EACH_CARD (card, legal) {
        Turn next = turn;
        game_play_card(&next.state, card);
        if (card == cards_lowest(play_equals(play, card)) && can_go_wrong(solver, next, turns)) {
            return true;
        }
    }
    return false;
}

static bool has_exact_step(const Exercise *exercise) {
    FOR_EACH_ELEMENT (const LineItem, item, exercise->line) {
        if (item->exact) {
            return true;
        }
    }
    return false;
}

/* Without `hide`, a goal with hidden hands may rest on what the other side cannot see, so it is not
 * proved. */
static bool check_goal(const StepCheck *check, const Turn *turn) {
    const Exercise *exercise = turn->exercise;
    Solver *solver = check->checker->solver;
    const int line = check->step->line;
    if (!exercise_is_proved(exercise) && !(exercise->open && exercise->has_goal)) {
        return true;
    }
    const int goal = goal_still_needed(exercise->goal, &turn->state.play);
    const int best = turn_best_total(solver, turn) - turn->state.play.won[exercise->goal.side];
    int turns = MOST_TURNS_EXPLORED;
    if (best < goal && turn->state.play.misere) {
        report_error(check, line,
                     "the learner's side cannot succeed in this misère against the best play: "
                     "change the deal");
        return false;
    }
    if (best < goal) {
        report_error(check, line,
                     exercise->open
                         ? "the goal of %d cannot be reached: the best play takes %d, so lower it"
                         : "the goal of %d is not sure in every layout: only %d is, so lower it or "
                           "add facts",
                     goal, best);
        return false;
    }
    if (best > goal) {
        report_warning(check, WARN_LOW_GOAL, line,
                       "the goal of %d is below what can be made: raise it to %d", goal, best);
    }
    if (!has_exact_step(exercise) && !can_go_wrong(solver, *turn, &turns)) {
        report_warning(check, WARN_SURE_GOAL, line,
                       "no card can lose this goal: change the deal so that a choice matters");
    }
    if (!line_item(turn) && seats_have(exercise->learner, play_turn(&turn->state.play))) {
        check_prompt(check, turn, turn_right_cards(solver, turn), check->step->text,
                     check->step->text_line);
    }
    return true;
}

/* One of its sure first cards is explained by that theme. Any goal that is sure has a sure line. */
static bool problem_has_theme(Solver *solver, const Turn *turn, ProblemTheme theme) {
    if (theme == PROBLEM_SURE_LINE) {
        return true;
    }
    g_auto(Problem) problem = turn_problem(solver, turn);
    g_autofree SureExplanation *first = g_new(SureExplanation, 1);
    FOR_EACH_CARD (card, problem_awaits_solver(&problem) ? problem_sure_cards(&problem) : 0) {
        explain_sure_card(first, &problem, card, WHOLE_PACK);
        if (first->in_layout.standing == CARD_RIGHT &&
            (dummy_theme(&problem, first) == theme || counting_theme(first) == theme)) {
            return true;
        }
    }
    return false;
}

/* Kinds of problem and principles say what sort of task it is, and claim nothing of its solution.
 */
static void check_themes(const StepCheck *check, const Turn *turn) {
    const Exercise *exercise = turn->exercise;
    Solver *solver = check->checker->solver;
    FOR_EACH_ELEMENT (const char *const, id, exercise->themes) {
        const Topic *open = exercise->open ? topic_find(themes, *id) : NULL;
        const Topic *blind = exercise_is_proved(exercise) && !is_problem_kind(*id)
                                 ? topic_find(problem_themes, *id)
                                 : NULL;
        if ((open && (!play_is_ordinary(&turn->state.play) ||
                      !prove_in_any_variation(solver, &turn->state.play, exercise->goal,
                                              (Theme)(open - themes.topics)))) ||
            (blind &&
             !problem_has_theme(solver, turn, (ProblemTheme)(blind - problem_themes.topics)))) {
            report_warning(
                check, WARN_UNPROVED_THEME, check->step->line,
                "the solution does not turn on the theme '%s': take it out of themes, or "
                "change the deal",
                *id);
        }
    }
}

static void check_fresh_deals(const StepCheck *check) {
    Step step = *check->step;
    const StepCheck redealt = {check->checker, check->document, &step, check->faults, true};
    Random random = {0};
    const guint faults = check->faults->len;
    for (int i = 0; i < FRESH_DEALS_TRIED && check->faults->len == faults; i++) {
        exercise_deal_afresh(&step.exercise, &random);
        check_line(&redealt);
    }
}

void check_cards(const StepCheck *check) {
    const Exercise *exercise = &check->step->exercise;
    const Turn turn = turn_opening(exercise);
    check_setting_out(check);
    if (!check_goal(check, &turn)) {
        return;
    }
    check_line(check);
    if (exercise->is_dealt_afresh) {
        check_fresh_deals(check);
    }
    if (!warning_is_allowed(check, WARN_UNPROVED_THEME)) {
        check_themes(check, &turn);
    }
}
