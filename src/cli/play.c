#include "cli/sitting.h"
#include "tutor/game.h"

static gboolean two;
static char *counting;
static int to = SHORT_GAME;
static gboolean honours;
static gboolean rubber;
static char *level;
static gboolean no_coach;
static gboolean memory;
static gboolean afresh;

static const char *fault_in_options(void) {
    if (counting && g_strcmp0(counting, "last") != 0 && g_strcmp0(counting, "all") != 0) {
        return "--count must be last or all";
    }
    if (!two) {
        return counting                   ? "--count is for the two-handed game: add --two"
               : score_is_game_length(to) ? NULL
                                          : "--to must be 5, 7, 9 or 10";
    }
    if (honours || rubber) {
        return "the two-handed game has no honours or rubbers";
    }
    return to == 5 || to == 10 || to == 15 ? NULL : "with --two, --to must be 5, 10 or 15";
}

static ExitStatus run(const Invocation *invocation) {
    Company company = {LEVEL_EXPERT, !no_coach, memory};
    if (!cli_level(invocation, level, &company.level)) {
        return EXIT_USAGE;
    }
    if (fault_in_options()) {
        return cli_misuse(invocation, "%s", fault_in_options());
    }
    const GameRules rules = {two,
                             g_strcmp0(counting, "all") == 0 ? COUNT_ALL_TRICKS : COUNT_LAST_TRICKS,
                             {to, honours},
                             rubber};
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    return sitting ? sitting_run(sitting, game_activity(&sitting->tutor, rules, company, afresh))
                   : EXIT_BAD_INPUT;
}

static const GOptionEntry options[] = {
    {"two", 0, 0, G_OPTION_ARG_NONE, &two, "Two-handed Whist, with a stock", NULL},
    {"count", 0, 0, G_OPTION_ARG_FILENAME, (void *)&counting, "With --two, the tricks that count",
     "last|all"},
    {"to", 0, 0, G_OPTION_ARG_INT, &to, "Game is 5, 7, 9 or 10; with --two, 5, 10 or 15", "N"},
    {"honours", 0, 0, G_OPTION_ARG_NONE, &honours, "Count honours", NULL},
    {"rubber", 0, 0, G_OPTION_ARG_NONE, &rubber, "The best of three games", NULL},
    {"level", 0, 0, G_OPTION_ARG_FILENAME, (void *)&level, "novice, book or expert (the default)",
     "L"},
    {"no-coach", 0, 0, G_OPTION_ARG_NONE, &no_coach, "No comment on your cards", NULL},
    {"memory", 0, 0, G_OPTION_ARG_NONE, &memory, "Stop now and then for a memory question", NULL},
    {"new", 0, 0, G_OPTION_ARG_NONE, &afresh, "Give up the game left under these rules", NULL},
    {0},
};

const Subcommand play_command = {
    .name = "play",
    .summary =
        "Play a game against the computer.\nOne that was left under the same rules is resumed.",
    .example = "whist play --honours --rubber --level book",
    .options = options,
    .run = run,
};
