/* The part of a game's interface for a set number of deals, whose results are written down. */
#pragma once

#include "findings/finding.h"
#include "players/expected_tricks.h"

typedef struct GameState GameState;

enum { LONGEST_SERIES = 24, USUAL_LENGTHS = 3 };

/* A row for each deal that has been played. Each game says what its four figures are. */
typedef struct {
    int deals;
    int rows[LONGEST_SERIES][SEATS];
} ScoreSheet;

/* How one deal departs from Whist. All zero, it does not. */
typedef struct {
    bool names_trump : 1; /* so no card is turned up */
    unsigned trump : 3;   /* a Suit */
    bool low_wins : 1;
    bool fewest : 1; /* tricks are to be lost */
    bool dummy : 1;
    bool passes_hands : 1;
} DealRule;

enum { TRICKS_BEFORE_PASSING = 4 };

typedef struct {
    int count; /* 0 for the game's own */
    DealRule rules[LONGEST_SERIES];
} RuleSheet;

/* What is particular to one deal of a series. */
typedef struct {
    int number; /* from 0 */
    DealRule rule;
    int table;              /* from 1; 0 if there is only one */
    uint8_t players[SEATS]; /* their numbers in the room */
} Round;

/* The learner's side or seat comes first in whatever is told. */
typedef struct {
    int lengths[USUAL_LENGTHS]; /* in deals, the default first; 0 for the rest, or if a sheet
                                   decides */
    const RuleSheet *own_sheet; /* NULL unless the game takes one */
    const char *const *columns; /* to fill in on paper; NULL ends the list */
    FindingId on_paper;         /* how that is done */

    DealRule (*rule_of)(const RuleSheet *sheet, int deal);      /* NULL if it is always the same */
    void (*prepare)(GameState *state, const ScoreSheet *sheet); /* after the cards are dealt */
    Findings (*title)(const GameState *state); /* what this deal is played for; may be empty */

    /* Adds the row of a finished deal, and tells its result. */
    Findings (*enter)(ScoreSheet *sheet, const GameState *finished, const Forecaster *forecaster);
    int (*own_score)(const ScoreSheet *sheet, int deal); /* NULL if nobody keeps a card */
    Findings (*standings)(const ScoreSheet *sheet, bool final);
    int (*place)(const ScoreSheet *sheet); /* from 1; those who are level share the higher */
} Series;

int sheet_total(const ScoreSheet *sheet, int column);

/* "Hearts are trumps", and a clause for each other departure. */
Findings tell_deal_rule(DealRule rule, FindingId sentence);
