#include "odds/suit_plan.h"

Manner manner_of(const Planner *planner, SuitState state, SuitStep step) {
    const CardSet out = cards_out(planner->combination, state.out);
    const Card top = MAX(step.lead, step.third);
    if (!cards_above(out, top)) {
        return top == step.lead ? CASHES : CROSSES;
    }
    return !cards_below(out, top) ? DUCKS : top == step.third ? LEADS_TOWARDS : RUNS;
}

int list_steps(const Planner *planner, SuitState state, SuitStep steps[MOST_STEPS]) {
    const CardSet out = cards_out(planner->combination, state.out);
    int count = 0;
    for (Manner manner = CASHES; manner < MANNERS; manner++) {
        FOR_EACH_CARD (card, state.hands[0] | state.hands[1]) {
            const int holder = cards_have(state.hands[1], card);
            const Card low = cards_lowest(state.hands[!holder]);
            const CardSet equals = cards_touching(state.hands[holder], out, card);
            const SuitStep both[] = {{holder, card, low}, {!holder, low, card}};
            const Card named = manner == DUCKS ? cards_lowest(equals) : cards_highest(equals);
            for (int i = 0; i < 2 && card == named && card > low; i++) {
                steps[count] = both[i];
                count += both[i].lead != NO_CARD && manner_of(planner, state, both[i]) == manner;
            }
        }
    }
    return count;
}

Place place_after(const Planner *planner, Place place, SuitStep step, int second_group,
                  int fourth_group) {
    const Follow second = {step.leader == 1, second_group};
    const Follow fourth = {step.leader == 0, fourth_group};
    const Splits between = splits_after(planner->search, place.state.out, second, place.splits);
    if (splits_are_empty(between)) {
        return (Place){0};
    }
    const int out = out_after(planner->combination, place.state.out, second);
    return (Place){suit_after(planner->combination, place.state, step, second, fourth),
                   splits_after(planner->search, out, fourth, between)};
}

/* Both defenders follow with their lowest cards. It has no splits if those cannot be small. */
static Place place_after_small_cards(const Planner *planner, Place place, SuitStep step) {
    const Combination *combination = planner->combination;
    for (int higher = 0; higher < combination->groups; higher++) {
        for (int pair = 0; pair < 2 * (higher + 1); pair++) {
            const int second = pair % 2 ? higher : pair / 2;
            const Place next =
                place_after(planner, place, step, second, higher + pair / 2 - second);
            const Follow first = {.group = second};
            if (is_small_card(combination, (Follow){.group = higher}) &&
                (second == 0 || !follow_beats(combination, first, step)) &&
                !splits_are_empty(next.splits)) {
                return next;
            }
        }
    }
    return (Place){0};
}

Place place_after_steps(const Planner *planner, Place place, const SuitStep *steps, int count) {
    for (int i = 0; i < count && place_goes_on(place); i++) {
        place = place_after_small_cards(planner, place, steps[i]);
    }
    return place;
}

WeighedPlan plan_weighed(const Planner *planner, Place start, SuitPlan plan) {
    const Splits wins = best_splits(planner->search, start.state, &plan, start.splits);
    return (WeighedPlan){
        .plan = plan, .wins = wins, .chance = chance_of_splits(planner->combination, wins)};
}

WeighedPlan plan_completed(const Planner *planner, Place start, SuitPlan plan) {
    WeighedPlan line = plan_weighed(planner, start, plan);
    for (;;) {
        const Place place = place_after_steps(planner, (Place){start.state, line.wins},
                                              line.plan.steps, line.plan.count);
        SuitStep steps[MOST_STEPS];
        const int count = place_goes_on(place) ? list_steps(planner, place.state, steps) : 0;
        WeighedPlan best = {.chance = -1};
        for (int i = 0; i < count && best.chance < line.chance - CHANCE_ROUNDING; i++) {
            plan = line.plan;
            plan.steps[plan.count++] = steps[i];
            const WeighedPlan longer = plan_weighed(planner, start, plan);
            best = longer.chance > best.chance + CHANCE_ROUNDING ? longer : best;
        }
        if (count == 0) {
            return line;
        }
        line = best;
    }
}
