/* Rows of CSV that a spreadsheet takes as text. */
#pragma once

#include <stdio.h>

void csv_print_row(FILE *out, const char *const *fields, size_t count);
