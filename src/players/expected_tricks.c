#include "players/expected_tricks.h"

#include <glib.h>
#include <math.h>

/* A freak layout is left out rather than keep the table waiting. */
enum { MOST_NODES = 1500000 };

Forecast forecast_cards(const Forecaster *forecaster, const View *view, int layouts) {
    g_assert(layouts <= POOL_CAPACITY);
    layouts = !view_has_one_layout(view)
                  ? MIN(layouts, forecaster->most_layouts ? forecaster->most_layouts : layouts)
                  : 1;
    Forecast forecast = {0, view_legal(view), g_new(Hands, layouts), g_new(CardValues, layouts)};
    infer_layouts(view, forecaster->seed, forecast.layouts, layouts);
    for (int i = 0; i < layouts; i++) {
        pool_put(forecaster->pool,
                 &(PoolJob){.task = SOLVE_EVERY_CARD,
                            .play = layout_play(view, forecast.layouts[i].hands),
                            .node_limit = !view_has_one_layout(view) ? MOST_NODES : 0});
    }
    PoolJob job;
    for (int i = 0; i < layouts && pool_take(forecaster->pool, &job); i++) {
        if (!job.stopped) {
            forecast.layouts[forecast.count] = forecast.layouts[i];
            forecast.values[forecast.count++] = job.values;
        }
    }
    return forecast;
}

void forecast_clear(Forecast *forecast) {
    g_free(forecast->layouts);
    g_free(forecast->values);
}

double forecast_mean(const Forecast *forecast, Card card) {
    int total = 0;
    for (int i = 0; i < forecast->count; i++) {
        total += forecast->values[i].tricks[card];
    }
    return (double)total / MAX(forecast->count, 1);
}

Gap forecast_gap(const Forecast *forecast, Card better, Card worse) {
    const double mean = forecast_mean(forecast, better) - forecast_mean(forecast, worse);
    double squares = 0;
    for (int i = 0; i < forecast->count; i++) {
        const double deviation =
            forecast->values[i].tricks[better] - forecast->values[i].tricks[worse] - mean;
        squares += deviation * deviation;
    }
    return (Gap){mean,
                 forecast->count > 1 ? sqrt(squares / (forecast->count - 1) / forecast->count) : 0};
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
