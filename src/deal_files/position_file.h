/* The positions in a file of position lines, PBN or XML, read no further than they are wanted. */
#pragma once

#include "formats/file_kind.h"
#include "formats/position_callbacks.h"

typedef struct PositionFile PositionFile;

/* The path - is standard input. The schema is loaded only for XML. The sink is copied. */
PositionFile *position_file_open(const char *path, const char *schema_path,
                                 const PositionSink *sink);
void position_file_close(PositionFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionFile, position_file_close)

/* Reads on a little, which may give the sink a position or a fault. False at the end. */
bool position_file_read_more(PositionFile *file);

/* The whole lesson or puzzles, in place of their positions. NULL unless the file is sound XML. */
Document *position_file_take_document(PositionFile *file);
