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
                      .play = play_rewound(play),
                      .known = state->known,
                      .stock = state->stock,
                      .calls = state->calls,
                      .round = state->round};
    while (then.play.played < played) {
        game_play_card(&then, play->history[then.play.played]);
    }
    return then;
}

GameState game_state_at_call(const GameState *state, int calls) {
    const Calls *made = &state->calls;
    GameState then = {.rules = state->rules,
                      .play = play_start(state->play.dealt, card_suit(made->turn_up),
                                         seat_after(made->dealer, 1)),
                      .known = {.pack = WHOLE_PACK, .turn_up = made->turn_up},
                      .calls = {.dealer = made->dealer, .turn_up = made->turn_up},
                      .round = state->round};
    for (int i = 0; i < calls; i++) {
        state->rules.game->calling->make(&then, made->made[i]);
    }
    return then;
}

Findings game_calls_told(const GameState *state) {
    GameState then = game_state_at_call(state, 0);
    Findings told = state->rules.game->announce(&then);
    for (int i = 0; i < state->calls.count; i++) {
        findings_append(&told, state->rules.game->calling->make(&then, state->calls.made[i]));
    }
    return told;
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

Finding game_beyond_the_coach(const GameState *state) {
    const Game *game = state->rules.game;
    return game->beyond_the_coach ? game->beyond_the_coach(state) : FINDING(NO_FINDING);
}

View game_plain_view(const GameState *state, Seat seat) {
    return view_from(&state->play, state->known, seat);
}

bool game_whole_play(const GameState *state, Play *play) {
    *play = state->play;
    return true;
}

Advice game_advice_from_view(const GameState *state, Level level, const Forecaster *forecaster) {
    const View seen = game_view(state);
    return player_advice(level, forecaster, &seen);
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

Finding tell_of_dummy(Seats dummy) {
    const Seat seat = seats_first(dummy);
    return FINDING(!dummy                         ? NO_FINDING
                   : is_dummys_side(dummy, SOUTH) ? YOU_HOLD_DUMMY
                                                  : THEY_HOLD_DUMMY,
                   .seat = seat, .partner = seat_partner(seat));
}

GameState game_deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                    const int points[SIDES], const ScoreSheet *sheet) {
    const Series *series = rules.game->series;
    GameState state = rules.game->deal(rules, pack, dealer, points);
    if (series) {
        state.round.number = sheet->deals;
        if (series->prepare) {
            series->prepare(&state, sheet);
        }
    }
    return state;
}

GameRules series_rules(const Game *game, int deals, const RuleSheet *sheet) {
    const Series *series = game->series;
    GameRules rules = {
        .game = game, .deals = deals ? deals : series->lengths[0], .level = LEVEL_EXPERT};
    if (series->own_sheet) {
        rules.sheet = sheet ? *sheet : (RuleSheet){0};
        rules.deals = sheet ? sheet->count : series->own_sheet->count;
    }
    return rules;
}
