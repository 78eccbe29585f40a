/* The part of a game's interface for calls, which settle who plays for what before the first card.
 */
#pragma once

#include "findings/finding.h"
#include "players/levels.h"

typedef struct GameState GameState;

/* A game numbers its own calls, from 0. Saved games keep the numbers. */
typedef uint8_t Call;
typedef unsigned CallSet;
enum { MOST_KINDS_OF_CALL = 16, MOST_CALLS = 24 };

static inline bool calls_have(CallSet set, Call call) {
    return call < MOST_KINDS_OF_CALL && (set >> call & 1);
}

typedef struct {
    Call made[MOST_CALLS];
    int count;
    Seat dealer;
    Card turn_up;
} Calls;

typedef enum { CALL_IS_GOOD, CALL_IS_CLOSE, CALL_IS_MISTAKE } CallGrade;

typedef struct {
    CallGrade grade;
    Findings reason;
} CallVerdict;

/* The coach's word on a turn to call, from what that seat can know. */
typedef struct {
    Call choice;
    Findings hint;                            /* what the hand is worth, without the call */
    CallVerdict verdicts[MOST_KINDS_OF_CALL]; /* for each legal call */
} CallOpinion;

/* All but `legal` are for the seat whose turn it is, while there are calls to make. */
typedef struct {
    CallSet (*legal)(const GameState *state); /* none once the calling is over */
    Seat (*turn)(const GameState *state);
    const char *(*label)(Call call);
    Finding (*describe)(const GameState *state, Call call);
    Findings (*make)(GameState *state, Call call);
    Call (*choose)(const GameState *state, Level level, const Forecaster *forecaster);
    void (*weigh)(CallOpinion *opinion, const GameState *state, const Forecaster *forecaster);
} Calling;
