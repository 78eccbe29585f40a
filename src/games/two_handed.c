/* Two-handed (German) Whist: thirteen tricks that draw from a stock, then thirteen that do not. */
#include <glib.h>
#include <string.h>

#include "games/all_games.h"
#include "games/two_handed_player.h"
#include "games/two_handed_trials.h"

/* The dealer's opponent sits opposite and leads. The first card faced fixes trumps. */
static GameState deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES] G_GNUC_UNUSED) {
    const Seat leader = dealer == SOUTH ? NORTH : SOUTH;
    CardSet hands[SEATS] = {0};
    GameState state = {.rules = rules, .known.pack = WHOLE_PACK};
    for (int i = 0; i < PACK_SIZE; i++) {
        if (i < 2 * HAND_SIZE) {
            hands[i % 2 ? one_against_one.next[leader] : leader] |= card_bit(pack[i]);
        } else {
            state.stock.cards[state.stock.count++] = pack[i];
        }
    }
    state.play = play_start(hands, card_suit(game_faced_card(&state)), leader);
    return state;
}

static Findings announce(const GameState *state) {
    return findings_of(
        FINDING(DEALS_AND_FACES, .seat = play_dealer(&state->play), .card = game_faced_card(state),
                .suit = state->play.trump),
        FINDING(state->rules.counting == COUNT_ALL_TRICKS ? ALL_TRICKS_COUNT : LAST_TRICKS_COUNT));
}

/* The trick's winner takes the faced card, and its loser the next one. */
static Interlude after_trick(GameState *state, Seats told) {
    Play *play = &state->play;
    const Seat winner = play->last_trick.winner;
    const Card faced = game_faced_card(state);
    if (faced == NO_CARD) {
        return (Interlude){0};
    }
    const Card hidden = state->stock.cards[state->drawn + 1];
    play->hands[winner] |= card_bit(faced);
    play->hands[play_next_seat(play, winner)] |= card_bit(hidden);
    state->drawn += 2;
    const bool gone = game_faced_card(state) == NO_CARD;
    if (gone && state->rules.counting == COUNT_LAST_TRICKS) {
        memcpy(state->uncounted, play->won, sizeof play->won);
    }
    return (Interlude){seats_have(told, winner) ? FINDING(YOU_TAKE_FACED_CARD, .card = faced)
                                                : FINDING(OTHER_TAKES_FACED_CARD, .winner = winner,
                                                          .card = faced, .other = hidden),
                       FINDING(gone ? STOCK_IS_GONE : NO_FINDING)};
}

static bool solvable_part(const GameState *state, Play *ending) {
    const Play *play = &state->play;
    if (game_faced_card(state) != NO_CARD || state->stock.count == 0) {
        *ending = *play;
        return state->stock.count == 0;
    }
    const GameState replay = game_state_after(state, state->stock.count);
    *ending = play_start(replay.play.hands, play->trump, replay.play.trick.leader);
    for (int i = replay.play.played; i < play->played; i++) {
        play_card(ending, play->history[i]);
    }
    return true;
}

static View view(const GameState *state, Seat seat) {
    Play ending;
    if (!solvable_part(state, &ending)) {
        return stock_view(state, seat).view;
    }
    PublicFacts known = state->known;
    known.pack = state->stock.count ? play_dealt_cards(&ending) : known.pack;
    return view_from(&ending, known, seat);
}

static Advice advise(const GameState *state, Level level, const Forecaster *forecaster) {
    if (game_faced_card(state) != NO_CARD) {
        const StockView stock = stock_view(state, play_turn(&state->play));
        return stock_advice(level, &stock);
    }
    const View seen = game_view(state);
    return player_advice(level, forecaster, &seen);
}

static DealResult score(const GameState *state, int side, const int before[SIDES]) {
    static const FindingId told[2][SIDES] = {{WE_SCORE_OVER_SIX, THEY_SCORE_OVER_SIX},
                                             {WE_SCORE_OVER_THIRTEEN, THEY_SCORE_OVER_THIRTEEN}};
    const bool all = state->rules.counting == COUNT_ALL_TRICKS;
    const int book = all ? HAND_SIZE : BOOK;
    const int tricks[] = {game_tricks(state, side), game_tricks(state, !side)};
    const int gains[] = {tricks[0] - book, tricks[1] - book};
    return deal_result(score_points(state->rules.scoring.to, before, gains), tricks, told[all]);
}

static char *saved_name(GameRules rules) {
    return g_strdup_printf("two to %d%s", rules.scoring.to,
                           rules.counting == COUNT_ALL_TRICKS ? " all" : "");
}

const Game two_handed_whist = {
    .id = "two-handed",
    .title = "A two-handed game",
    .tricks = 2 * HAND_SIZE,
    .settings = {.to = "two-handed-game", .counting = "two-handed-count"},
    .deal = deal,
    .announce = announce,
    .after_trick = after_trick,
    .view = view,
    .solvable_part = solvable_part,
    .advise = advise,
    .try_cards = try_stock_cards,
    .score = score,
    .saved_name = saved_name,
};
