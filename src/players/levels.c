#include "players/levels.h"

#include <glib.h>

#include "players/book.h"
#include "players/novice.h"

/* By the tricks left. The first trick is left to the book: it is the dearest to search, and its
 * cards are the ones that tell partner most. */
static const int layouts_wanted[HAND_SIZE + 1] = {0,   0,   48, 64, 96, 128, 128,
                                                  128, 128, 96, 72, 48, 32,  0};

/* What it is worth to stay readable, in tricks and in standard errors. */
static const double convention_worth = 0.02;
static const double doubt = 0.7;

Level level_named(const char *name) {
    static const char *const names[] = {"novice", "book", "expert"};
    Level level = LEVEL_NOVICE;
    while (level < LEVELS && g_ascii_strcasecmp(name, names[level]) != 0) {
        level++;
    }
    return level;
}

bool has_no_choice(const View *view) {
    return view_equals(view, cards_lowest(view_legal(view))) == view_legal(view);
}

static Advice by_the_book(const View *view) {
    return view_has_partner(view) ? book_advice(view) : book_advice_alone(view);
}

Advice expert_choice(const View *view, const Forecast *forecast) {
    const Advice book = by_the_book(view);
    const Card best = forecast_best(forecast, book.card, view->trump);
    const Gap gap = forecast_gap(forecast, best, book.card);
    if (gap.tricks <= convention_worth + doubt * gap.error ||
        advice_rests_on(book, "play-to-the-score")) {
        return book;
    }
    if (view_has_one_layout(view)) {
        return (Advice){.card = best, .principle = "gw-count", .reason = EXPERT_COUNTED};
    }
    const Advice rule = book_case_for(view, best);
    if (rule.card != NO_CARD) {
        return rule;
    }
    return (Advice){
        .card = best, .principle = "draw-inferences", .other = book.card, .reason = EXPERT_SAMPLED};
}

Forecast expert_forecast(const Forecaster *forecaster, const View *view) {
    const int layouts = view_has_one_layout(view) ? 1 : layouts_wanted[cards_count(view->hand)];
    return layouts && !has_no_choice(view) ? forecast_cards(forecaster, view, layouts)
                                           : (Forecast){.legal = view_legal(view)};
}

Advice player_advice(Level level, const Forecaster *forecaster, const View *view) {
    if (level != LEVEL_EXPERT) {
        return level == LEVEL_NOVICE ? novice_advice(view) : by_the_book(view);
    }
    Forecast forecast = expert_forecast(forecaster, view);
    const Advice advice = expert_choice(view, &forecast);
    forecast_clear(&forecast);
    return advice;
}
