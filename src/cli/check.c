#include "author/prove.h"
#include "cli/sitting.h"

static ExitStatus run(const Invocation *invocation) {
    g_autoptr(Library) library = cli_library();
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (char **path = invocation->arguments; *path; path++) {
        const guint before = paths->len;
        if (g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            find_documents(*path, paths);
        } else {
            g_ptr_array_add(paths, g_strdup(*path));
        }
        if (paths->len == before) {
            faults_add(faults, *path, 0, "this folder has no .xml files to check");
        }
    }
    if (invocation->argument_count == 0) {
        g_ptr_array_add(paths, g_strdup("-"));
    }
    Solver *solver = solver_new((SolverOptions){0});
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Document) document = document_load(library->schema, paths->pdata[i], faults);
        if (document) {
            prove_document(solver, library->glossary, document, faults);
        }
    }
    solver_free(solver);
    const ExitStatus status = cli_report(faults);
    printf("Files checked: %u. Errors: %u.\n", paths->len, faults->len);
    return status;
}

const Subcommand check_command = {
    .name = "check",
    .arguments = "[PATH...]",
    .summary =
        "Validate lessons and puzzles, and prove their goals and lines.\nFolders are searched.",
    .example = "whist check my-lesson.xml",
    .most_arguments = G_MAXUINT,
    .run = run,
};
