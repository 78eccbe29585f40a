#include "cli/sitting.h"
#include "tutor/menus.h"

static ExitStatus run(const Invocation *invocation) {
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    return sitting ? sitting_run(sitting, home_menu(&sitting->tutor)) : EXIT_BAD_INPUT;
}

const Subcommand home_command = {
    .name = "",
    .arguments = "[COMMAND]",
    .summary = "A tutor for Whist. With no command, it opens the home screen.",
    .example = "whist learn",
    .run = run,
};
