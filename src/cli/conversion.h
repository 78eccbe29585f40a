/* Writing positions out in another format. */
#pragma once

#include "cli/cli.h"
#include "cli/progress_bar.h"
#include "formats/position_sink.h"

typedef enum { FORMAT_LINES, FORMAT_PBN, FORMAT_XML } Format;

typedef struct {
    Format format;
    FILE *out; /* written to as positions arrive; with NULL, all stays in `text` */
    bool shares_terminal;
    GString *text;
    Solver *solver;
    GHashTable *ids; /* how often each has been used */
    ProgressBar bar;
    int count;
    ExitStatus status;
} Conversion;

/* Makes `sink` feed the conversion. */
void conversion_start(Conversion *conversion, Format format, FILE *out, PositionSink *sink);

/* Returns what has not been written, for the caller to free. */
char *conversion_finish(Conversion *conversion);
