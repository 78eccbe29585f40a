/* The table of commands, from which the help, the manual page and the completions are all made. */
#pragma once

#include "cli/subcommand.h"

/* NULL ends the list, which leaves out home_command. */
extern const Subcommand *const subcommands[];

/* What every command takes. Parsing them fills in `given`. */
extern const GOptionEntry common_options[];
extern Invocation given;
