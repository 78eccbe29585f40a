/* The state of the analysis board, what can be done from it, and its menus. */
#pragma once

#include "activity_base/activity.h"
#include "formats/remembered_deal.h"
#include "games/game.h"

typedef enum {
    TASK_REVIEW,
    TASK_WEIGH,
    TASK_EXPLORE,
    TASK_PLAY_ON,
    TASK_GO_TO_TRICK,
    TASK_CHANGE_SEAT,
    TASK_SAVE_PBN,
    TASK_SAVE_PUZZLE,
    TASK_RESTORE,
    BOARD_TASKS
} BoardTask;

typedef enum { CHOOSING_NOTHING, CHOOSING_TASK, CHOOSING_TRICK, CHOOSING_SEAT } Choosing;

typedef struct {
    Activity base;
    RememberedDeal deal;
    RememberedDeal replaced; /* as it was before a card first cut its play short */
    bool has_replaced;
    int shown; /* cards of the play */
    Seat seat; /* the user's */
    Choosing choosing;
    int chosen;
    BoardTask offered[BOARD_TASKS];
} AnalysisBoard;

/* The deal after so many cards of its play. */
GameState board_state_after(const AnalysisBoard *board, int cards);

/* Opens what the task needs. False if it cannot be done at this point. */
bool board_start_task(AnalysisBoard *board, BoardTask task);
void board_open_options(AnalysisBoard *board);

/* Acts on the answer to a menu, if one was open. */
void board_take_choice(AnalysisBoard *board);
