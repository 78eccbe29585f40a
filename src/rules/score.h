/* Scoring a deal, a game and a rubber of four-handed Whist. */
#pragma once

#include "rules/play.h"

enum { BOOK = 6, NO_SIDE = -1 };
enum { SHORT_GAME = 5, AMERICAN_GAME = 7, NINE_POINT_GAME = 9, LONG_GAME = 10 };

typedef struct {
    int to; /* one of the games above */
    bool honours;
} Scoring;

/* What each side took and was dealt. Honours are the ace, king, queen and jack of trumps. */
typedef struct {
    int tricks[SIDES];
    int honours[SIDES];
} Tally;

typedef struct {
    int by_cards[SIDES];
    int by_honours[SIDES];
    int points[SIDES]; /* the score afterwards, never past game */
    int winner;        /* of the game, or NO_SIDE */
    int game_value;    /* 3 is a treble, 2 a double, 1 a single; up to 7 in the American game */
} DealScore;

typedef struct {
    int games[SIDES];
    int values[SIDES];
} Rubber;

bool score_is_game_length(int to);

/* The tricks in one deal that give game to a side with `points`. */
int score_tricks_for_game(int to, int points);

Tally score_tally(const Play *play);
DealScore score_deal(Scoring scoring, const int before[SIDES], Tally tally);

typedef enum { PENALTY_TAKE_TRICKS, PENALTY_ADD_POINTS, PENALTY_DEDUCT_POINTS, PENALTIES } Penalty;

/* Side 0 has revoked so many times, and pays `penalty` for each before tricks are scored. It cannot
 * make game in this deal. Honours are not counted. */
DealScore score_with_revokes(Scoring scoring, const int before[SIDES], Tally tally, int revokes,
                             Penalty penalty);

/* The one that leaves side 1 best off. */
Penalty harshest_penalty(Scoring scoring, const int before[SIDES], Tally tally, int revokes);

/* For a game, such as the two-handed one, whose points have been counted already. */
DealScore score_points(int to, const int before[SIDES], const int gains[SIDES]);

void rubber_add_game(Rubber *rubber, int winner, int game_value);

/* The side that has two games, or NO_SIDE. */
int rubber_winner(const Rubber *rubber);

/* What the winners of a finished rubber gain. */
int rubber_value(const Rubber *rubber);
