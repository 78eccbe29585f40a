#include "text/line_reader.h"

#include "text/typed_cards.h"

enum { MOST_BLANKS_KEPT = 80 };

bool text_line_read(FILE *file, TextLine *line) {
    size_t length = 0;
    int blanks = 0;
    line->too_long = line->binary = false;
    int byte = getc(file);
    const bool found = byte != EOF;
    for (; byte != EOF && byte != '\n'; byte = getc(file)) {
        if (byte == '\r') {
            const int next = getc(file);
            (void)ungetc(next == '\n' ? EOF : next, file);
            break;
        }
        blanks = byte == ' ' || byte == '\t' ? MIN(blanks + 1, MOST_BLANKS_KEPT + 1) : 0;
        if (blanks > MOST_BLANKS_KEPT) {
            continue;
        }
        if (byte == '\0') {
            line->binary = true;
        } else if (length == MOST_LINE_BYTES) {
            line->too_long = true;
        } else {
            line->text[length++] = (char)byte;
        }
    }
    line->text[length] = '\0';
    return found;
}

bool text_line_check(const TextLine *line, GError **error) {
    if (line->too_long) {
        return input_fail(error, "the line is longer than %d bytes: put one position on each",
                          MOST_LINE_BYTES);
    }
    return !line->binary ||
           input_fail(error, "the line has NUL bytes, as UTF-16 does: save the file as UTF-8");
}

bool text_line_is_blank(const TextLine *line) {
    g_auto(GStrv) words = typed_words(line->text);
    return !line->binary && (words[0] ? words[0][0] == '#' : !line->too_long);
}
