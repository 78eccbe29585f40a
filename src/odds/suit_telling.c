#include "odds/suit_telling.h"

enum { MOST_ASIDES = 2, LONGEST_ASIDE = 3 };

static bool is_cash(Finding clause) {
    return clause.id == SUIT_CASH || clause.id == SUIT_CASH_NEXT;
}

/* A clause for each step, but for those at the end that anybody would play. */
static Findings steps_told(const Planner *planner, Place place, const SuitStep *steps, int count) {
    static const FindingId ids[] = {[CASHES] = SUIT_CASH,
                                    [CROSSES] = SUIT_LEAD_TOWARDS,
                                    [LEADS_TOWARDS] = SUIT_LEAD_TOWARDS,
                                    [RUNS] = SUIT_RUN,
                                    [DUCKS] = SUIT_DUCK};
    Findings told = {0};
    Manner last = MANNERS;
    int worth_telling = 0;
    for (const SuitStep *step = steps; step < steps + count && place_goes_on(place); step++) {
        const Manner manner = manner_of(planner, place.state, *step);
        ADD_FINDING(&told,
                    manner == CASHES && last == CASHES         ? SUIT_CASH_NEXT
                    : manner >= RUNS && step->third == NO_CARD ? SUIT_LEAD_ALONE
                                                               : ids[manner],
                    .card = MAX(step->lead, step->third), .seat = step->leader ? SOUTH : NORTH);
        worth_telling =
            step == steps || (manner != DUCKS && place.state.out) ? told.count : worth_telling;
        last = manner;
        place = place_after_steps(planner, place, step, 1);
    }
    told.count = worth_telling;
    return told;
}

static bool begins_with(Findings clauses, Findings start) {
    bool same = clauses.count >= start.count;
    for (int i = 0; same && i < start.count; i++) {
        same = clauses.items[i].card == start.items[i].card &&
               (clauses.items[i].id == start.items[i].id ||
                (is_cash(clauses.items[i]) && is_cash(start.items[i])));
    }
    return same;
}

/* What to do after an honour has appeared. It has no clauses where that is just to cash. */
typedef struct {
    Finding event;
    Findings clauses;
} Aside;

/* One defender plays `card`, and the other the lowest that is out. */
static Place place_after_one(const Planner *planner, Place place, SuitStep step, Follow card) {
    const bool is_second = card.by_west == (step.leader == 1);
    Follow low = {0};
    while (low.group < planner->combination->groups - 1 &&
           !west_holds(planner->combination, place.state.out, low.group)) {
        low.group++;
    }
    /* After an unusual card from second hand, the third is chosen afresh unless it is a cash. */
    const bool is_settled = !is_second || manner_of(planner, place.state, step) == CASHES;
    return is_settled && is_small_card(planner->combination, low)
               ? place_after(planner, place, step, is_second ? card.group : low.group,
                             is_second ? low.group : card.group)
               : (Place){0};
}

static Aside aside_after(const Planner *planner, Place place, SuitStep step, Follow honour) {
    const Place next = place_after_one(planner, place, step, honour);
    if (!place_goes_on(next)) {
        return (Aside){0};
    }
    const WeighedPlan line = plan_completed(planner, next, (SuitPlan){0});
    Aside aside = {FINDING(follow_beats(planner->combination, honour, step) ? SUIT_IF_IT_LOSES
                                                                            : SUIT_IF_HONOUR_FALLS,
                           .card = MAX(step.lead, step.third),
                           .cards = planner->combination->group[honour.group],
                           .seat = honour.by_west ? WEST : EAST),
                   steps_told(planner, next, line.plan.steps, line.plan.count)};
    while (aside.clauses.count && is_cash(aside.clauses.items[aside.clauses.count - 1])) {
        aside.clauses.count--;
    }
    return splits_contain(line.wins, next.splits) && aside.clauses.count <= LONGEST_ASIDE
               ? aside
               : (Aside){0};
}

typedef struct {
    Aside each[MOST_ASIDES];
    int count;
} Asides;

static void add_aside(Asides *asides, const Aside *aside) {
    for (Aside *known = asides->each; known < asides->each + asides->count; known++) {
        const bool is_alike = known->event.card == aside->event.card &&
                              begins_with(known->clauses, aside->clauses) &&
                              begins_with(aside->clauses, known->clauses);
        if (is_alike && known->event.id == aside->event.id &&
            known->event.seat == aside->event.seat) {
            known->event.cards |= aside->event.cards;
            return;
        }
        if (is_alike && known->event.cards == aside->event.cards) {
            known->event.id = SUIT_IF_EITHER_DROPS;
            return;
        }
    }
    if (asides->count < MOST_ASIDES) {
        asides->each[asides->count++] = *aside;
    }
}

/* One defender has all that is out, and wins as cheaply as he can. */
static bool top_cards_suffice(const Combination *combination, SuitState state) {
    CardSet out = cards_out(combination, state.out);
    while (state.need > 0 && (state.hands[0] | state.hands[1])) {
        const Card top = cards_highest(state.hands[0] | state.hands[1]);
        const int other = cards_have(state.hands[0], top);
        const CardSet higher = cards_above(out, top);
        state.hands[!other] &= ~card_bit(top);
        state.hands[other] &= state.hands[other] - 1;
        out &= ~card_bit(cards_lowest(higher ? higher : out));
        state.need -= !higher;
    }
    return state.need <= 0;
}

static bool marks_a_finesse(const Planner *planner, Place place, SuitStep step) {
    for (int by_west = 0; by_west < 2; by_west++) {
        const Place next = place_after_one(planner, place, step, (Follow){by_west, SHOWS_OUT});
        if (place_goes_on(next) && !top_cards_suffice(planner->combination, next.state)) {
            return true;
        }
    }
    return false;
}

static void add_sentence(Findings *told, Finding sentence, Findings clauses) {
    sentence.parts = clauses.count;
    findings_add(told, sentence);
    findings_append(told, clauses);
}

Findings tell_plan(const Planner *planner, Place start, const SuitPlan *plan) {
    const Findings clauses = steps_told(planner, start, plan->steps, plan->count);
    Findings told = {0};
    add_sentence(&told, FINDING(clauses.count ? SUIT_LINE : SUIT_NO_LINE), clauses);
    Asides asides = {0};
    bool marks = false;
    Place place = start;
    for (int i = 0; i < plan->count && place_goes_on(place); i++) {
        const Place next = place_after_steps(planner, place, &plan->steps[i], 1);
        const Findings usual = steps_told(planner, next, &plan->steps[i + 1], plan->count - i - 1);
        for (int event = 0; event < 2 * planner->combination->groups; event++) {
            const Follow honour = {event % 2, event / 2};
            const Aside aside = is_small_card(planner->combination, honour)
                                    ? (Aside){0}
                                    : aside_after(planner, place, plan->steps[i], honour);
            if (!begins_with(usual, aside.clauses)) {
                add_aside(&asides, &aside);
            }
        }
        marks = marks || (manner_of(planner, place.state, plan->steps[i]) <= CROSSES &&
                          marks_a_finesse(planner, place, plan->steps[i]));
        place = next;
    }
    for (int i = 0; i < asides.count; i++) {
        add_sentence(&told, asides.each[i].event, asides.each[i].clauses);
    }
    ADD_FINDING(&told, marks ? SUIT_IF_MARKED : NO_FINDING);
    return told;
}
