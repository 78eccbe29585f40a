#include "games/game.h"

void game_play_card(GameState *state, Card card) {
    play_card(&state->play, card);
    if (state->play.trick.count == 0 && state->rules.game->after_trick) {
        state->rules.game->after_trick(state, 0);
    }
}

GameState game_state_after(const GameState *state, int played) {
    const Play *play = &state->play;
    GameState then = {.rules = state->rules,
                      .play = play_start(play->dealt, play->trump, play->first_leader),
                      .known = state->known,
                      .stock = state->stock};
    while (then.play.played < played) {
        game_play_card(&then, play->history[then.play.played]);
    }
    return then;
}

View game_view(const GameState *state) {
    return state->rules.game->view(state, play_turn(&state->play));
}

Advice game_advice(const GameState *state, Level level, const Forecaster *forecaster) {
    return state->rules.game->advise(state, level, forecaster);
}

bool game_is_solvable(const GameState *state, Play *play) {
    return state->rules.game->solvable_part(state, play ? play : &(Play){0});
}

Card game_faced_card(const GameState *state) {
    return state->drawn < state->stock.count ? state->stock.cards[state->drawn] : NO_CARD;
}

DealResult deal_result(DealScore score, const int tricks[SIDES], const FindingId by_cards[SIDES]) {
    static const FindingId by_honours[SIDES] = {WE_SCORE_HONOURS, THEY_SCORE_HONOURS};
    Findings told = ONLY(FINDING(TRICKS_TAKEN, .count = tricks[0], .total = tricks[1]));
    for (int side = 0; side < SIDES; side++) {
        ADD_FINDING(&told, score.by_cards[side] ? by_cards[side] : NO_FINDING,
                    .count = score.by_cards[side]);
        ADD_FINDING(&told, score.by_honours[side] ? by_honours[side] : NO_FINDING,
                    .count = score.by_honours[side]);
    }
    if (score.winner != NO_SIDE) {
        ADD_FINDING(&told, score.winner == 0 ? WE_WIN_THE_GAME : THEY_WIN_THE_GAME);
    }
    return (DealResult){score, told};
}
