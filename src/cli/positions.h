/* The positions in a file of position lines or of puzzles, read as they arrive. */
#pragma once

#include "formats/document.h"

typedef struct {
    /* Takes a position, or the faults (which it then owns) that stand in the place of one. */
    void (*position)(void *data, const Play *play);
    void (*bad_position)(void *data, GPtrArray *faults);
    /* Takes faults that belong to a whole file. */
    void (*bad_file)(void *data, GPtrArray *faults);
    void *data;
} PositionSink;

void read_positions(const char *path, const PositionSink *sink);
