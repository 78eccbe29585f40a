/* Fresh positions in which one principle decides the card. */
#pragma once

#include "coach/player.h"

typedef struct {
    Play play; /* South is to play */
    Setting setting;
    Advice advice;
} PracticePosition;

/* `principle` is one of book_principles. False if the search was cancelled. */
bool practice_position(const Mind *mind, Random *random, const char *principle,
                       PracticePosition *found);
