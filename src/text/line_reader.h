/* Reading input a line at a time, in bounded memory. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "text/input_fault.h"

enum { MOST_LINE_BYTES = 4096 };

typedef struct {
    char text[MOST_LINE_BYTES + 1]; /* without its ending, and with long runs of spaces cut */
    bool too_long;                  /* and so cut short */
    bool binary;                    /* it had NUL bytes, which are left out */
} TextLine;

/* False at the end of the input. */
bool text_line_read(FILE *file, TextLine *line);

/* Fails if the line is too long or is not text. */
bool text_line_check(const TextLine *line, GError **error);

/* It is known to hold nothing but spaces or a comment. */
bool text_line_is_blank(const TextLine *line);
