#include "cli/subcommand.h"

#include <errno.h>
#include <string.h>

#include "text/line_reader.h"
#include "text/new_file.h"

static void complain(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

static void complain(const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *safe = text_printable(message);
    (void)fprintf(stderr, "whist: %s\n", safe);
}

ExitStatus cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

ExitStatus cli_misuse(const Invocation *invocation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "Try 'whist %s%s--help'.\n", invocation->command,
                  *invocation->command ? " " : "");
    return EXIT_USAGE;
}

ExitStatus cli_report(const GPtrArray *faults) {
    for (guint i = 0; i < faults->len; i++) {
        g_autofree char *text = fault_text(faults->pdata[i]);
        (void)fprintf(stderr, "%s\n", text);
    }
    return faults_have_error(faults) ? EXIT_BAD_INPUT : EXIT_DONE;
}

static void close_if_open(FILE *file) {
    if (file) {
        (void)fclose(file);
    }
}

/* Faults come in the order of their lines, so each file is read once. */
void cli_report_with_sources(const GPtrArray *faults) {
    enum { MOST_LETTERS = 110 };
    FILE *file = NULL;
    TextLine line = {.binary = true};
    int number = 0;
    for (guint i = 0; i < faults->len; i++) {
        const Fault *fault = faults->pdata[i];
        if (i == 0 || strcmp(fault->path, ((const Fault *)faults->pdata[i - 1])->path) != 0) {
            close_if_open(file);
            file =
                g_file_test(fault->path, G_FILE_TEST_IS_REGULAR) ? fopen(fault->path, "rb") : NULL;
            number = 0;
        }
        while (file && number < fault->line && text_line_read(file, &line)) {
            number++;
        }
        g_autofree char *text = fault_text(fault);
        (void)fprintf(stderr, "%s\n", text);
        if (number && number == fault->line && !line.binary) {
            g_autofree char *source = g_strstrip(text_printable(line.text));
            g_autofree char *shown =
                g_utf8_substring(source, 0, MIN(g_utf8_strlen(source, -1), MOST_LETTERS));
            (void)fprintf(stderr, "%6d | %s\n", number, shown);
        }
    }
    close_if_open(file);
}

bool cli_flush(void) {
    static bool failed;
    if (!failed && (fflush(stdout) != 0 || ferror(stdout))) {
        failed = true;
        cli_fail("cannot write the output: %s", g_strerror(errno));
    }
    return !failed;
}

ExitStatus cli_write_new_file(const char *path, const char *text) {
    if (strcmp(path, "-") == 0) {
        (void)fputs(text, stdout);
        return cli_flush() ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    g_autoptr(GError) error = NULL;
    return write_new_file(path, text, &error) ? EXIT_DONE : cli_fail("%s", error->message);
}

ExitStatus cli_write_page(const char *path, const char *html) {
    return g_regex_match_simple("\\.pdf$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)
               ? cli_fail("the page is HTML: end its name in .html, and print that to PDF from a "
                          "browser")
               : cli_write_new_file(path, html);
}

const char *cli_profile(const Invocation *invocation) {
    return invocation->profile ? invocation->profile : "default";
}

bool cli_notation(const char *name, Notation *notation) {
    Preferences preferences = {0};
    const bool known = prefer(&preferences, PREFER_NOTATION, name);
    *notation = notation_for((Notation)preferred(&preferences, PREFER_NOTATION), false);
    return known;
}

bool cli_level(const Invocation *invocation, const char *name, Level *level) {
    *level = name ? level_named(name) : *level;
    if (*level == LEVELS) {
        cli_misuse(invocation, "the level must be novice, book or expert");
    }
    return *level != LEVELS;
}

SolverPool *cli_pool(const Cancel *cancel) {
    enum { MOST_THREADS = 8 };
    return pool_new(MIN((int)g_get_num_processors(), MOST_THREADS),
                    (SolverOptions){.cancel = cancel});
}

uint64_t cli_seed(const Invocation *invocation) {
    return invocation->seed == NO_SEED ? (uint64_t)g_random_int() << 32 | g_random_int()
                                       : (uint64_t)invocation->seed;
}
