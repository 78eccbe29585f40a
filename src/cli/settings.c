#include "cli/tutor_setup.h"
#include "menus/all_menus.h"

static ExitStatus run(const Invocation *invocation) {
    return setup_run_new(invocation, settings_menu);
}

const Subcommand settings_command = {
    .name = "settings",
    .summary = "Change the notation, colours, pace, coach and house rules.\nThey are kept in "
               "$XDG_CONFIG_HOME/whist/settings.ini.",
    .example = "whist settings",
    .run = run,
};
