/* The interface of a game of the Whist family. Everything above this folder plays a deal through
 * it, and does not know which game that is. */
#pragma once

#include "games/calling.h"
#include "games/series.h"
#include "players/levels.h"
#include "rules/score.h"

typedef struct Game Game;

typedef enum { COUNT_LAST_TRICKS, COUNT_ALL_TRICKS } Counting;

/* Each game reads the options that it has. */
typedef struct {
    const Game *game;
    Scoring scoring;
    bool rubber;
    Counting counting;
    Seats dummy; /* its one seat, in a game that has one */
    int deals;   /* in a series */
    RuleSheet sheet;
    Level level; /* of the other players */
} GameRules;

/* A deal in progress. It is a plain value, like its Play. */
typedef struct GameState {
    GameRules rules;
    Play play;
    PublicFacts known;
    CardList stock; /* from the top; empty if there is none */
    int drawn;
    int uncounted[SIDES]; /* tricks that have turned out not to score */
    Calls calls;
    Round round;
} GameState;

/* What happens between tricks, as it may be told to some seats. Either may be NO_FINDING. */
typedef struct {
    Finding detail;
    Finding news;
} Interlude;

typedef struct {
    DealScore score;
    Findings told;
} DealResult;

/* Scores are in pairs with the figure for `side`, or else for South's side, first. */
struct Game {
    const char *id; /* in the log */
    const char *title;
    int tricks; /* in a whole deal */
    bool cuts_for_partners;
    struct {
        const char *to, *honours, *rubber, *counting;
    } settings; /* the names of those that give its rules; NULL for a rule that it lacks */
    GameState (*deal)(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                      const int points[SIDES]);
    Findings (*announce)(const GameState *state);
    Interlude (*after_trick)(GameState *state, Seats told); /* may be NULL */
    View (*view)(const GameState *state, Seat seat);
    /* The part of the deal that the solver can play. False if that has not begun. */
    bool (*solvable_part)(const GameState *state, Play *play);
    Advice (*advise)(const GameState *state, Level level, const Forecaster *forecaster);
    /* Before the solvable part: the tricks in all that each of `cards` leads to, in trial deals. */
    Forecast (*try_cards)(const GameState *state, CardSet cards, const Forecaster *forecaster);
    DealResult (*score)(const GameState *state, int side,
                        const int before[SIDES]); /* NULL in a series */
    char *(*saved_name)(GameRules rules);         /* the caller frees it */

    /* Each may be NULL. */
    const Calling *calling;
    const Series *series;
    Finding (*beyond_the_coach)(const GameState *state); /* why it cannot judge this deal, if so */
};

/* For a series of `deals`, or of its usual length for 0; or by `sheet`, if it takes one. */
GameRules series_rules(const Game *game, int deals, const RuleSheet *sheet);

/* The next deal, at the score that `points` or `sheet` gives. */
GameState game_deal(GameRules rules, const Card pack[PACK_SIZE], Seat dealer,
                    const int points[SIDES], const ScoreSheet *sheet);

/* Plays a legal card, and does whatever follows a trick. */
void game_play_card(GameState *state, Card card);

/* The same deal as it stood after so many cards. */
GameState game_state_after(const GameState *state, int played);

/* Each is for the seat to play. Only the expert uses `forecaster`. */
View game_view(const GameState *state);
Advice game_advice(const GameState *state, Level level, const Forecaster *forecaster);

/* `play` may be NULL. */
bool game_is_solvable(const GameState *state, Play *play);

/* The tricks that count so far. */
static inline int game_tricks(const GameState *state, int side) {
    return play_tricks_taken(&state->play, side) - state->uncounted[side];
}

static inline bool game_is_calling(const GameState *state) {
    return state->rules.game->calling && state->rules.game->calling->legal(state);
}

/* The same deal as it stood after so many calls. */
GameState game_state_at_call(const GameState *state, int calls);

/* The deal's announcement and every call so far, with what they have settled. */
Findings game_calls_told(const GameState *state);

/* NO_FINDING if the coach can judge the cards of this deal. */
Finding game_beyond_the_coach(const GameState *state);

/* For a game whose every card is dealt at the start and judged as it lies. */
View game_plain_view(const GameState *state, Seat seat);
bool game_whole_play(const GameState *state, Play *play);
Advice game_advice_from_view(const GameState *state, Level level, const Forecaster *forecaster);

/* The card on top of the stock, or NO_CARD. */
Card game_faced_card(const GameState *state);

/* For a game's own `score`: `by_cards` is how each side's points for tricks are told. */
DealResult deal_result(DealScore score, const int tricks[SIDES], const FindingId by_cards[SIDES]);

/* For a game's own `announce`. NO_FINDING if there is no dummy. */
Finding tell_of_dummy(Seats dummy);
