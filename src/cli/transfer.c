/* `export` and `import`. */
#include "progress/transfer.h"

#include "cli/sitting.h"

static ExitStatus transfer(const Invocation *invocation, bool importing) {
    const char *path = invocation->arguments[0];
    if (!path) {
        return cli_misuse(invocation, "name the file");
    }
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    if (!sitting) {
        return EXIT_BAD_INPUT;
    }
    int added = 0;
    g_autofree char *cause = importing ? store_import(sitting->tutor.store, path, &added)
                                       : store_export(sitting->tutor.store, path);
    if (cause) {
        return cli_fail("cannot %s %s: %s", importing ? "import" : "export to", path, cause);
    }
    if (importing) {
        printf("Results added: %d.\n", added);
    }
    return EXIT_DONE;
}

static ExitStatus run_export(const Invocation *invocation) {
    return transfer(invocation, false);
}

static ExitStatus run_import(const Invocation *invocation) {
    return transfer(invocation, true);
}

const Subcommand export_command = {
    .name = "export",
    .arguments = "FILE",
    .summary = "Write every profile's progress to a new file.",
    .example = "whist export progress.whist",
    .most_arguments = 1,
    .run = run_export,
};

const Subcommand import_command = {
    .name = "import",
    .arguments = "FILE",
    .summary = "Add the progress in an exported file to your own.",
    .example = "whist import progress.whist",
    .most_arguments = 1,
    .run = run_import,
};
