#include "activities/practice_session.h"
#include "cli/tutor_setup.h"

static ExitStatus run(const Invocation *invocation) {
    return setup_run_new(invocation, practice_activity);
}

const Subcommand practice_command = {
    .name = "practice",
    .summary = "About ten minutes of whatever is due, on fresh cards.",
    .example = "whist practice",
    .run = run,
};
