#include "activities/last_deal.h"

#include <string.h>

#include "formats/saved_game.h"
#include "games/all_games.h"

static const char last_name[] = "last deal";
static const char stock_name[] = "last deal with a stock";
static const char calls_name[] = "last deal with calls";

void keep_last_deal(const Tutor *tutor, const GameState *finished) {
    Play ending;
    game_is_solvable(finished, &ending);
    g_autofree char *text = saved_deal_text(&ending, finished->known);
    store_save(tutor->store, last_name, text);
    g_autofree char *called = finished->calls.count ? saved_called_deal_text(finished) : NULL;
    store_save(tutor->store, calls_name, called);
    if (finished->stock.count) {
        g_autofree char *whole = saved_stock_deal_text(finished);
        store_save(tutor->store, stock_name, whole);
    }
}

bool last_deal(const Tutor *tutor, GameState *finished) {
    g_autofree char *text = store_saved(tutor->store, last_name);
    g_autofree char *whole = store_saved(tutor->store, stock_name);
    g_autofree char *called = store_saved(tutor->store, calls_name);
    if (called && saved_called_deal_parse(called, finished)) {
        return true;
    }
    Play ending;
    Play drawn;
    PublicFacts known;
    if (!text || !saved_deal_parse(text, &ending, &known) || !play_over(&ending) ||
        !ending.dealt[SOUTH] || !play_is_ordinary(&ending)) {
        return false;
    }
    if (!whole || !saved_stock_deal_parse(whole, finished) || !game_is_solvable(finished, &drawn) ||
        drawn.played != ending.played ||
        memcmp(drawn.history, ending.history, (size_t)ending.played) != 0) {
        known.pack = play_dealt_cards(&ending);
        *finished = game_state_of(&ending, known);
    }
    return true;
}
