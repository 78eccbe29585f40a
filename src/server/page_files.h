/* The files of the page. They are read once, at the start, so no request ever names a file. */
#pragma once

#include <glib.h>

typedef struct {
    const char *type;
    char *text;
} PageFile;

/* Of PageFile, by "/" and its name. NULL if the page is not in `data_folder`. */
GHashTable *page_files_load(const char *data_folder);
