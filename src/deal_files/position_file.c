#include "deal_files/position_file.h"

#include <errno.h>
#include <string.h>

#include "deal_files/puzzle_from_deal.h"
#include "pbn/pbn.h"
#include "text/line_reader.h"
#include "xml/read_document.h"

struct PositionFile {
    const char *path;
    PositionSink sink;
    FILE *stream; /* NULL once it has been read to its end */
    int line;
    bool has_had_text;
    char *pbn_text;
    PbnReader *pbn;
    Document *document;
    guint step;
};

static void fail(PositionFile *file, int line, const char *cause) {
    sink_fault(&file->sink, file->path, line, cause, false);
}

static void fail_to_read(PositionFile *file) {
    g_autofree char *cause = g_strdup_printf("cannot read this file: %s", g_strerror(errno));
    fail(file, 0, cause);
}

static void close_stream(PositionFile *file) {
    if (file->stream && file->stream != stdin) {
        (void)fclose(file->stream);
    }
    file->stream = NULL;
}

static void start_xml(PositionFile *file, const char *schema_path, const GString *start) {
    g_autoptr(Schema) schema = schema_load(schema_path);
    if (!schema) {
        fail(file, 0, "the schema that it needs is missing: build or install whist again");
        return;
    }
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) document = document_read(schema, file->path, start, file->stream, faults);
    if (faults->len) {
        file->sink.trouble(file->sink.data, g_steal_pointer(&faults), false);
    } else {
        file->document = g_steal_pointer(&document);
    }
}

static void start_pbn(PositionFile *file) {
    /* Only the pages that are read into are ever given memory. */
    char *text = file->pbn_text = g_malloc(MOST_PBN_BYTES + 1);
    const size_t length = fread(text, 1, MOST_PBN_BYTES + 1, file->stream);
    const char *foreign = foreign_format(text, length);
    if (ferror(file->stream)) {
        fail_to_read(file);
    } else if (foreign) {
        fail(file, file->line, foreign);
    } else if (length > MOST_PBN_BYTES) {
        fail(file, file->line, "the file is too large: the limit for PBN is 256 MB, so split it");
    } else if (memchr(text, '\0', length)) {
        fail(file, file->line,
             "the file has NUL bytes, as UTF-16 does: save it as UTF-8 or Latin-1");
    } else {
        file->pbn = pbn_reader_new(file->path, text, length, file->line, &file->sink);
    }
}

/* Takes the blanks and any byte-order mark into `start`, and returns the byte after them. */
static int find_first_mark(PositionFile *file, GString *start) {
    int byte = getc(file->stream);
    const bool wide = byte == 0xff || byte == 0xfe;
    for (; byte >= !wide && strchr(" \t\r\n\xef\xbb\xbf\xff\xfe", byte);
         byte = getc(file->stream)) {
        file->line += byte == '\n';
        if (start->len <= MOST_XML_BYTES) {
            g_string_append_c(start, (char)byte);
        }
    }
    return ungetc(byte, file->stream);
}

PositionFile *position_file_open(const char *path, const char *schema_path,
                                 const PositionSink *sink) {
    PositionFile *file = g_new(PositionFile, 1);
    *file = (PositionFile){.path = path,
                           .sink = *sink,
                           .stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb"),
                           .line = 1};
    if (!file->stream) {
        fail_to_read(file);
        return file;
    }
    g_autoptr(GString) start = g_string_new(NULL);
    const FileKind kind = file_kind(find_first_mark(file, start), path);
    if (kind == FILE_XML) {
        start_xml(file, schema_path, start);
    } else if (kind == FILE_PBN) {
        start_pbn(file);
    }
    if (kind != FILE_LINES) {
        close_stream(file);
    }
    return file;
}

void position_file_close(PositionFile *file) {
    close_stream(file);
    g_clear_pointer(&file->pbn, pbn_reader_free);
    g_clear_pointer(&file->document, document_free);
    g_free(file->pbn_text);
    g_free(file);
}

Document *position_file_take_document(PositionFile *file) {
    return g_steal_pointer(&file->document);
}

static void hand_over(const PositionFile *file, const FoundPosition *found) {
    if (file->sink.only_ordinary && !play_is_ordinary(&found->play)) {
        sink_fault(&file->sink, file->path, found->line, ONLY_FOR_WHIST, true);
    } else {
        file->sink.position(file->sink.data, found);
    }
}

static void read_line(PositionFile *file) {
    TextLine line;
    FoundPosition found = {.path = file->path, .line = file->line++};
    if (!text_line_read(file->stream, &line)) {
        if (ferror(file->stream)) {
            fail_to_read(file);
        }
        close_stream(file);
        return;
    }
    if (text_line_is_blank(&line)) {
        return;
    }
    const bool first = !file->has_had_text;
    file->has_had_text = true;
    g_autoptr(GError) error = NULL;
    PositionTerms terms;
    if (text_line_check(&line, &error) &&
        position_line_read(line.text, &found.play, &terms, &error) &&
        concealment_check(&terms.concealment, &found.play, play_turn(&found.play), &error)) {
        found.turn_up = terms.turn_up;
        found.concealment = terms.concealment;
        hand_over(file, &found);
        return;
    }
    const char *foreign = first ? foreign_format(line.text, strlen(line.text)) : NULL;
    sink_fault(&file->sink, file->path, found.line, foreign ? foreign : error->message, true);
    if (foreign) {
        close_stream(file);
    }
}

static void read_step(PositionFile *file) {
    const Step *step = &g_array_index(file->document->steps, Step, file->step++);
    if (step->kind != STEP_PLAY) {
        return;
    }
    FoundPosition found = {.play = step->exercise.opening.play,
                           .turn_up = step->exercise.opening.known.turn_up,
                           .concealment = step->exercise.concealment,
                           .step = step,
                           .path = file->path,
                           .line = step->line};
    if (g_str_has_prefix(step->title, BOARD_TITLE)) {
        const char *number = step->title + strlen(BOARD_TITLE);
        if (g_ascii_isdigit(*number) && !strchr(number, ' ')) {
            found_position_label(&found, step->exercise.source, number);
        }
    }
    hand_over(file, &found);
}

bool position_file_read_more(PositionFile *file) {
    if (file->stream) {
        read_line(file);
        return true;
    }
    if (file->document && file->step < file->document->steps->len) {
        read_step(file);
        return true;
    }
    return file->pbn && pbn_read_more(file->pbn);
}
