/* One deal against the computer, with a coach who may stop a card. */
#pragma once

#include "coach/judgement.h"
#include "table/table.h"

typedef struct {
    Level level;
    Strictness coach;
    bool quizzed; /* on memory */
} DealOptions;

DealOptions preferred_deal_options(const Preferences *preferences);

typedef struct {
    Table table;
    GameState state;
    DealOptions options;
    int last_asked;  /* in tricks */
    Outlook outlook; /* for this turn, once it has been wanted */
    int whys;        /* asked in this turn */
} CoachedDeal;

/* Shows the table, and plays up to the learner. `run` is zero, or has been used before. */
void coached_deal_start(CoachedDeal *run, Activity *activity, const GameState *state,
                        Viewpoint viewpoint, DealOptions options);
void coached_deal_clear(CoachedDeal *run);
void coached_deal_send(CoachedDeal *run, const Command *command);
