#include "learner/practice_cases.h"

#include <glib.h>

#include "analysis/habit.h"
#include "book/book.h"

static CardSet of_extreme_rank(CardSet cards, bool highest) {
    CardSet found = 0;
    FOR_EACH_CARD (card, cards) {
        const int lead = found ? (int)card_rank(card) - (int)card_rank(cards_lowest(found)) : 0;
        found = lead == 0 ? found | card_bit(card) : (lead > 0) == highest ? card_bit(card) : found;
    }
    return found;
}

CardSet cards_by_rule(const View *view, FixedRule rule) {
    const CardSet legal = view_legal(view);
    CardSet winners = view->trick.count ? cards_beating(legal, view->trick.best, view->trump) : 0;
    FOR_EACH_CARD (card, view->trick.count ? 0 : legal) {
        winners |= view_is_master(view, card) ? card_bit(card) : 0;
    }
    return of_extreme_rank(rule == RULE_CHEAPEST_WINNER && winners ? winners : legal,
                           rule == RULE_HIGHEST);
}

enum {
    LOWEST = 1 << RULE_LOWEST,
    HIGHEST = 1 << RULE_HIGHEST,
    CHEAPEST = 1 << RULE_CHEAPEST_WINNER
};

static const PracticeCases table[] = {
    {"second-hand-low", {CHEAPEST, LOWEST}, 1, {SECOND_SPLITS_HONOURS}, 0},
    {"third-hand-high",
     {CHEAPEST, HIGHEST},
     2,
     {FOLLOW_PARTNER_AS_GOOD, FOLLOW_CANNOT_WIN, THIRD_LETS_IT_RUN, THIRD_FINESSES},
     0},
    {"fourth-hand-cheaply",
     {LOWEST, CHEAPEST},
     3,
     {FOLLOW_PARTNER_HAS_WON, NO_RUFF_PARTNER_WINS},
     0},
    {"lowest-of-sequence", {LOWEST, CHEAPEST}, 0, {NO_FINDING}, 0},
    {"finesse", {HIGHEST, CHEAPEST}, 2, {THIRD_PLAYS_MASTER}, 0},
    {"no-finesse-in-partners-suit", {CHEAPEST, HIGHEST}, 2, {THIRD_FINESSES, THIRD_LETS_IT_RUN}, 0},
    {"doubtful-card", {LOWEST, CHEAPEST}, 0, {NO_FINDING}, 0},
    {"force-the-strong-hand",
     {LOWEST, HIGHEST | CHEAPEST},
     0,
     {SUIT_RETURNS_TRUMPS, SUIT_OF_FIVE_TRUMPS},
     0},
    {"keep-the-command",
     {LOWEST, HIGHEST | CHEAPEST},
     0,
     {SUIT_OF_PARTNER, SUIT_OF_FIVE_TRUMPS},
     50},
    {"unblock", {LOWEST, CHEAPEST}, 2, {THIRD_LETS_IT_RUN, FOLLOW_PARTNER_AS_GOOD}, 0},
    {HABIT_OF_PLAYING_LOW, {HIGHEST, LOWEST}, 3, {FOLLOW_LAST_CHEAPLY, RUFF_CHEAPLY}, 0},
    {HABIT_OF_GOING_UP, {LOWEST, CHEAPEST}, 1, {SECOND_PLAYS_LOW}, 0},
    {HABIT_OF_RUFFING, {LOWEST, CHEAPEST}, 3, {NO_RUFF_PARTNER_WINS}, 0},
};

PracticeCases cases_of(const char *habit) {
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        if (g_str_equal(table[i].habit, habit)) {
            return table[i];
        }
    }
    return (PracticeCases){habit, {HIGHEST | CHEAPEST, LOWEST}, 0, {NO_FINDING}, 0};
}

bool is_case_of(const char *habit, const View *view, Advice book) {
    if (g_str_equal(habit, HABIT_OF_GOING_UP)) {
        return book.exception && advice_rests_on(book, "second-hand-low");
    }
    /* A discard rests on its own principle only where there was no question of ruffing. */
    const bool of_ruffing =
        view->trick.count && book.suit_reason && g_str_equal(habit, "discard-from-weakness");
    return !of_ruffing &&
           (advice_rests_on(book, habit) || g_strcmp0(habit_behind(view, book), habit) == 0);
}

bool is_near_miss(const PracticeCases *cases, const View *view, Advice book) {
    for (int i = 0; i < MOST_NEAR_MISSES && cases->near_misses[i]; i++) {
        if (book.reason == cases->near_misses[i] || book.suit_reason == cases->near_misses[i]) {
            return view->trick.count == cases->place;
        }
    }
    return false;
}

bool can_be_practised(const char *habit) {
    return g_strv_contains(book_principles, habit) || g_str_equal(habit, HABIT_OF_PLAYING_LOW) ||
           g_str_equal(habit, HABIT_OF_RUFFING) || g_str_equal(habit, HABIT_OF_GOING_UP);
}
