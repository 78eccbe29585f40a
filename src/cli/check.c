#include "author/check_files.h"
#include "cli/progress_bar.h"
#include "cli/tutor_setup.h"
#include "formats/rule_sheet.h"
#include "library/find_files.h"

static gboolean strict;
static gboolean book;

static ExitStatus run(const Invocation *invocation) {
    g_autoptr(Library) library = cli_library_with_files(false);
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) faults = faults_new();
    guint errors = 0;
    guint sheets = 0;
    for (char **path = invocation->arguments; *path; path++) {
        const guint before = paths->len;
        if (is_rule_sheet(*path)) {
            rule_sheet_load(*path, &(WrittenSheet){0}, faults);
            sheets++;
            continue;
        }
        if (g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            find_documents(*path, paths, faults);
        } else {
            g_ptr_array_add(paths, g_strdup(*path));
        }
        if (paths->len == before) {
            cli_fail("the folder %s has no .xml files to check", *path);
            errors++;
        }
    }
    if (invocation->argument_count == 0) {
        g_ptr_array_add(paths, g_strdup("-"));
    }
    ProgressBar bar = progress_bar_start();
    const CheckOptions how = {.by_the_book = book, .progress = progress_bar_report, .data = &bar};
    g_ptr_array_extend_and_steal(faults, check_files(library, paths, how));
    progress_bar_hide(&bar);
    cli_report_with_sources(faults);
    guint warnings = 0;
    for (guint i = 0; i < faults->len; i++) {
        const Fault *fault = faults->pdata[i];
        warnings += fault->warning != NULL;
        errors += fault->warning == NULL;
    }
    printf("Files checked: %u. Errors: %u. Warnings: %u.\n", paths->len + sheets, errors, warnings);
    return errors || (strict && warnings) ? EXIT_BAD_INPUT : EXIT_DONE;
}

static const GOptionEntry options[] = {
    {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Fail on warnings too", NULL},
    {"book", 0, 0, G_OPTION_ARG_NONE, &book, "Warn where the book player would play another card",
     NULL},
    {0},
};

const Subcommand check_command = {
    .name = "check",
    .arguments = "[PATH...]",
    .summary = "Validate lessons and puzzles, and prove their goals and lines.\nFolders are "
               "searched. A sheet of rules is checked if it is named.",
    .example = "whist check --strict my-lesson.xml",
    .most_arguments = G_MAXUINT,
    .options = options,
    .run = run,
};
