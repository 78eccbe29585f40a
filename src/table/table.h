/* The one controller of a table at which the learner plays cards. It refuses an illegal card, tells
 * a legal one, takes cards back and puts memory questions. A Referee decides the rest. */
#pragma once

#include "table/ask_memory.h"
#include "table/narrate.h"

typedef struct Table Table;

typedef struct {
    bool (*judge)(Table *table, Card card); /* false stops a legal card; may be NULL */
    void (*reply)(Table *table);           /* plays on, and ends with table_ask unless it is over */
    void (*hint)(Table *table, int level); /* NULL where there are none */
    void (*show_mistake)(Table *table);    /* NULL if there is nothing for `show` to do */
    void (*taken_back)(Table *table);      /* NULL where no card may be */
    bool reminds;                          /* a refusal may say that the card has been played */
} Referee;

struct Table {
    Activity *activity;
    const Referee *referee;
    void *owner; /* for the referee */
    Viewpoint viewpoint;
    GameState *state;
    GArray *earlier;
    char *verdict; /* the latest, or NULL */
    bool refused;  /* that verdict is on an illegal card */
    OpenQuestion asked;
    /* For this turn of the learner's. */
    int hints_given;
    bool hinted;
    bool unasked; /* the card being judged was forced, and played by the front end */
    Card mistake; /* the latest that was stopped, or NO_CARD */
};

/* Fill in the members down to `state` first. `size` bytes from `state` on are kept for each undo,
 * so a referee can put its own place after it. */
void table_open(Table *table, size_t size);
void table_close(Table *table);

/* False if the command is not one that the table takes just now. */
bool table_send(Table *table, const Command *command);

/* Plays the learner's card unjudged, and then the reply. */
void table_play_own(Table *table, Card card);
void table_play_other(Table *table, Card card);

/* Begins a turn of the learner's, or waits to go on if no card is left. */
void table_ask(Table *table);

/* The same, but a front end may play the only legal card by itself. */
void table_ask_unless_forced(Table *table);

/* Takes over `reason`. */
void table_give_verdict(Table *table, Tone tone, char *reason);

/* Shows the real position again. */
void table_return(Table *table, const char *why);

/* The position before the learner's latest card, or NULL. */
const GameState *table_before_last_card(const Table *table);

static inline Scene *table_scene(const Table *table) {
    return &table->activity->scene;
}
