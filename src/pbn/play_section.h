/* The Play section of a PBN game. */
#pragma once

#include "rules/play.h"
#include "text/input_fault.h"

typedef struct {
    Card card; /* NO_CARD if it is unknown */
    bool out_of_turn;
    int line;
} PbnCard;

/* The cards as they are written, four to a trick. */
typedef struct {
    PbnCard cards[PACK_SIZE];
    int count;
    bool out_of_turn; /* marked, for the next card */
    bool ended;
    char *bad_word; /* that ended it; the owner frees it */
    int bad_line;
} PbnPlay;

/* A word may be several cards, notes and marks with no space between them. */
void pbn_play_add_word(PbnPlay *written, const char *word, size_t length, int line);

/* Plays the cards, and adds a fault unless they all can be. A revoke or a lead out of turn is only
 * a warning, and the play stops before it. */
void pbn_play_cards(const PbnPlay *written, Play *play, const char *path, GPtrArray *faults);
