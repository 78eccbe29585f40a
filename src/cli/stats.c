#include "activities/progress_report.h"

#include <string.h>

#include "cli/tutor_setup.h"
#include "progress/export_import.h"

static gboolean csv;

/* An apostrophe keeps a spreadsheet from taking an author's id for a formula. Many split at
 * semicolons too, even between quotes, so a cell may also begin after one. */
static void print_field(const char *text) {
    g_autofree char *safe = text_printable(text);
    const char *quote = strpbrk(safe, ",;\"") ? "\"" : "";
    bool cell_begins = true;
    printf("%s", quote);
    for (const char *at = safe; *at; at++) {
        printf("%s%c", cell_begins && strchr("=+-@", *at) ? "'" : *at == '"' ? "\"" : "", *at);
        cell_begins = *at == ';' || (cell_begins && (*at == ' ' || (*at == '"' && at > safe)));
    }
    printf("%s", quote);
}

static void print_row(void *data G_GNUC_UNUSED, const char *const fields[HISTORY_COLUMNS]) {
    for (int i = 0; i < HISTORY_COLUMNS; i++) {
        print_field(fields[i]);
        printf(i + 1 < HISTORY_COLUMNS ? "," : "\n");
    }
}

static ExitStatus run(const Invocation *invocation) {
    if (!csv) {
        return setup_run_new(invocation, stats_activity);
    }
    g_autoptr(Store) store = open_store_copy(invocation);
    if (store) {
        print_row(NULL, history_columns);
        store_history(store, print_row, NULL);
    }
    return store ? EXIT_DONE : EXIT_BAD_INPUT;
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
