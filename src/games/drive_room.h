/* The room at a whist drive: who sits where, how they play, and how they stand. A row of the score
 * sheet is the tricks that North and South took at each table. */
#pragma once

#include "games/series.h"
#include "players/levels.h"

enum { DRIVE_TABLES = SEATS, DRIVE_PLAYERS = DRIVE_TABLES * SEATS, LEARNERS_NUMBER = 1 };

/* Players have numbers, from 1. */
typedef struct {
    uint8_t seated[DRIVE_TABLES][SEATS];
    int tricks[DRIVE_PLAYERS + 1];
    double skill[DRIVE_PLAYERS +
                 1]; /* tricks above the average of the other tables with those cards */
} Room;

/* As it is after the first `deals` of the sheet, with the learner South. */
Room room_after(const ScoreSheet *sheet, int deals);

/* From 0. */
int room_table_of(const Room *room, int player);

/* The table of the ladder whose players this one is like. None is better than `level`. */
int style_of_player(int player, Level level);

/* From 1. Those who are level share the higher. */
int room_place_by_tricks(const Room *room, int player);
int room_place_by_skill(const Room *room, int player);
