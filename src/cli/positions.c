#include "cli/positions.h"

#include <errno.h>
#include <string.h>

#include "cli/sitting.h"
#include "formats/pbn.h"
#include "formats/text_line.h"

static char *trump_text;
static char *lead_text;

const GOptionEntry pbn_options[] = {
    {"trump", 0, 0, G_OPTION_ARG_FILENAME, (void *)&trump_text,
     "Trumps for PBN games that name none", "T"},
    {"lead", 0, 0, G_OPTION_ARG_FILENAME, (void *)&lead_text,
     "The leader for PBN games with no Play or Declarer", "S"},
    {0},
};

bool take_pbn_options(PositionSink *sink, GError **error) {
    sink->has_trump = trump_text;
    sink->has_leader = lead_text;
    return (!trump_text || typed_trump(trump_text, &sink->trump, error)) &&
           (!lead_text || typed_seat(lead_text, &sink->leader, error));
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

static void read_xml(const char *path, FILE *file, int line, const PositionSink *sink) {
    g_autoptr(Library) library = cli_library();
    g_autofree char *blank_lines = g_strnfill((gsize)line - 1, '\n');
    GPtrArray *faults = faults_new();
    g_autoptr(Document) document =
        library ? document_read(library->schema, path, blank_lines, file, faults) : NULL;
    if (!document || faults->len) {
        sink->trouble(sink->data, faults, false);
        return;
    }
    g_ptr_array_unref(faults);
    FOR_EACH_ELEMENT (const Step, step, document->steps) {
        if (step->kind == STEP_PLAY) {
            sink->position(sink->data,
                           &(FoundPosition){step->exercise.opening, step->exercise.setting.turn_up,
                                            step, path, step->line});
        }
    }
}

static void read_pbn(const char *path, FILE *file, int line, const PositionSink *sink) {
    /* Only the pages that are read into are ever given memory. */
    g_autofree char *text = g_malloc(MOST_PBN_BYTES + 1);
    const size_t length = fread(text, 1, MOST_PBN_BYTES + 1, file);
    if (length > MOST_PBN_BYTES) {
        sink_fault(sink, path, line,
                   "the file is too large: the limit for PBN is 256 MB, so split it", false);
    } else if (memchr(text, '\0', length)) {
        sink_fault(sink, path, line,
                   "the file has NUL bytes, as UTF-16 does: save it as UTF-8 or Latin-1", false);
    } else {
        pbn_read(path, text, length, line, sink);
    }
}

static void read_lines(const char *path, FILE *file, int number, const PositionSink *sink) {
    for (TextLine line; text_line_read(file, &line); number++) {
        FoundPosition found = {.path = path, .line = number};
        g_autoptr(GError) error = NULL;
        if (line_is_blank(line.text)) {
            continue;
        }
        if (text_line_check(&line, &error) && position_line_parse(line.text, &found.play, &error)) {
            sink->position(sink->data, &found);
        } else {
            sink_fault(sink, path, number, error->message, true);
        }
    }
}

/* The first mark on the page tells the three formats apart. */
static void read_file(const char *path, FILE *file, const PositionSink *sink) {
    int line = 1;
    int first = getc(file);
    for (; first > 0 && strchr(" \t\r\n\xef\xbb\xbf", first); first = getc(file)) {
        line += first == '\n';
    }
    (void)ungetc(first, file);
    if (first == '<' || has_extension(path, "xml")) {
        read_xml(path, file, line, sink);
    } else if ((first > 0 && strchr("[%{;", first)) ||
               (has_extension(path, "pbn") && first != EOF)) {
        read_pbn(path, file, line, sink);
    } else {
        read_lines(path, file, line, sink);
    }
}

void read_positions(const char *path, const PositionSink *sink) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file) {
        read_file(path, file, sink);
    }
    if (!file || ferror(file)) {
        g_autofree char *cause = g_strdup_printf("cannot read this file: %s", g_strerror(errno));
        sink_fault(sink, path, 0, cause, false);
    }
    if (file && file != stdin) {
        (void)fclose(file);
    }
}

static void keep_first(void *data, const FoundPosition *found) {
    FirstPosition *kept = data;
    if (kept->count++ == 0) {
        kept->first = *found;
        kept->first.step = NULL;
    }
}

static void report(void *data, GPtrArray *faults, bool in_place_of_position G_GNUC_UNUSED) {
    cli_report(faults);
    ((FirstPosition *)data)->faulty = true;
    g_ptr_array_unref(faults);
}

FirstPosition read_first_position(const char *path, PositionSink defaults) {
    FirstPosition kept = {0};
    defaults.position = keep_first;
    defaults.trouble = report;
    defaults.data = &kept;
    read_positions(path, &defaults);
    if (kept.count > 1) {
        cli_fail("%s has %d deals; this is the first", path, kept.count);
    } else if (kept.count == 0 && !kept.faulty) {
        cli_fail("%s has no deal: give a position line or a PBN game", path);
    }
    return kept;
}
