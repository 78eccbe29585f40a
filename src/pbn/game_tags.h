/* One game's tags, and the position that they describe. */
#pragma once

#include "formats/position_callbacks.h"
#include "pbn/play_section.h"

typedef enum {
    TAG_DEAL,
    TAG_DEALER,
    TAG_DECLARER,
    TAG_CONTRACT,
    TAG_TURN_UP,
    TAG_PLAY,
    TAG_EVENT, /* from here on they only name a game, and do not make one */
    TAG_BOARD,
    TAGS
} Tag;

typedef struct {
    char *values[TAGS]; /* NULL for a tag that is absent */
    int lines[TAGS];
} PbnTags;

/* Gives the sink the position, or why there is none. */
void pbn_game_read(const PbnTags *game, const PbnPlay *play, const char *path,
                   const PositionSink *sink);
