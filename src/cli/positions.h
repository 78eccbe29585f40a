/* The positions in a file of position lines, PBN or XML. Lines are read as they arrive. */
#pragma once

#include "formats/position_sink.h"

void read_positions(const char *path, const PositionSink *sink);

/* --trump and --lead, for PBN games that do not say. */
extern const GOptionEntry pbn_options[];

/* Puts those options into `sink`. False, with `error`, if one is bad. */
bool take_pbn_options(PositionSink *sink, GError **error);

/* The first position of a file, and how many there are. Faults are reported. */
typedef struct {
    FoundPosition first;
    int count;
    bool faulty;
} FirstPosition;

FirstPosition read_first_position(const char *path, PositionSink defaults);

bool has_extension(const char *path, const char *extension);
