/* Finding lessons, puzzles and sheets in folders, and telling when a file has changed. */
#pragma once

#include <glib.h>

/* Adds the XML files in `folder` and the folders within it to `paths`, in the order of their names.
 * A file that was meant to be among them, and cannot be, gets a fault. */
void find_documents(const char *folder, GPtrArray *paths, GPtrArray *faults);

/* The same for the sheets of rules that lie directly in `folder`. */
void find_sheets(const char *folder, GPtrArray *paths, GPtrArray *faults);

/* Text that differs whenever the file has been written or replaced. The caller frees it. */
char *file_stamp(const char *path);
