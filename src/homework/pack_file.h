/* The files of a course in memory, and the zip archive that carries them to a pupil. */
#pragma once

#include "text/input_fault.h"

#define PACK_ENDING ".whistcourse"

enum { MOST_PACKED_FILES = 200, MOST_COURSE_BYTES = 16 << 20 };

typedef struct {
    char *name;   /* with no folder in it, so that it cannot lead out of one */
    char *origin; /* for messages */
    GBytes *bytes;
} PackedFile;

/* An array of PackedFile. */
GPtrArray *packed_files_new(void);

/* Takes over `bytes`. False if the name is taken, or the course would pass a limit. */
bool packed_files_add(GPtrArray *files, const char *origin, GBytes *bytes, GError **error);

/* The XML files of an archive; NULL if it cannot be used. */
GPtrArray *pack_read(const char *path, GError **error);

/* It takes the place of an earlier pack, but of no other file. */
bool pack_write(const GPtrArray *files, const char *path, GError **error);
