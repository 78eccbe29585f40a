/* One deal against the computer, with a coach who may stop a card. */
#pragma once

#include "activities/game_notes.h"
#include "coach/judgement.h"
#include "table/table.h"

typedef struct {
    Level level;
    Strictness coach;
    bool quizzed; /* on memory */
    int table;    /* of the ladder, whose players stand in for `level`; 0 for none */
} DealOptions;

DealOptions preferred_deal_options(const Preferences *preferences);

enum { MOST_OFFERS = 2 };

typedef struct {
    Table table;
    GameState state;
    DealOptions options;
    int last_asked;  /* in tricks */
    Outlook outlook; /* for this turn, once it has been wanted */
    int whys;        /* asked in this turn */
    Learner learner;
    GameNotes *notes;  /* NULL unless the learner's habits are on record */
    int weighed_until; /* in cards: only the first try at a turn shows a habit */
    int offers_made;
    const LessonEntry *on_offer[MOST_OFFERS];
    int chosen;
} CoachedDeal;

/* Shows the table, and plays up to the learner. `run` is zero, or has been used before.
 * `notes` may be NULL. */
void coached_deal_start(CoachedDeal *run, Activity *activity, const GameState *state,
                        Viewpoint viewpoint, DealOptions options, GameNotes *notes);

/* For when the activity comes back to the front. */
void coached_deal_resume(CoachedDeal *run);
void coached_deal_clear(CoachedDeal *run);
void coached_deal_send(CoachedDeal *run, const Command *command);
