#include "cli/cli.h"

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
    return faults->len ? EXIT_BAD_INPUT : EXIT_DONE;
}

bool cli_notation(const char *name, Notation *notation) {
    static const char *const names[] = {"symbols", "letters", "words"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0) {
            *notation = (Notation)i;
            return true;
        }
    }
    return false;
}

bool cli_level(const Invocation *invocation, const char *name, Level *level) {
    *level = name ? level_named(name) : *level;
    if (*level == LEVELS) {
        cli_misuse(invocation, "the level must be novice, book or expert");
    }
    return *level != LEVELS;
}

SolverPool *cli_pool(void) {
    enum { MOST_THREADS = 8 };
    return pool_new(MIN((int)g_get_num_processors(), MOST_THREADS), (SolverOptions){0});
}
