#include "cli/positions.h"

#include <errno.h>
#include <string.h>

#include "cli/sitting.h"
#include "formats/text_line.h"

static bool starts_xml(const char *line) {
    g_auto(GStrv) words = typed_words(line);
    return words[0] && words[0][0] == '<';
}

/* `first` was line `number`, and those before it were blank. */
static void read_xml(const char *name, FILE *file, const TextLine *first, int number,
                     const PositionSink *sink) {
    g_autoptr(Library) library = cli_library();
    g_autoptr(GString) start = g_string_new(NULL);
    for (int line = 1; line < number; line++) {
        g_string_append_c(start, '\n');
    }
    g_string_append_printf(start, "%s\n", first->text);
    GPtrArray *faults = faults_new();
    g_autoptr(Document) document = NULL;
    if (library) {
        const bool rewound = fseek(file, 0, SEEK_SET) == 0;
        document = document_read(library->schema, name, rewound ? "" : start->str, file, faults);
    }
    if (!document) {
        sink->bad_file(sink->data, faults);
        return;
    }
    g_ptr_array_unref(faults);
    FOR_EACH_ELEMENT (const Step, step, document->steps) {
        if (step->kind == STEP_PLAY) {
            sink->position(sink->data, &step->exercise.opening);
        }
    }
}

static void read_line(const char *name, const TextLine *line, int number,
                      const PositionSink *sink) {
    g_autoptr(GError) error = NULL;
    Play play;
    if (text_line_check(line, &error) && position_line_parse(line->text, &play, &error)) {
        sink->position(sink->data, &play);
        return;
    }
    GPtrArray *faults = faults_new();
    faults_add(faults, name, number, "%s", error->message);
    sink->bad_position(sink->data, faults);
}

static void read_file(const char *name, FILE *file, const PositionSink *sink) {
    TextLine line;
    bool begun = false;
    for (int number = 1; text_line_read(file, &line); number++) {
        if (line_is_blank(line.text)) {
            continue;
        }
        if (!begun && (starts_xml(line.text) || (line.binary && strchr(line.text, '<')))) {
            read_xml(name, file, &line, number, sink);
            return;
        }
        begun = true;
        read_line(name, &line, number, sink);
    }
}

void read_positions(const char *path, const PositionSink *sink) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file) {
        read_file(path, file, sink);
    }
    if (!file || ferror(file)) {
        GPtrArray *faults = faults_new();
        faults_add(faults, path, 0, "cannot read this file: %s", g_strerror(errno));
        sink->bad_file(sink->data, faults);
    }
    if (file && file != stdin) {
        (void)fclose(file);
    }
}
