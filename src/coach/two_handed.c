#include "coach/two_handed.h"

#include <limits.h>

#include "coach/book_rules.h"
#include "coach/novice.h"

StockView stock_view(const StockGame *game, StockCounting counting) {
    const Play *play = &game->play;
    const Seat seat = play_turn(play);
    StockView stock = {
        .view = {.seat = seat,
                 .dealt = play->hands[seat],
                 .hand = play->hands[seat],
                 .trump = play->trump,
                 .players = 2,
                 .trick = play->trick},
        .faced = stock_faced(game),
        .counting = counting,
    };
    stock.view.unseen = WHOLE_PACK & ~play->hands[seat] & ~card_bit(stock.faced);
    for (int i = 0; i < play->played; i++) {
        stock.view.unseen &= ~card_bit(play->history[i]);
    }
    /* Whoever won it, a faced card was seen; one that is now neither played nor here is opposite.
     */
    for (int i = 0; i < game->drawn; i += 2) {
        stock.taken |= card_bit(game->stock[i]) & stock.view.unseen;
    }
    return stock;
}

Play stock_endgame(const StockGame *game) {
    const Play *play = &game->play;
    StockGame replay = *game;
    replay.play = play_start(play->dealt, play->trump, play->first_leader);
    replay.drawn = 0;
    while (stock_faced(&replay) != NO_CARD) {
        stock_play_card(&replay, play->history[replay.play.played]);
    }
    Play endgame = play_start(replay.play.hands, play->trump, replay.play.trick.leader);
    for (int i = replay.play.played; i < play->played; i++) {
        play_card(&endgame, play->history[i]);
    }
    return endgame;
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
    const CardSet hidden = counts_cards ? stock->view.unseen & ~stock->taken : WHOLE_PACK;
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
                                             !cards_above(stock->taken, card)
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
                   : advise(highest_plain(view), NULL, "{card} is your highest plain card.");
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
                         ? advise(winner, "gw-win-trumps",
                                  "{other} is a trump, and worth fighting for with {card}.")
                         : advise(winner, "gw-win-cheaply",
                                  "This trick and {other} are worth spending {card} on."),
                     stock->faced, NO_SEAT);
    }
    return about(
        prize > 0
            ? advise(cheap, "gw-price-the-card",
                     "You have no cheap way to win {other}, so play {card}.")
            : advise(
                  cheap, "gw-duck-cheaply",
                  "The hidden card is likely to be as good as {other}, so part only with {card}."),
        stock->faced, NO_SEAT);
}

static Advice endgame_lead(const View *view) {
    const int their_trumps = cards_count(cards_in(view->unseen, view->trump));
    if (their_trumps && holds_master(view, view->trump) &&
        length(view, view->trump) >= their_trumps) {
        return advise(
            cards_highest(held(view, view->trump)), "gw-endgame",
            "You have as many trumps as your opponent or more, so draw them with {card}.");
    }
    Suit best = view->trump;
    int most = INT_MIN;
    FOR_EACH_SUIT (suit) {
        const int theirs = cards_count(cards_in(view->unseen, suit));
        if (suit != view->trump && holds_master(view, suit) && (theirs || !their_trumps)) {
            return advise(cards_highest(held(view, suit)), "gw-count",
                          "Your opponent can neither beat {card} nor ruff it.");
        }
        if (suit != view->trump && held(view, suit) && length(view, suit) - theirs > most) {
            best = suit;
            most = length(view, suit) - theirs;
        }
    }
    return advise(
        cards_lowest(held(view, best)), "gw-endgame",
        "With no sure plain winner to cash, lead low with {card} and keep your higher cards.");
}

Advice endgame_advice(const View *view) {
    return view->trick.count ? novice_advice(view) : endgame_lead(view);
}
