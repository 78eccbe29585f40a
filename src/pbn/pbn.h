/* Portable Bridge Notation 2.1, as real files use it. Only the ASCII tags matter here, so names and
 * comments may be in any encoding. */
#pragma once

#include "formats/position_callbacks.h"

enum { MOST_PBN_BYTES = 256 << 20 };

typedef struct PbnReader PbnReader;

/* `text` starts at line `line` of `path`. A game that cannot be read is reported and skipped. */
PbnReader *pbn_reader_new(const char *path, const char *text, size_t length, int line,
                          const PositionSink *sink);
void pbn_reader_free(PbnReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbnReader, pbn_reader_free)

/* Reads one more line. False once the text has ended. */
bool pbn_read_more(PbnReader *reader);

/* In export format, with the dealer as declarer. `number` is for a board that has none. */
void pbn_write_header(GString *out);
void pbn_write_game(GString *out, const FoundPosition *found, int number);
