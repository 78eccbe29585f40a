/* Portable Bridge Notation 2.1, as real files use it. Only the ASCII tags matter here, so names and
 * comments may be in any encoding. */
#pragma once

#include "formats/position_sink.h"

enum { MOST_PBN_BYTES = 256 << 20 };

/* `text` starts at line `line` of `path`. A game that cannot be read is reported, and the rest are
 * read. */
void pbn_read(const char *path, const char *text, size_t length, int line,
              const PositionSink *sink);

/* In export format. The dealer is given as declarer, so that bridge programs can replay the deal.
 */
void pbn_write_header(GString *out);
void pbn_write_game(GString *out, const Play *play, Card turn_up, int board);
