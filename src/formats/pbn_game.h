/* One game's tags, and the position that they describe. */
#pragma once

#include "formats/position_sink.h"

typedef enum { TAG_DEAL, TAG_DEALER, TAG_DECLARER, TAG_CONTRACT, TAG_TURN_UP, TAG_PLAY, TAGS } Tag;

typedef struct {
    char *values[TAGS]; /* NULL for a tag that is absent */
    int lines[TAGS];
    GString *play; /* the words of the Play section */
} PbnGame;

/* On failure `found->line` is the line at fault. */
bool pbn_game_position(const PbnGame *game, const PositionSink *defaults, FoundPosition *found,
                       GError **error);
