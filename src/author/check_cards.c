/* What an exercise claims about its cards. */
#include "author/prover.h"
#include "coach/prose.h"

enum { MOST_TURNS_EXPLORED = 400 };

static CardSet cards_named(const char *prompt, CardSet among) {
    CardSet named = 0;
    FOR_EACH_CARD (card, prompt ? among : 0) {
        g_autofree char *words =
            g_strdup_printf("%s of %s", rank_name(card_rank(card)), suit_name(card_suit(card)));
        if (prose_mentions(prompt, CARD(card)) || prose_mentions(prompt, words) ||
            (g_ascii_isdigit(card_code(card).text[1]) &&
             prose_mentions(prompt, card_code(card).text))) {
            named |= card_bit(card);
        }
    }
    return named;
}

void check_prompt(const Prover *prover, const Turn *turn, CardSet right, const char *prompt,
                  int line) {
    const CardSet legal = play_legal(&turn->play);
    const CardSet named = cards_named(prompt, legal & ~card_bit(turn->exercise->setting.turn_up));
    if (named && !(named & ~right) && right != legal) {
        prover_warn(prover, WARN_GIVES_AWAY, line,
                    "the prompt names %s, which is the answer: move that to a <hint>",
                    CARD(cards_first(named)));
    }
}

/* Slips that make a legal exercise, but hardly the one that was meant. */
static void check_setting_out(const Prover *prover) {
    const Exercise *exercise = &prover->step->exercise;
    const int line = prover->step->line;
    bool asks = exercise->has_goal;
    FOR_EACH_ELEMENT (const LineItem, item, exercise->line) {
        asks = asks || (item->kind != ITEM_SAY && item->kind != ITEM_AUTO);
    }
    if (!asks) {
        prover_warn(prover, WARN_NO_TASK, line,
                    "the learner has nothing to do: add a goal, or a line with <expect>");
    }
    if (exercise->given && exercise->learner & ~exercise->given) {
        prover_warn(prover, WARN_ODD_DEAL, line,
                    "the learner plays %s, whose hand you did not give: set learner to the seat "
                    "that you meant",
                    seat_name((Seat)g_bit_nth_lsf(exercise->learner & ~exercise->given, -1)));
    } else if (exercise->given != (1U << SEATS) - 1 &&
               play_tricks_left(&exercise->dealt) != HAND_SIZE) {
        prover_warn(prover, WARN_ODD_DEAL, line,
                    "hands of only %s are dealt at random round yours: add the missing cards, or "
                    "give every hand (... for an empty one)",
                    prose_count(play_tricks_left(&exercise->dealt), "card").text);
    }
}

/* Whether the learner, against the tutor's defence, ever has a card that loses the goal. A search
 * that runs out of `turns` gives the exercise the benefit of the doubt. */
static bool can_go_wrong(Solver *solver, const Exercise *exercise, Play play, int *turns) {
    const Goal goal = exercise->goal;
    while (goal_still_needed(goal, &play) > 0 && !seats_have(exercise->learner, play_turn(&play))) {
        play_card(&play, perfect_card(solver, &play, goal));
    }
    if (goal_still_needed(goal, &play) <= 0) {
        return false;
    }
    const CardSet legal = play_legal(&play);
    if (--*turns <= 0 || cards_making_goal(solver, &play, goal) != legal) {
        return true;
    }
    FOR_EACH_CARD (card, legal) {
        if (card == cards_lowest(play_equals(&play, card)) &&
            can_go_wrong(solver, exercise, play_after(&play, card), turns)) {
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

/* With hidden hands a goal may rest on the other side's not seeing the cards, so it is not proved.
 */
static bool check_goal(const Prover *prover, const Turn *turn) {
    const Exercise *exercise = turn->exercise;
    Solver *solver = prover->checker->solver;
    const int line = prover->step->line;
    if (!exercise->open || !exercise->has_goal) {
        return true;
    }
    const int goal = goal_still_needed(exercise->goal, &turn->play);
    const int best =
        best_total(solver, &turn->play, exercise->goal.side) - turn->play.won[exercise->goal.side];
    int turns = MOST_TURNS_EXPLORED;
    if (best < goal) {
        prover_error(prover, line,
                     "the goal of %d cannot be reached: the best play takes %d, so lower it", goal,
                     best);
        return false;
    }
    if (best > goal) {
        prover_warn(prover, WARN_LOW_GOAL, line,
                    "the goal of %d is below what can be made: raise it to %d", goal, best);
    }
    if (!has_exact_step(exercise) && !can_go_wrong(solver, exercise, turn->play, &turns)) {
        prover_warn(prover, WARN_SURE_GOAL, line,
                    "no card can lose this goal: change the deal so that a choice matters");
    }
    if (!line_item(&turn->line) && seats_have(exercise->learner, play_turn(&turn->play))) {
        check_prompt(prover, turn, turn_right_cards(solver, turn), prover->step->text,
                     prover->step->text_line);
    }
    return true;
}

void check_cards(const Prover *prover) {
    const Exercise *exercise = &prover->step->exercise;
    const Turn turn = {exercise, exercise->opening, line_start(exercise), 0};
    check_setting_out(prover);
    if (check_goal(prover, &turn)) {
        check_line(prover, &turn);
    }
}
