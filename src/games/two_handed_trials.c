#include "games/two_handed_trials.h"

#include <glib.h>

#include "games/two_handed_player.h"
#include "players/book_playout.h"
#include "players/book_without_partner.h"
#include "rules/deal.h"

enum { TRIALS = 400 };

static GameState dealt_afresh(const GameState *state, const View *view, Random *random) {
    GameState trial = *state;
    CardSet *other = &trial.play.hands[view->seating->next[view->seat]];
    Card hidden[PACK_SIZE] = {0};
    int count = deal_shuffle(random, view->unseen & ~view->taken, hidden);
    for (int i = state->drawn + 1; i < state->stock.count; i++) {
        trial.stock.cards[i] = hidden[--count];
    }
    *other = view->taken;
    while (count > 0) {
        *other |= card_bit(hidden[--count]);
    }
    return trial;
}

static int tricks_after(GameState trial, Card card) {
    const int side = play_side(&trial.play, play_turn(&trial.play));
    game_play_card(&trial, card);
    while (game_faced_card(&trial) != NO_CARD) {
        const StockView stock = stock_view(&trial, play_turn(&trial.play));
        game_play_card(&trial, stock_advice(LEVEL_EXPERT, &stock).card);
    }
    const Play ending = play_start(trial.play.hands, trial.play.trump, trial.play.trick.leader);
    const View view = view_of(&ending, (PublicFacts){.pack = play_dealt_cards(&ending)});
    const int leaders = tricks_by_the_book(&view, ending.hands, book_advice_alone(&view).card);
    return game_tricks(&trial, side) +
           (play_side(&ending, view.seat) == side ? leaders : play_tricks_left(&ending) - leaders);
}

Forecast try_stock_cards(const GameState *state, CardSet cards, const Forecaster *forecaster) {
    const View view = game_view(state);
    const int trials = forecaster->most_layouts ? forecaster->most_layouts : TRIALS;
    Forecast forecast = {.count = trials, .legal = cards, .values = g_new0(CardValues, trials)};
    Random random = {forecaster->seed ^ view.hand};
    for (int i = 0; i < trials; i++) {
        const GameState trial = dealt_afresh(state, &view, &random);
        FOR_EACH_CARD (card, cards) {
            forecast.values[i].tricks[card] = (int8_t)tricks_after(trial, card);
        }
    }
    return forecast;
}
