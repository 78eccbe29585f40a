/* A sheet of rules, as a text file: `Rules: TITLE`, and then a line for each deal, such as
 * `hearts, lowest card wins`. */
#pragma once

#include <glib.h>

#include "games/series.h"

enum { MOST_SHEET_TITLE = 80 };

typedef struct {
    RuleSheet sheet;
    char title[4 * MOST_SHEET_TITLE + 1]; /* empty if it has none */
} WrittenSheet;

/* By its ending, or by its first line if it is a regular file. */
bool is_rule_sheet(const char *path);

/* False if it adds any faults. */
bool rule_sheet_load(const char *path, WrittenSheet *written, GPtrArray *faults);
