/* One deal against the computer, with the coach at the learner's elbow. */
#pragma once

#include "coach/grade.h"
#include "rules/stock.h"
#include "tutor/asking.h"
#include "tutor/narrate.h"

typedef struct {
    Level level;
    Strictness coach;
    bool quizzed; /* on memory */
} Company;

Company preferred_company(const Preferences *preferences);

typedef struct {
    Activity *activity;
    Company company;
    Exercise table; /* its setting, and the learner's seat and side */
    StockGame now;  /* a deal without a stock has drawn it all */
    bool has_stock;
    StockCounting counting;
    bool tracking;
    GArray *earlier; /* of StockGame, for undo */
    Asking asking;
    int last_asked; /* in tricks */
    /* For this turn of the learner's. */
    Forecast forecast;
    bool has_forecast;
    int hints_given;
    bool hinted;
    Card stopped; /* by the coach; given again, it is played */
} DealRun;

/* Fill in the fields down to `tracking` first; this shows the table and plays up to the learner. */
void deal_run_start(DealRun *run);
void deal_run_clear(DealRun *run);

/* A table for `seat` alone, with the other hands hidden. */
Exercise hidden_table(const Play *play, Setting setting, Seat seat);

void deal_run_send(DealRun *run, const Command *command);

/* The deal or, with a stock, its last thirteen tricks, which must have begun. */
Play deal_run_play(const DealRun *run);
