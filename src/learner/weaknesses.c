#include "learner/weaknesses.h"

#include "analysis/habit.h"
#include "base/each.h"
#include "book/book.h"

/* Once is an accident. */
enum { TIMES_FOR_A_HABIT = 2 };

/* In tricks a deal. */
static const double worth_listing = 0.02;

const char *habit_at_stake(const View *view, Card card) {
    const Advice book = book_advice(view);
    const bool is_usual = card == book.card || (cards_have(view_equals(view, book.card), card) &&
                                                !advice_is_message(book));
    return is_usual ? NULL : lapse_in(view, book, card).habit;
}

double cost_against_the_book(const View *view, const Forecast *forecast, Card card) {
    Forecast for_tricks = *forecast;
    for_tricks.stakes.matter = false;
    return forecast_gain_by_book(&for_tricks, book_advice(view).card, card).tricks;
}

Weaknesses weaknesses_of(Store *store) {
    g_auto(HabitCosts) costs = habit_costs(store);
    Weaknesses found = {.deals = costs.deals};
    FOR_EACH_ELEMENT (const HabitCost, cost, costs.costs) {
        const Weakness weakness = {habit_topic(cost->habit), cost->times,
                                   cost->tricks / MAX(costs.deals, 1)};
        if (costs.deals >= DEALS_FOR_WEAKNESSES && found.count < MOST_WEAKNESSES &&
            weakness.habit && weakness.times >= TIMES_FOR_A_HABIT &&
            weakness.tricks_a_deal >= worth_listing) {
            found.costliest[found.count++] = weakness;
        }
    }
    return found;
}
