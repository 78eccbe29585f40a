/* `export`, `import` and `recover`. */
#include "progress/export_import.h"

#include "cli/file_paths.h"
#include "cli/tutor_setup.h"

static ExitStatus run_export(const Invocation *invocation) {
    const char *path = invocation->arguments[0];
    if (!path) {
        return cli_misuse(invocation, "name the file");
    }
    g_autoptr(Store) store = open_store_copy(invocation);
    g_autoptr(GError) error = NULL;
    if (store && !store_export(store, path, &error)) {
        return cli_fail("cannot export to %s: %s", path, error->message);
    }
    return store ? EXIT_DONE : EXIT_BAD_INPUT;
}

static Store *open_store(const Invocation *invocation) {
    g_autofree char *path = store_path();
    return store_open(path, cli_profile(invocation));
}

static ExitStatus add_file(const Invocation *invocation, bool salvage) {
    const Import import = {invocation->arguments[0], invocation->profile, salvage};
    g_autoptr(Store) store = open_store(invocation);
    g_autoptr(GError) error = NULL;
    int added = 0;
    if (!store_import(store, import, &added, &error)) {
        return cli_fail(
            "cannot import %s: %s%s", import.path, error->message,
            store_error_is_damage(error)
                ? ", or is not a progress file. `whist recover FILE` adds what can be read"
                : "");
    }
    report_trouble(store);
    printf("Results added: %d.\n", added);
    return EXIT_DONE;
}

static ExitStatus run_import(const Invocation *invocation) {
    return invocation->argument_count ? add_file(invocation, false)
                                      : cli_misuse(invocation, "name the file");
}

static ExitStatus run_recover(const Invocation *invocation) {
    if (invocation->argument_count) {
        return add_file(invocation, true);
    }
    g_autoptr(Store) store = open_store(invocation);
    g_autoptr(GError) error = NULL;
    if (!store_check(store, &error)) {
        return cli_fail("cannot check the progress file: %s", error->message);
    }
    printf("The progress file is %ssound.\n", report_trouble(store) ? "now " : "");
    return EXIT_DONE;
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
    .summary = "Add the progress in an exported file to your own.\nWith --profile, the file's one "
               "profile goes into that name.",
    .example = "whist import progress.whist",
    .most_arguments = 1,
    .run = run_import,
};

const Subcommand recover_command = {
    .name = "recover",
    .arguments = "[FILE]",
    .summary =
        "Check your progress file, and save what can be read if it is damaged.\nWith a FILE, "
        "add what can be read of that one to your own.",
    .example = "whist recover",
    .most_arguments = 1,
    .run = run_recover,
};
