#include "analysis/plan.h"

#include "causes/telling.h"

/* With longer hands, explaining every turn again would be felt. */
enum { MOST_ITEMS = 7, MOST_CARDS = 10, MOST_TRICKS_NAMED = 5 };

/* A card that takes the trick that an earlier step has prepared needs no reason of its own. */
static bool only_carries_out(const Explanation *explanation, CardSet accounted) {
    return (!explanation->play.misere && !(explanation->swing & ~accounted)) ||
           playout_trick(&explanation->right, 0)->best == explanation->right_card;
}

Findings plan_of(Solver *solver, const Play *opening, const Play *end, Goal goal) {
    Findings plan = {0};
    Finding *list = NULL;
    Explanation explanation;
    CardSet accounted = 0;
    for (Play play = *opening; play.played < end->played && plan.count <= MOST_ITEMS;
         play_card(&play, end->history[play.played])) {
        const Card card = end->history[play.played];
        if (play_side(&play, play_turn(&play)) != goal.side ||
            (plan.count && play_tricks_left(&play) > MOST_CARDS)) {
            continue;
        }
        explain_card(&explanation, solver, &play, card, goal);
        if (explanation.standing != CARD_RIGHT) {
            continue;
        }
        if (plan.count ? explanation.clear && !only_carries_out(&explanation, accounted)
                       : explanation.cause != NO_CAUSE) {
            findings_append(&plan, tell_step(&explanation, plan.count == 0));
            accounted |= explanation.swing;
            list = NULL;
        } else if (plan.count) {
            if (!list) {
                list = &plan.items[plan.count];
                ADD_FINDING(&plan, PLAN_GOES_ON);
            }
            ADD_FINDING(&plan, PLAN_ACTION, .card = card, .action = action_of(&play, card));
            list->parts++;
        }
    }
    const CardSet winners = tricks_won_with(opening, end, goal.side);
    if (plan.count && !opening->misere && cards_count(winners) > 1 &&
        cards_count(winners) <= MOST_TRICKS_NAMED) {
        ADD_FINDING(&plan, TRICKS_CAME_FROM, .cards = winners);
    }
    return plan;
}
