/* Writing a file that the user has named. */
#pragma once

#include "text/input_fault.h"

/* Never overwrites, and the file appears whole or not at all. */
bool write_new_file(const char *path, const char *text, GError **error);
bool write_new_bytes(const char *path, const char *bytes, size_t length, GError **error);
