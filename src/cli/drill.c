#include "cli/tutor_setup.h"
#include "course/practice_session.h"

enum { OWN_LEVEL = G_MININT };

static int level = OWN_LEVEL;
static gboolean timed;

static ExitStatus run(const Invocation *invocation) {
    const char *wanted = invocation->arguments[0];
    if (level != OWN_LEVEL && (level < 1 || level > MOST_LEVEL)) {
        return cli_misuse(invocation, "--level must be from 1 to %d", MOST_LEVEL);
    }
    if (wanted && drill_kind_named(wanted) == DRILL_KINDS) {
        return cli_fail("there is no drill '%s': see `whist list drills`", wanted);
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    const DrillKind kind = wanted ? drill_kind_named(wanted) : next_drill(&setup->tutor);
    return setup_run(setup, drill_activity(&setup->tutor, kind, MAX(level, 0), timed));
}

static const GOptionEntry options[] = {
    {"level", 0, 0, G_OPTION_ARG_INT, &level, "Start at this level, from 1 to 10, not your own",
     "N"},
    {"timed", 0, 0, G_OPTION_ARG_NONE, &timed,
     "On the full screen, turn each trick down without waiting", NULL},
    {0},
};

const Subcommand drill_command = {
    .name = "drill",
    .arguments = "[KIND]",
    .summary = "Train your card memory; with no kind, the next to work on.",
    .example = "whist drill trumps --timed",
    .most_arguments = 1,
    .options = options,
    .run = run,
};
