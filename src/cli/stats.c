#include "activities/progress_report.h"

#include "cli/tutor_setup.h"
#include "progress/export_import.h"
#include "text/csv.h"

static gboolean csv;

static void print_row(void *data G_GNUC_UNUSED, const char *const fields[HISTORY_COLUMNS]) {
    csv_print_row(stdout, fields, HISTORY_COLUMNS);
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
