#include "games/two_handed_player.h"

#include "book/book_helpers.h"
#include "players/novice.h"

StockView stock_view(const GameState *state, Seat seat) {
    const Play *play = &state->play;
    StockView stock = {
        .view = {.seat = seat,
                 .dealt = play->hands[seat],
                 .hand = play->hands[seat],
                 .trump = play->trump,
                 .seating = play->seating,
                 .trick = play->trick},
        .faced = game_faced_card(state),
        .counting = state->rules.counting,
    };
    stock.view.unseen = state->known.pack & ~play->hands[seat] & ~card_bit(stock.faced);
    for (int i = 0; i < play->played; i++) {
        stock.view.unseen &= ~card_bit(play->history[i]);
    }
    /* Every faced card was seen, so one that is neither played nor here is in the other hand. */
    for (int i = 0; i < state->drawn; i += 2) {
        stock.view.taken |= card_bit(state->stock.cards[i]) & stock.view.unseen;
    }
    return stock;
}

/* In hundredths of a trick in the endgame. The expert knows what has gone, and so what is high. */
static int card_worth(const StockView *stock, Card card, bool counts_cards) {
    static const int by_cards_above[] = {78, 58, 42, 30, 22, 16, 12, 9, 7, 5, 3, 1, 0};
    const View *view = &stock->view;
    const CardSet live =
        counts_cards ? view->unseen | view->hand | card_bit(stock->faced) : WHOLE_PACK;
    const int worth = by_cards_above[cards_count(cards_above(live, card))];
    return card_suit(card) == view->trump ? 66 + worth / 2 : worth;
}

static int hidden_worth(const StockView *stock, bool counts_cards) {
    const CardSet hidden = counts_cards ? stock->view.unseen & ~stock->view.taken : WHOLE_PACK;
    int total = 0;
    FOR_EACH_CARD (card, hidden) {
        total += card_worth(stock, card, counts_cards);
    }
    return total / cards_count(hidden);
}

static Card least_valued(const StockView *stock, CardSet cards, bool counts_cards) {
    Card least = NO_CARD;
    FOR_EACH_CARD (card, cards) {
        if (least == NO_CARD ||
            card_worth(stock, card, counts_cards) < card_worth(stock, least, counts_cards)) {
            least = card;
        }
    }
    return least;
}

static Card highest_plain(const View *view) {
    const CardSet plain = view->hand & ~suit_cards(view->trump);
    Rank rank = ACE;
    while (rank > TWO && !(plain & rank_cards(rank))) {
        rank--;
    }
    return cards_first(plain & rank_cards(rank));
}

/* The cards that are likely to win the trick if they are played now. */
static CardSet likely_winners(const StockView *stock, bool counts_cards) {
    const View *view = &stock->view;
    if (view->trick.count) {
        return cards_beating(view_legal(view), view->trick.best, view->trump);
    }
    CardSet winners = 0;
    FOR_EACH_CARD (card, view->hand) {
        const bool high = counts_cards ? cards_count(cards_above(view->unseen, card)) <= 1 &&
                                             !cards_above(stock->view.taken, card)
                                       : card_rank(card) >= KING;
        winners |= high ? card_bit(card) : 0;
    }
    return winners;
}

Advice stock_advice(Level level, const StockView *stock) {
    const View *view = &stock->view;
    if (level == LEVEL_NOVICE) {
        return view->trick.count || !highest_plain(view)
                   ? novice_advice(view)
                   : advise(highest_plain(view), NULL, STOCK_HIGHEST_PLAIN);
    }
    const bool counts = level == LEVEL_EXPERT;
    const Card cheap = least_valued(stock, view_legal(view), counts);
    const Card winner = least_valued(stock, likely_winners(stock, counts), counts);
    /* The loser of the trick draws the hidden card, so the difference counts twice. */
    const int prize = 2 * (card_worth(stock, stock->faced, counts) - hidden_worth(stock, counts)) +
                      (stock->counting == COUNT_ALL_TRICKS ? 100 : 0);
    if (winner != NO_CARD &&
        prize > card_worth(stock, winner, counts) - card_worth(stock, cheap, counts)) {
        return about(card_suit(stock->faced) == view->trump
                         ? advise(winner, "gw-win-trumps", STOCK_WIN_TRUMP)
                         : advise(winner, "gw-win-cheaply", STOCK_WORTH_WINNING),
                     stock->faced, NO_SEAT);
    }
    return about(prize > 0 ? advise(cheap, "gw-price-the-card", STOCK_TOO_DEAR)
                           : advise(cheap, "gw-duck-cheaply", STOCK_NOT_WORTH_WINNING),
                 stock->faced, NO_SEAT);
}
