/* What a typed answer is made of, so that a touch screen can offer keys for it. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *words; /* between spaces; NULL if there are too many to offer */
    bool takes_several;
} Keypad;

#define NUMBER_WORDS "0 1 2 3 4 5 6 7 8 9 10 11 12 13"
#define RANK_WORDS "A K Q J 10 9 8 7 6 5 4 3 2"
#define SEAT_WORDS "North East South West"
