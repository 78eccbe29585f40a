#include "text/csv.h"

#include <string.h>

#include "text/input_fault.h"

/* An apostrophe keeps a spreadsheet from taking an author's id for a formula. Many split at
 * semicolons too, even between quotes, so a cell may also begin after one. */
static void print_field(FILE *out, const char *text) {
    g_autofree char *safe = text_printable(text);
    const char *quote = strpbrk(safe, ",;\"") ? "\"" : "";
    bool cell_begins = true;
    (void)fprintf(out, "%s", quote);
    for (const char *at = safe; *at; at++) {
        (void)fprintf(out, "%s%c",
                      cell_begins && strchr("=+-@", *at) ? "'"
                      : *at == '"'                       ? "\""
                                                         : "",
                      *at);
        cell_begins = *at == ';' || (cell_begins && (*at == ' ' || (*at == '"' && at > safe)));
    }
    (void)fprintf(out, "%s", quote);
}

void csv_print_row(FILE *out, const char *const *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        print_field(out, fields[i]);
        (void)fputc(i + 1 < count ? ',' : '\n', out);
    }
}
