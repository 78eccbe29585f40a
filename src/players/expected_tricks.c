#include "players/expected_tricks.h"

#include <glib.h>
#include <math.h>

#include "players/book_playout.h"
#include "players/book_without_partner.h"

/* A freak layout is left out rather than keep the table waiting. */
enum { MOST_NODES = 1500000, MOST_NODES_IN_CONTRACT = 150000 };

/* The stride is a prime above any count, so it visits every layout and keeps neighbours apart. */
enum { LAYOUTS_PLAYED_OUT = 320, STRIDE = 7883 };

/* Against the solver's figure. Shares of a third and a half measured about the same. */
static const double share_of_the_book = 0.35;

/* What a trick counts for beside the game, so that tricks decide once the game is won or lost. */
static const double chance_for_a_trick = 0.02;

/* Open hands help three players far more than one, so in a contract the book has a greater share.
 * A trick pays about a twelfth of what the contract does, and a misère has no tricks to count, so
 * its chance is put on the scale of tricks by a fixed figure. */
static const double share_in_a_contract = 0.5;
static const double contract_for_a_trick = 0.08;
static const double least_contract_in_a_trick = 0.1;
static const double misere_in_a_trick = 0.3;

int layouts_to_solve(const View *view) {
    static const int by_cards_held[HAND_SIZE + 1] = {0,   1,   320, 320, 320, 320, 320,
                                                     320, 320, 320, 240, 168, 96,  48};
    static const int in_a_contract[HAND_SIZE + 1] = {0,   1,   320, 320, 320, 320, 320,
                                                     320, 240, 160, 96,  64,  48,  32};
    return (view_has_contract(view) ? in_a_contract : by_cards_held)[cards_count(view->hand)];
}

static void play_out(Forecast *forecast, const View *view) {
    for (CardSet rest = forecast->legal; rest;) {
        const Card card = cards_lowest(rest);
        const CardSet equals = view_equals(view, card);
        for (int i = 0; i < forecast->by_book.count; i++) {
            const int tricks = tricks_by_the_book(view, forecast->by_book.layouts[i].hands, card);
            for (CardSet each = equals; each; each &= each - 1) {
                forecast->by_book.values[i].tricks[cards_lowest(each)] = (int8_t)tricks;
            }
        }
        rest &= ~equals;
    }
}

/* Half of the way from a trick fewer than the book takes to a trick more. */
static double chance_in_a_trick(const Forecast *forecast, const View *view) {
    if (contract_is_misere(&view->contract)) {
        return misere_in_a_trick;
    }
    const Card book = book_advice_for_any_game(view).card;
    double sum = 0;
    for (int i = 0; i < forecast->by_book.count; i++) {
        const CardSet *hands = forecast->by_book.layouts[i].hands;
        const int tricks = (uint8_t)forecast->by_book.values[i].tricks[book];
        sum += stakes_chance(&forecast->stakes, hands, MIN(tricks + 1, cards_count(view->hand))) -
               stakes_chance(&forecast->stakes, hands, tricks - 1);
    }
    return fmax(sum / 2 / forecast->by_book.count,
                view_has_contract(view) ? least_contract_in_a_trick : -1);
}

Forecast forecast_begin(const Forecaster *forecaster, const View *view, int layouts) {
    g_assert(layouts < STRIDE);
    const int drawn = view_has_one_layout(view)  ? 1
                      : forecaster->most_layouts ? forecaster->most_layouts
                                                 : MAX(layouts, LAYOUTS_PLAYED_OUT);
    Forecast forecast = {.legal = view_legal(view),
                         .layouts = g_new(Hands, drawn),
                         .values = g_new(CardValues, drawn),
                         .by_book = {drawn, g_new(Hands, drawn), g_new0(CardValues, drawn), 0},
                         .stakes = stakes_of(view)};
    infer_layouts(view, forecaster->seed, forecast.by_book.layouts, drawn);
    if (!view_has_one_layout(view)) {
        play_out(&forecast, view);
        forecast.chance_in_a_trick =
            forecast.stakes.matter ? chance_in_a_trick(&forecast, view) : 0;
    }
    return forecast;
}

bool forecast_solve_more(Forecast *forecast, const Forecaster *forecaster, const View *view,
                         int layouts) {
    layouts = MIN(MIN(layouts, POOL_CAPACITY), forecast->by_book.count - forecast->by_book.taken);
    for (int i = 0; i < layouts; i++) {
        Hands *layout = &forecast->by_book
                             .layouts[forecast->by_book.taken++ * STRIDE % forecast->by_book.count];
        pool_put(forecaster->pool,
                 &(PoolJob){.task = SOLVE_EVERY_CARD,
                            .play = layout_play(view, layout->hands),
                            .left_out = ~forecast->legal,
                            .node_limit = view_has_one_layout(view) ? 0
                                          : view_has_contract(view) ? MOST_NODES_IN_CONTRACT
                                                                    : MOST_NODES,
                            .tag = layout});
    }
    PoolJob job;
    for (int i = 0; i < layouts && pool_take(forecaster->pool, &job); i++) {
        if (!job.stopped) {
            forecast->layouts[forecast->count] = *(const Hands *)job.tag;
            forecast->values[forecast->count++] = job.values;
        }
    }
    return layouts > 0;
}

