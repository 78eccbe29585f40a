#include "cli/tutor_setup.h"
#include "menus/all_menus.h"

static ExitStatus run(const Invocation *invocation) {
    return setup_run_new(invocation, home_menu);
}

const Subcommand home_command = {
    .name = "",
    .arguments = "[COMMAND]",
    .summary = "A tutor for Whist. With no command, it opens the home screen.",
    .example = "whist learn",
    .run = run,
};
