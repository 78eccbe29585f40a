/* The interface of a game of the Whist family. Everything above this folder plays a deal through
 * it, and does not know which game that is. */
#pragma once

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
} GameRules;

/* A deal in progress. It is a plain value, like its Play. */
typedef struct {
    GameRules rules;
    Play play;
    PublicFacts known;
    CardList stock; /* from the top; empty if there is none */
    int drawn;
    int uncounted[SIDES]; /* tricks that have turned out not to score */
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
    FindingId title;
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
    /* The part of the deal in which no more cards are drawn. False if that has not begun. */
    bool (*solvable_part)(const GameState *state, Play *play);
    Advice (*advise)(const GameState *state, Level level, const Forecaster *forecaster);
    /* Before the solvable part: the tricks in all that each of `cards` leads to, in trial deals. */
    Forecast (*try_cards)(const GameState *state, CardSet cards, const Forecaster *forecaster);
    DealResult (*score)(const GameState *state, int side, const int before[SIDES]);
    char *(*saved_name)(GameRules rules); /* the caller frees it */
};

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
    return state->play.won[side] - state->uncounted[side];
}

/* The card on top of the stock, or NO_CARD. */
Card game_faced_card(const GameState *state);

/* For a game's own `score`: `by_cards` is how each side's points for tricks are told. */
DealResult deal_result(DealScore score, const int tricks[SIDES], const FindingId by_cards[SIDES]);
