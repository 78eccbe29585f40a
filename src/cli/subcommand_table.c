#include "cli/subcommand_table.h"

const Subcommand *const subcommands[] = {
    &learn_command,    &puzzle_command,  &drill_command,   &practice_command,
    &play_command,     &review_command,  &analyse_command, &stats_command,
    &settings_command, &list_command,    &solve_command,   &advise_command,
    &explain_command,  &odds_command,    &check_command,   &new_command,
    &record_command,   &convert_command, &mine_command,    &deal_command,
    &sheet_command,    &course_command,  &class_command,   &export_command,
    &import_command,   &recover_command, &web_command,     NULL,
};

Invocation given = {.command = "", .seed = NO_SEED};

/* Read as bytes, so that a name with accents means the same in every locale. */
const GOptionEntry common_options[] = {
    {"plain", 0, 0, G_OPTION_ARG_NONE, &given.plain, "Use lines of text, not the full screen",
     NULL},
    {"notation", 0, 0, G_OPTION_ARG_FILENAME, (void *)&given.notation,
     "Write cards as symbols, letters or words", "STYLE"},
    {"profile", 0, 0, G_OPTION_ARG_FILENAME, (void *)&given.profile,
     "Keep progress under this name", "NAME"},
    {"seed", 0, 0, G_OPTION_ARG_INT64, &given.seed, "Make chance repeatable", "N"},
    {"version", 0, 0, G_OPTION_ARG_NONE, &given.version, "Print the version", NULL},
    {0},
};
