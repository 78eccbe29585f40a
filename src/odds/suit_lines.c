#include "odds/suit_lines.h"

#include <string.h>

#include "base/each.h"
#include "odds/suit_telling.h"

enum { RIVAL_DEPTH = 3 };

/* A line that gains nowhere is worth showing only if it has this share of the best one's chance. */
static const double respectable = 0.6;

/* One that gains somewhere is the more tempting, and then one with a greater chance. */
static double appeal_of(const WeighedPlan *rival, const SuitLines *found) {
    const SuitLine *best = found->lines;
    for (const SuitLine *line = best; line < best + found->count; line++) {
        if (splits_contain(line->wins, rival->wins) &&
            (line > best || splits_contain(rival->wins, line->wins))) {
            return 0;
        }
    }
    return !splits_contain(best->wins, rival->wins)     ? 2 * rival->chance
           : rival->chance > respectable * best->chance ? rival->chance
                                                        : 0;
}

/* Of WeighedPlan: those that leave `best` at one of its first steps, but not by a duck. */
static GArray *rivals_of(const Planner *planner, Place start, const SuitPlan *best) {
    GArray *rivals = g_array_new(FALSE, FALSE, sizeof(WeighedPlan));
    for (int depth = 0; depth < MIN(best->count, RIVAL_DEPTH); depth++) {
        const Place place = place_after_steps(planner, start, best->steps, depth);
        SuitStep steps[MOST_STEPS];
        const int count = place_goes_on(place) ? list_steps(planner, place.state, steps) : 0;
        for (int i = 0; i < count && manner_of(planner, place.state, steps[i]) != DUCKS; i++) {
            SuitPlan plan = *best;
            plan.steps[depth] = steps[i];
            plan.count = depth + 1;
            const WeighedPlan rival = plan_completed(planner, start, plan);
            g_array_append_val(rivals, rival);
        }
    }
    return rivals;
}

static void add_line(SuitLines *found, const Planner *planner, SuitState state,
                     const WeighedPlan *line) {
    found->lines[found->count++] =
        (SuitLine){line->wins, line->chance,
                   tell_plan(planner, (Place){state, line->wins}, &line->plan), true};
}

bool suit_lines(const Combination *combination, int tricks, int most, SuitLines *found) {
    g_autoptr(SuitSearch) search = suit_search_new(combination);
    const Planner planner = {combination, search};
    const Place start = {suit_start(combination, tricks), {{UINT64_MAX, UINT64_MAX, UINT64_MAX}}};
    const WeighedPlan unbound = plan_weighed(&planner, start, (SuitPlan){0});
    const WeighedPlan best = plan_completed(&planner, start, unbound.plan);
    found->count = 0;
    add_line(found, &planner, start.state, &best);
    if (best.chance < unbound.chance - CHANCE_ROUNDING) {
        found->lines[0] = (SuitLine){unbound.wins, unbound.chance, found->lines[0].told, false};
        ADD_FINDING(&found->lines[0].told, SUIT_WATCH_THE_SPOTS);
    }
    g_autoptr(GArray) rivals = most > 1 ? rivals_of(&planner, start, &best.plan) : NULL;
    for (int place = 1; place == found->count && place < most; place++) {
        const WeighedPlan *chosen = NULL;
        double greatest = 0;
        FOR_EACH_ELEMENT (const WeighedPlan, rival, rivals) {
            const bool is_told = memcmp(&rival->wins, &best.wins, sizeof best.wins) == 0;
            const double appeal = is_told ? 0 : appeal_of(rival, found);
            chosen = appeal > greatest + CHANCE_ROUNDING ? rival : chosen;
            greatest = MAX(greatest, appeal);
        }
        if (chosen) {
            add_line(found, &planner, start.state, chosen);
        }
    }
    return !suit_search_gave_up(search);
}
