/* Writing a file that the user has named. */
#pragma once

#include "text/input_fault.h"

/* Never overwrites, and the file appears whole or not at all. */
bool write_new_file(const char *path, const char *text, GError **error);
