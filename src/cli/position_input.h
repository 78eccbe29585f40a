/* What the commands that read positions share. */
#pragma once

#include "deal_files/position_file.h"

PositionFile *open_positions(const char *path, const PositionSink *sink);

/* --board, for a command that takes one deal; then --trump and --lead, for PBN games that do not
 * say. */
extern const GOptionEntry one_deal_options[];

/* The last two of those. */
#define PBN_OPTIONS (one_deal_options + 1)

/* Puts those options into `sink`. False, with `error`, if one is bad. */
bool take_pbn_options(PositionSink *sink, GError **error);

typedef struct {
    GArray *deals; /* of FoundPosition, for the caller to free */
    bool more;     /* there are others after them */
    bool faulty;
} DealsRead;

/* The deal that --board names, or else the first `most` of the file. Faults are reported as far as
 * it is read, and so is a lack of deals. */
DealsRead read_deals(const char *path, PositionSink defaults, guint most);

/* The same for one deal. False if there is none. */
bool read_one_deal(const char *path, PositionSink defaults, FoundPosition *found, bool *faulty);

/* The argument of a command that takes a file, or else a position line itself. */
bool names_a_file(const char *argument);

/* False, with `error`, if --board was given although there is no file. */
bool check_board_has_file(bool has_file, GError **error);
