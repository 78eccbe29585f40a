#include "players/expert.h"

#include <glib.h>

#include "book/book_helpers.h"
#include "players/book_without_partner.h"

enum { ROUNDS_OF_LAYOUTS = 6, LEAST_IN_A_ROUND = 12, MOST_RIVALS = 4, DEAR_CARDS = 10 };

/* What it is worth to stay readable, in tricks: late, and while partner can still use it. */
static const double worth_of_the_book = 0.02;
static const double worth_of_an_early_lead = 0.06;
static const double worth_of_the_usual_rank = 0.02;

/* In standard errors: how clear a gain must be, and how far behind a card is given up. */
static const double doubt = 0.5;
static const double hope = 1.5;

bool has_no_choice(const View *view) {
    return view_equals(view, cards_lowest(view_legal(view))) == view_legal(view);
}

static double margin(const View *view) {
    return view->trick.count == 0 && cards_count(view->hand) >= DEAR_CARDS && !view->dummy &&
                   !view_has_contract(view)
               ? worth_of_an_early_lead
               : worth_of_the_book;
}

/* A gain that no open layout shows could not be explained. But a contract that open hands always
 * beat may still be made at the table. */
static bool is_worth_leaving(const View *view, const Forecast *forecast, Card card, Card book) {
    const Gap gain = forecast_gain_in_play(forecast, card, book);
    return gain.tricks > margin(view) + doubt * gain.error &&
           forecast_gain(forecast, card, book).tricks >
               (view_has_contract(view) ? -worth_of_the_book : worth_of_the_book);
}

/* The card of its suit that would mislead partner least. */
static Card usual_rank(const View *view, Card card) {
    const Suit suit = card_suit(card);
    return view->trick.count == 0 && view_has_conventions(view) && !view->rounds[suit]
               ? conventional_lead(view, suit).card
               : cards_lowest(held(view, suit));
}

static Card best_card(const View *view, const Forecast *forecast, Card book) {
    Card best = book;
    double most = 0;
    for (CardSet rest = forecast->legal; rest;) {
        const Card card = cards_cheapest(rest, view->trump);
        const double gain = forecast_gain_in_play(forecast, card, book).tricks +
                            (card == usual_rank(view, card) ? worth_of_the_usual_rank : 0);
        if (gain > most && is_worth_leaving(view, forecast, card, book)) {
            best = card;
            most = gain;
        }
        rest &= ~card_bit(card);
    }
    return best;
}

Advice expert_case_for(const View *view, const Forecast *forecast, Card card) {
    const Advice book = book_advice_for_any_game(view);
    if (!is_worth_leaving(view, forecast, card, book.card) ||
        advice_rests_on(book, "play-to-the-score")) {
        return book;
    }
    if (view_has_contract(view)) {
        return (Advice){.card = card};
    }
    if (view_has_one_layout(view)) {
        return (Advice){.card = card, .principle = "gw-count", .reason = EXPERT_COUNTED};
    }
    const bool for_game = forecast_gap(forecast, card, book.card).tricks <= worth_of_the_book;
    const Advice rule =
        for_game || !view_has_conventions(view) ? SILENT : book_case_for(view, card);
    return rule.card != NO_CARD
               ? rule
               : (Advice){.card = card,
                          .principle = for_game ? "play-to-the-score" : "draw-inferences",
                          .other = book.card,
                          .reason = EXPERT_SAMPLED};
}

Advice expert_choice(const View *view, const Forecast *forecast) {
    return expert_case_for(view, forecast,
                           best_card(view, forecast, book_advice_for_any_game(view).card));
}

/* The cards that did best as the book plays, with their equals. */
static CardSet likeliest_rivals(const View *view, const Forecast *forecast, Card book) {
    CardSet rest = forecast->legal & ~view_equals(view, book);
    for (int i = 0; i < MOST_RIVALS && rest; i++) {
        Card best = NO_CARD;
        double most = -G_MAXDOUBLE;
        FOR_EACH_CARD (card, rest) {
            const double gain = forecast_gain_by_book(forecast, card, book).tricks +
                                (card == usual_rank(view, card) ? worth_of_an_early_lead : 0);
            best = gain > most ? card : best;
            most = MAX(most, gain);
        }
        rest &= ~view_equals(view, best);
    }
    return forecast->legal & ~rest;
}

/* A few layouts that all agree prove little, so a trick's worth of doubt is spread over them. */
static bool may_beat(const Forecast *forecast, Card card, Card other, double by) {
    const Gap gain = forecast_gain_in_play(forecast, card, other);
    return gain.tricks + hope * gain.error + 1.0 / MAX(forecast->count, 1) > by;
}

/* False once only the book's card is left. Any other is tried in every layout, so that the coach,
 * who draws the same ones, finds the same gain. */
static bool drop_beaten_cards(const View *view, Forecast *forecast, Card book) {
    const Card best = best_card(view, forecast, book);
    const CardSet kept = view_equals(view, book) | view_equals(view, best);
    FOR_EACH_CARD (card, forecast->legal & ~kept) {
        if (!may_beat(forecast, card, book, margin(view)) || !may_beat(forecast, card, best, 0)) {
            forecast->legal &= ~card_bit(card);
        }
    }
    return forecast->legal != view_equals(view, book);
}

Forecast expert_forecast(const Forecaster *forecaster, const View *view) {
    const int cards = cards_count(view->hand);
    /* The opening lead is left to the book, because it tells partner most. */
    const bool opens = cards == HAND_SIZE && view->trick.count == 0 && view_has_conventions(view);
    if (opens || has_no_choice(view)) {
        return (Forecast){.legal = view_legal(view)};
    }
    const Card book = book_advice_for_any_game(view).card;
    const int most = layouts_to_solve(view);
    Forecast forecast = forecast_begin(forecaster, view, most);
    if (cards >= DEAR_CARDS && !view_has_one_layout(view)) {
        forecast.legal = likeliest_rivals(view, &forecast, book);
    }
    const int round = MAX(most / ROUNDS_OF_LAYOUTS, LEAST_IN_A_ROUND);
    bool is_open = true;
    while (is_open && forecast.by_book.taken < most) {
        is_open = forecast_solve_more(&forecast, forecaster, view, round) &&
                  drop_beaten_cards(view, &forecast, book);
    }
    return forecast;
}
