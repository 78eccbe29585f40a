#include "rules/stock.h"

#include <string.h>

#include "rules/score.h"

StockGame stock_deal(const Card pack[PACK_SIZE], Seat dealer) {
    const Seat leader = seat_after(dealer, 2);
    CardSet hands[SEATS] = {0};
    for (int i = 0; i < 2 * HAND_SIZE; i++) {
        hands[i % 2 ? dealer : leader] |= card_bit(pack[i]);
    }
    StockGame game = {0};
    memcpy(game.stock, &pack[PACK_SIZE - STOCK_SIZE], sizeof game.stock);
    game.play = play_start(hands, card_suit(game.stock[0]), leader);
    return game;
}

Card stock_faced(const StockGame *game) {
    return game->drawn < STOCK_SIZE ? game->stock[game->drawn] : NO_CARD;
}

void stock_play_card(StockGame *game, Card card) {
    Play *play = &game->play;
    play_card(play, card);
    if (play->trick.count == 0 && game->drawn < STOCK_SIZE) {
        const Seat winner = play->last_trick.winner;
        play->hands[winner] |= card_bit(game->stock[game->drawn++]);
        play->hands[play_next_seat(play, winner)] |= card_bit(game->stock[game->drawn++]);
        game->won_with_stock[play_side(play, winner)]++;
    }
}

int stock_points(const StockGame *game, Seat seat, StockCounting counting) {
    const int side = play_side(&game->play, seat);
    const int won = game->play.won[side];
    const int over =
        counting == COUNT_ALL_TRICKS ? won - HAND_SIZE : won - game->won_with_stock[side] - BOOK;
    return over > 0 ? over : 0;
}
