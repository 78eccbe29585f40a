#include "players/levels.h"

#include <glib.h>

#include "players/book_without_partner.h"
#include "players/novice.h"

Level level_named(const char *name) {
    static const char *const names[] = {"novice", "book", "expert"};
    Level level = LEVEL_NOVICE;
    while (level < LEVELS && g_ascii_strcasecmp(name, names[level]) != 0) {
        level++;
    }
    return level;
}

Advice player_advice(Level level, const Forecaster *forecaster, const View *view) {
    if (level != LEVEL_EXPERT) {
        return level == LEVEL_NOVICE ? novice_advice(view) : book_advice_for_any_game(view);
    }
    Forecast forecast = expert_forecast(forecaster, view);
    const Advice advice = expert_choice(view, &forecast);
    forecast_clear(&forecast);
    return advice;
}
