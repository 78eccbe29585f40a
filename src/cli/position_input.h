/* What the commands that read positions share. */
#pragma once

#include "deal_files/position_file.h"

PositionFile *open_positions(const char *path, const PositionSink *sink);

/* --trump and --lead, for PBN games that do not say. */
extern const GOptionEntry pbn_options[];

/* Puts those options into `sink`. False, with `error`, if one is bad. */
bool take_pbn_options(PositionSink *sink, GError **error);

/* The first position of a file. Faults are reported as far as the second. */
typedef struct {
    FoundPosition first;
    int count; /* 0, 1, or more */
    bool faulty;
} FirstPosition;

FirstPosition read_first_position(const char *path, PositionSink defaults);
