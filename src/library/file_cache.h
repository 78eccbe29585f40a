/* What was worked out from each of many files, kept in one file until they change. A cache that is
 * missing or damaged is simply empty. */
#pragma once

#include <glib.h>

typedef struct FileCache FileCache;

/* `subject` tells this cache from others in the folder. With a NULL folder nothing is kept. */
FileCache *file_cache_open(const char *folder, const char *subject);

/* Keeps the entries that were asked for since it was opened, and no others. */
void file_cache_close(FileCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileCache, file_cache_close)

typedef GBytes *FileReader(const char *path, void *data);

/* What `read` gave for the file as it is now. NULL is never kept. The caller unrefs the bytes. */
GBytes *file_cache_get(FileCache *cache, const char *path, FileReader *read, void *data);
