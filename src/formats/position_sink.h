/* Where a reader of positions puts what it finds, in the order of the file. */
#pragma once

#include "formats/document.h"

typedef struct {
    Play play;
    Card turn_up;     /* NO_CARD if it is not known */
    const Step *step; /* that it came from, or NULL; good only during the call */
    const char *path;
    int line;
} FoundPosition;

typedef struct {
    void (*position)(void *data, const FoundPosition *found);
    /* Takes over `faults`, which may stand in the place of one position or concern the file. */
    void (*trouble)(void *data, GPtrArray *faults, bool in_place_of_position);
    void *data;
    /* For PBN games that do not say. */
    bool has_trump;
    Suit trump;
    bool has_leader;
    Seat leader;
} PositionSink;

void sink_fault(const PositionSink *sink, const char *path, int line, const char *cause,
                bool in_place_of_position);
