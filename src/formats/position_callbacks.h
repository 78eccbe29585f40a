/* Where a reader of positions puts what it finds, in the order of the file. */
#pragma once

#include "formats/position_line.h"

/* PBN allows 255 bytes to a line. */
enum { MOST_EVENT_BYTES = 120, MOST_BOARD_BYTES = 24 };

typedef struct {
    Play play;
    Card turn_up; /* NO_CARD if it is not known */
    Concealment concealment;
    const Step *step; /* that it came from, or NULL; good only during the call */
    const char *path;
    int line;
    char event[MOST_EVENT_BYTES + 1]; /* each is empty if it is not known */
    char board[MOST_BOARD_BYTES + 1];
} FoundPosition;

/* Either may be NULL. Each is made printable, and cut to fit. */
void found_position_label(FoundPosition *found, const char *event, const char *board);

typedef struct {
    void (*position)(void *data, const FoundPosition *found);
    /* Takes over `faults`, which stand in the place of one position, or else concern the file or
     * are warnings. */
    void (*trouble)(void *data, GPtrArray *faults, bool in_place_of_position);
    void *data;
    bool only_ordinary; /* a position with other sides or aims is a fault */

    /* For PBN games that do not say. */
    bool has_trump;
    Suit trump;
    bool has_leader;
    Seat leader;
} PositionSink;

void sink_fault(const PositionSink *sink, const char *path, int line, const char *cause,
                bool in_place_of_position);
