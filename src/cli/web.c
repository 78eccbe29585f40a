#include "cli/file_paths.h"
#include "cli/serving.h"
#include "cli/tutor_setup.h"
#include "menus/all_menus.h"

enum { PUPIL_SECONDS = 60 };

static gboolean for_class;

static ExitStatus run_class(const Invocation *invocation) {
    g_autoptr(Library) library = cli_library_with_files(true);
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *store = store_path();
    g_autofree char *own = own_folder();
    g_autofree char *folder = g_build_filename(own, "class", NULL);
    g_autoptr(GError) error = NULL;
    LiveClass *class = live_class_open((ClassSetup){library, store, folder, cli_profile(invocation),
                                                    PUPIL_SECONDS, cli_seed(invocation)},
                                       &error);
    if (!class) {
        return cli_fail("%s", error->message);
    }
    const ExitStatus status = serve_class(invocation, class);
    live_class_free(class);
    return status;
}

static ExitStatus run(const Invocation *invocation) {
    if (serving.address && !for_class) {
        return cli_misuse(invocation,
                          "--listen needs --class: alone, whist serves only this machine");
    }
    serving.wanted = true;
    return for_class ? run_class(invocation) : setup_run_new(invocation, home_menu);
}

static const GOptionEntry options[] = {
    SERVING_OPTIONS,
    {"class", 0, 0, G_OPTION_ARG_NONE, &for_class,
     "Serve a class on the local network, unencrypted", NULL},
    {"listen", 0, 0, G_OPTION_ARG_FILENAME, (void *)&serving.address,
     "Serve the class on only this address of the machine", "ADDRESS"},
    {0},
};

const Subcommand web_command = {
    .name = "web",
    .arguments = "",
    .summary = "Use the tutor in a browser, alone or with a class.\nIt prints the address to open, "
               "and serves until it is interrupted.",
    .example = "whist web --class",
    .options = options,
    .run = run,
};
