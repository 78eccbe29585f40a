/* Reading input a line at a time, in bounded memory. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "formats/fault.h"

enum { MOST_LINE_BYTES = 4096 };

typedef struct {
    char text[MOST_LINE_BYTES + 1]; /* without its ending */
    bool too_long;                  /* and so cut short */
    bool binary;                    /* it had NUL bytes, which are left out */
} TextLine;

/* False at the end of the input. */
bool text_line_read(FILE *file, TextLine *line);

/* Fails if the line is too long or is not text. */
bool text_line_check(const TextLine *line, GError **error);