Forecast forecast_cards(const Forecaster *forecaster, const View *view, int layouts) {
    Forecast forecast = forecast_begin(forecaster, view, layouts);
    while (forecast_solve_more(&forecast, forecaster, view, layouts - forecast.by_book.taken)) {
    }
    return forecast;
}

void forecast_clear(Forecast *forecast) {
    g_free(forecast->layouts);
    g_free(forecast->values);
    g_free(forecast->by_book.layouts);
    g_free(forecast->by_book.values);
}

double forecast_mean(const Forecast *forecast, Card card) {
    int total = 0;
    for (int i = 0; i < forecast->count; i++) {
        total += forecast->values[i].tricks[card];
    }
    return (double)total / MAX(forecast->count, 1);
}

double forecast_chance(const Forecast *forecast, Card card) {
    double total = 0;
    for (int i = 0; i < forecast->count; i++) {
        total += stakes_chance(&forecast->stakes, forecast->layouts[i].hands,
                               forecast->values[i].tricks[card]);
    }
    const double open = total / MAX(forecast->count, 1);
    if (!forecast->stakes.of_contract) {
        return open;
    }
    double by_book = 0;
    for (int i = 0; i < forecast->by_book.count; i++) {
        by_book += stakes_chance(&forecast->stakes, forecast->by_book.layouts[i].hands,
                                 forecast->by_book.values[i].tricks[card]) /
                   forecast->by_book.count;
    }
    return (1 - share_in_a_contract) * open + share_in_a_contract * by_book;
}

typedef struct {
    int count;
    const Hands *layouts;
    const CardValues *values;
    bool for_game;
} Sample;

static double worth_of(const Forecast *forecast, Sample sample, int layout, Card card) {
    const int tricks = (uint8_t)sample.values[layout].tricks[card];
    if (!sample.for_game) {
        return tricks;
    }
    const double for_a_trick =
        forecast->stakes.of_contract ? contract_for_a_trick : chance_for_a_trick;
    return (stakes_chance(&forecast->stakes, sample.layouts[layout].hands, tricks) +
            for_a_trick * tricks) /
           (forecast->chance_in_a_trick + for_a_trick);
}

static Gap gap_in(const Forecast *forecast, Sample sample, Card better, Card worse) {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < sample.count; i++) {
        const double gain =
            worth_of(forecast, sample, i, better) - worth_of(forecast, sample, i, worse);
        sum += gain;
        squares += gain * gain;
    }
    const double count = MAX(sample.count, 1);
    const double spread = fmax(squares - sum * sum / count, 0) / fmax(count - 1, 1);
    return (Gap){sum / count, sqrt(spread / count)};
}

Gap forecast_gap(const Forecast *forecast, Card better, Card worse) {
    return gap_in(forecast, (Sample){forecast->count, NULL, forecast->values, false}, better,
                  worse);
}

Gap forecast_gain(const Forecast *forecast, Card better, Card worse) {
    const Sample open = {forecast->count, forecast->layouts, forecast->values,
                         forecast->stakes.matter};
    return gap_in(forecast, open, better, worse);
}

Gap forecast_gain_by_book(const Forecast *forecast, Card better, Card worse) {
    const Sample by_book = {forecast->by_book.count, forecast->by_book.layouts,
                            forecast->by_book.values, forecast->stakes.matter};
    return gap_in(forecast, by_book, better, worse);
}

Gap forecast_gain_in_play(const Forecast *forecast, Card better, Card worse) {
    const double share = forecast->by_book.count <= 1   ? 0
                         : forecast->stakes.of_contract ? share_in_a_contract
                                                        : share_of_the_book;
    const Gap open = forecast_gain(forecast, better, worse);
    const Gap by_book = forecast_gain_by_book(forecast, better, worse);
    return (Gap){(1 - share) * open.tricks + share * by_book.tricks,
                 hypot((1 - share) * open.error, share * by_book.error)};
}

Card forecast_best(const Forecast *forecast, Card favourite, Suit trump) {
    double most = 0;
    CardSet best = 0;
    FOR_EACH_CARD (card, forecast->legal) {
        const double mean = forecast_mean(forecast, card);
        best = mean > most ? card_bit(card) : mean == most ? best | card_bit(card) : best;
        most = fmax(most, mean);
    }
    return cards_have(best, favourite) ? favourite : cards_cheapest(best, trump);
}
