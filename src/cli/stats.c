#include "tutor/stats.h"

#include <string.h>

#include "cli/sitting.h"
#include "progress/transfer.h"

static gboolean csv;

/* An apostrophe keeps a spreadsheet from taking an author's id for a formula. */
static void print_row(void *data G_GNUC_UNUSED, const char *const fields[HISTORY_COLUMNS]) {
    for (int i = 0; i < HISTORY_COLUMNS; i++) {
        g_autofree char *safe = text_printable(fields[i]);
        g_autoptr(GString) field = g_string_new(*safe && strchr("=+-@", *safe) ? "'" : "");
        g_string_replace(g_string_append(field, safe), "\"", "\"\"", 0);
        const char *quote = strpbrk(safe, ",\"") ? "\"" : "";
        printf("%s%s%s%s", quote, field->str, quote, i + 1 < HISTORY_COLUMNS ? "," : "\n");
    }
}

static ExitStatus run(const Invocation *invocation) {
    if (!csv) {
        return sitting_run_new(invocation, stats_activity);
    }
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    if (sitting) {
        print_row(NULL, history_columns);
        store_history(sitting->tutor.store, print_row, NULL);
    }
    return sitting ? EXIT_DONE : EXIT_BAD_INPUT;
}

static const GOptionEntry options[] = {
    {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, "Print the whole history as CSV", NULL},
    {0},
};

const Subcommand stats_command = {
    .name = "stats",
    .summary = "Show your progress, and what to work on next.",
    .example = "whist stats --csv > history.csv",
    .options = options,
    .run = run,
};
