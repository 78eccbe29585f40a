#include "formats/file_kind.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

FileKind file_kind(int first_mark, const char *path) {
    if (first_mark == '<' || has_extension(path, "xml")) {
        return FILE_XML;
    }
    return first_mark > 0 && (strchr("[%{;", first_mark) || has_extension(path, "pbn"))
               ? FILE_PBN
               : FILE_LINES;
}

static bool begins_with(const char *pattern, const char *bytes, size_t length) {
    enum { BYTES_LOOKED_AT = 4096 };
    g_autofree char *start = g_strndup(bytes, MIN(length, BYTES_LOOKED_AT));
    g_autofree char *anchored = g_strconcat("^(\\xef\\xbb\\xbf)?\\s*(", pattern, ")", NULL);
    return g_regex_match_simple(anchored, start, G_REGEX_RAW, 0);
}

const char *foreign_format(const char *bytes, size_t length) {
    static const char *const formats[][2] = {
        {"[a-z]{2}\\|", "this is a LIN file, from Bridge Base Online: export the deals as PBN"},
        {"\\{\\\\rtf", "this is rich text (RTF), from a word processor: save it as plain text"},
        {"PK\\x03\\x04|\\xd0\\xcf\\x11\\xe0",
         "this is an office document or a zip archive: save it as plain text, or unpack it"},
        {"%PDF", "this is a PDF: give the plain text file that it was made from"},
        {"\\x1f\\x8b", "this file is compressed: unpack it first"},
        {"SQLite format 3", "this is a database: if it is progress, give it to `whist import`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (begins_with(formats[i][0], bytes, length)) {
            return formats[i][1];
        }
    }
    return NULL;
}

const char *other_than_xml(const char *bytes, size_t length) {
    const char *foreign = foreign_format(bytes, length);
    if (foreign) {
        return foreign;
    }
    if (begins_with("%|(\\{[^}]*\\}\\s*|;.*\\s*)*\\[\\s*\\w+\\s*\"", bytes, length)) {
        return "this is a PBN file of deals, not a lesson or puzzles in XML: play them with `whist "
               "puzzle FILE`, or make puzzles with `whist convert --to xml FILE`";
    }
    return begins_with("(#.*\\s*)*(?i)[nesw]:", bytes, length)
               ? "these are position lines, not a lesson or puzzles in XML: play them with `whist "
                 "puzzle FILE`, or make puzzles with `whist convert --to xml FILE`"
               : NULL;
}
