/* What the commands of the program share. */
#pragma once

#include "activity_base/activity.h"
#include "players/levels.h"
#include "text/render_notation.h"

typedef enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_USAGE } ExitStatus;

#define NO_SEED G_MININT64

/* The options that any command takes, and the words that are left after all options. */
typedef struct {
    const char *command;
    gboolean plain;
    gboolean version;
    char *notation;
    char *profile;
    gint64 seed;      /* NO_SEED if none was given */
    char **arguments; /* never NULL */
    guint argument_count;
} Invocation;

typedef struct {
    const char *name;
    const char *arguments;
    const char *summary;
    const char *example;
    guint most_arguments;
    const GOptionEntry *options;      /* may be NULL */
    const GOptionEntry *more_options; /* shared with other commands; may be NULL */
    ExitStatus (*run)(const Invocation *invocation);
} Subcommand;

extern const Subcommand home_command, learn_command, puzzle_command, drill_command,
    practice_command, stats_command, settings_command, export_command, import_command,
    recover_command, play_command, review_command, analyse_command, list_command, solve_command,
    advise_command, explain_command, check_command, new_command, record_command, convert_command,
    mine_command, odds_command, deal_command, course_command, sheet_command, class_command,
    web_command;

/* Each prints a message on standard error, made safe, and returns the status to exit with. */
G_GNUC_PRINTF(1, 2) ExitStatus cli_fail(const char *format, ...);
G_GNUC_PRINTF(2, 3) ExitStatus cli_misuse(const Invocation *invocation, const char *format, ...);

/* Prints the faults. Returns EXIT_BAD_INPUT if any is an error. */
ExitStatus cli_report(const GPtrArray *faults);

/* The same, each with the line of its file. */
void cli_report_with_sources(const GPtrArray *faults);

/* False once a write to standard output has failed, which is reported once. */
bool cli_flush(void);

/* Never overwrites, and the file appears whole or not at all. The path - is standard output. */
ExitStatus cli_write_new_file(const char *path, const char *text);

/* The same for HTML, which is not written under the name of a PDF. */
ExitStatus cli_write_page(const char *path, const char *html);

/* False if `name` is not a notation. */
bool cli_notation(const char *name, Notation *notation);

/* Leaves `level` as it is if `name` is NULL. False, with a message, if it is not a level. */
bool cli_level(const Invocation *invocation, const char *name, Level *level);

/* The name given with --profile, or else the usual one. */
const char *cli_profile(const Invocation *invocation);

/* The seed that was given, or else a random one. */
uint64_t cli_seed(const Invocation *invocation);

/* A pool for weighing cards. `cancel` may be NULL. */
SolverPool *cli_pool(const Cancel *cancel);
