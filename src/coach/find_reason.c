#include "coach/find_reason.h"

#include "coach/comparison.h"

static int evidence_met(const Argument *argument, const Hands *layout) {
    int count = 0;
    for (int i = 0; i < argument->evidence_count; i++) {
        count += holding_is_true(argument->evidence[i].holding, layout);
    }
    return count;
}

/* The first that bears out most of the evidence, and in which just one trick is at stake. */
static int typical_layout(const Comparison *comparison) {
    const Forecast *forecast = &comparison->outlook->forecast;
    int typical = -1;
    int most = 0;
    for (int i = 0; i < forecast->count; i++) {
        const int gain = gain_in_layout(comparison, i);
        const int fitness = 1 + (gain == 1) +
                            4 * evidence_met(&comparison->reason.flaw, &forecast->layouts[i]) +
                            2 * evidence_met(&comparison->reason.point, &forecast->layouts[i]);
        if (gain > 0 && fitness > most) {
            typical = i;
            most = fitness;
        }
    }
    return typical;
}

static void propose_with_each_ally(Comparison *comparison) {
    const View *view = comparison->view;
    const Seats allies = view_allies(view) ? view_allies(view) : 1U << view->seat;
    FOR_EACH_SEAT (seat) {
        if (seats_have(allies, seat)) {
            comparison->partner = seat;
            (view->trick.count ? propose_for_uneven_sides : propose_for_leading)(comparison);
        }
    }
}

Reason find_reason(const Outlook *outlook, Card worse, Card better) {
    const View *view = &outlook->view;
    Comparison comparison = {outlook,
                             view,
                             outlook->reading,
                             worse,
                             better,
                             card_suit(worse),
                             left_of(view),
                             partner_of(view),
                             right_of(view),
                             is_for_the_game(&outlook->forecast, better, worse),
                             .reason = {.worse = worse, .better = better}};
    if (contract_is_misere(&view->contract)) {
        propose_for_misere(&comparison);
    } else if (!seating_alternates(view->seating)) {
        propose_with_each_ally(&comparison);
    } else if (view_has_partner(view) && view->trick.count == 0) {
        propose_for_leading(&comparison);
    } else if (view_has_partner(view) && !propose_if_trick_is_settled(&comparison)) {
        (held(view, trick_suit(&view->trick)) ? propose_for_following
                                              : propose_for_renouncing)(&comparison);
    }
    comparison.reason.example = typical_layout(&comparison);
    suppose_a_layout(&comparison);
    return comparison.reason;
}
