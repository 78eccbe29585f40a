#include "cli/sitting.h"
#include "tutor/puzzles.h"

static char *theme;

static ExitStatus run(const Invocation *invocation) {
    const char *wanted = invocation->arguments[0];
    if (wanted && theme) {
        return cli_misuse(invocation, "give a theme or a puzzle, not both");
    }
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    if (!sitting) {
        return EXIT_BAD_INPUT;
    }
    const Tutor *tutor = &sitting->tutor;
    if (!wanted) {
        g_autoptr(GArray) puzzles = puzzles_to_solve(tutor, theme);
        return puzzles->len == 0
                   ? cli_fail("no puzzle has the theme '%s': see `whist list themes`",
                              theme ? theme : "")
                   : sitting_run(sitting,
                                 puzzles_activity(tutor, &g_array_index(puzzles, PuzzleEntry, 0),
                                                  puzzles->len, 0));
    }
    const PuzzleEntry *puzzle = library_puzzle(tutor->library, wanted);
    if (puzzle) {
        return sitting_run(sitting, puzzles_activity(tutor, puzzle, 1, 0));
    }
    return looks_like_file(wanted)
               ? sitting_run_file(sitting, wanted)
               : cli_fail("there is no puzzle or file '%s': see `whist list puzzles`", wanted);
}

static const GOptionEntry options[] = {
    {"theme", 0, 0, G_OPTION_ARG_FILENAME, (void *)&theme, "Only puzzles with this theme", "T"},
    {0},
};

const Subcommand puzzle_command = {
    .name = "puzzle",
    .arguments = "[ID|FILE]",
    .summary = "Solve puzzles: one, a file of them, or those still unsolved.",
    .example = "whist puzzle --theme throw-in",
    .most_arguments = 1,
    .options = options,
    .run = run,
};
