/* Fresh positions in which one principle decides the card. */
#pragma once

#include "players/levels.h"

typedef struct {
    Play play; /* South is to play */
    PublicFacts known;
    Advice advice;
} PracticePosition;

/* `principle` is one of book_principles. False if the search was cancelled. */
bool practice_position(const Forecaster *forecaster, Random *random, const char *principle,
                       PracticePosition *found);
