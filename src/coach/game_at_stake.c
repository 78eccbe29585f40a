#include "coach/game_at_stake.h"

#include <math.h>

/* Chances are told to the nearest twentieth, so two that differ by this much are told apart. */
static const double worth_mentioning = 0.05;

static double chance_gained(const Forecast *forecast, Card better, Card worse) {
    return forecast->stakes.matter
               ? forecast_chance(forecast, better) - forecast_chance(forecast, worse)
               : 0;
}

bool is_for_the_game(const Forecast *forecast, Card better, Card worse) {
    return chance_gained(forecast, better, worse) > worth_mentioning;
}

bool score_decides(const Forecast *forecast, Card better, Card worse) {
    return chance_gained(forecast, better, worse) > worth_mentioning / 5 &&
           2 * forecast_gap(forecast, better, worse).tricks <
               forecast_gain(forecast, better, worse).tricks;
}

static double gain_in_chance(const Forecast *forecast, int layout, Card better, Card worse) {
    const CardSet *hands = forecast->layouts[layout].hands;
    const int8_t *tricks = forecast->values[layout].tricks;
    return stakes_chance(&forecast->stakes, hands, tricks[better]) -
           stakes_chance(&forecast->stakes, hands, tricks[worse]);
}

bool game_turns_on(const Forecast *forecast, int layout, Card better, Card worse) {
    return fabs(gain_in_chance(forecast, layout, better, worse)) > worth_mentioning;
}

/* In how many more layouts `better` takes `tricks`. */
static int more_often(const Forecast *forecast, int tricks, Card better, Card worse) {
    int more = 0;
    for (const CardValues *each = forecast->values; each < forecast->values + forecast->count;
         each++) {
        more += (each->tricks[better] >= tricks) - (each->tricks[worse] >= tricks);
    }
    return more;
}

/* The aim that the better card serves most. */
static Finding what_is_needed(const View *view, const Forecast *forecast, Card better, Card worse) {
    const struct {
        FindingId id;
        int tricks;
    } aims[] = {{NEEDED_FOR_GAME, view->to_win_game},
                {NEEDED_TO_SAVE_GAME, HAND_SIZE + 1 - view->to_lose_game},
                {NEEDED_FOR_ODD_TRICK, BOOK + 1}};
    Finding needed = FINDING(NO_FINDING);
    int most = 0;
    for (size_t i = 0; i < sizeof aims / sizeof *aims; i++) {
        const int lacking = aims[i].tricks - view->won[0];
        const int more = more_often(forecast, lacking, better, worse);
        if (more > most) {
            needed = FINDING(aims[i].id, .count = lacking);
            most = more;
        }
    }
    return needed;
}

static int per_cent(const Forecast *forecast, Card card) {
    return (int)lround(forecast_chance(forecast, card) / worth_mentioning) * 5;
}

Findings tell_game_at_stake(const View *view, const Forecast *forecast, Card better, Card worse) {
    if (view_has_contract(view)) {
        return ONLY(FINDING(seats_have(view->contract.callers, view->seat) ? CHANCES_OF_CALL
                                                                           : CHANCES_AGAINST_CALL,
                            .other = better, .card = worse, .number = per_cent(forecast, better),
                            .total = per_cent(forecast, worse)));
    }
    const FindingId id = !is_for_the_game(forecast, better, worse) ? GAME_A_LITTLE_LIKELIER
                         : forecast_gap(forecast, better, worse).tricks < -worth_mentioning
                             ? GAME_BEFORE_TRICKS
                             : CHANCES_OF_GAME;
    return findings_of(what_is_needed(view, forecast, better, worse),
                       FINDING(id, .other = better, .card = worse,
                               .number = per_cent(forecast, better),
                               .total = per_cent(forecast, worse)));
}
