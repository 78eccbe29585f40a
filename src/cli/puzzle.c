#include "activities/puzzle_series.h"
#include "cli/file_paths.h"
#include "cli/position_input.h"
#include "cli/tutor_setup.h"
#include "games/all_games.h"
#include "steps/puzzle_picker.h"

static char *theme;
static gboolean daily;
static gboolean streak;
static gboolean retry;
static gboolean own;
static gboolean hidden;
static char *game;

static ExitStatus run_file(TutorSetup *setup, const char *path) {
    PositionSink sink = {0};
    g_autoptr(GError) error = NULL;
    if (!take_pbn_options(&sink, &error)) {
        return cli_misuse(setup->invocation, "%s", error->message);
    }
    g_autofree char *schema = schema_path();
    g_autoptr(DealQueue) deals = deal_queue_open(path, schema, sink);
    Document *document = deal_queue_take_document(deals);
    if (document) {
        return setup_run_document(setup, document);
    }
    const bool has_deals = deal_queue_fill(deals);
    g_autoptr(GPtrArray) faults = deal_queue_take_faults(deals);
    cli_report(faults);
    if (has_deals) {
        setup_run(setup, puzzles_from_deals(&setup->tutor, deals));
    } else if (faults->len == 0) {
        return cli_fail("there is no deal in %s", path);
    }
    return deal_queue_had_error(deals) ? EXIT_BAD_INPUT : EXIT_DONE;
}

static Activity *chosen_way(const Tutor *tutor) {
    return game     ? puzzles_with_contracts(tutor)
           : own    ? puzzles_from_games(tutor)
           : daily  ? daily_puzzle(tutor, theme)
           : streak ? puzzle_streak(tutor, theme)
           : retry  ? puzzles_to_retry(tutor, theme)
                    : puzzles_by_rating(tutor, theme);
}

static ExitStatus run(const Invocation *invocation) {
    const char *wanted = invocation->arguments[0];
    if (game && (!game_named(game) || game_named(game)->game != game_with_calls() || wanted ||
                 theme || hidden || daily || streak || retry || own)) {
        return cli_misuse(invocation,
                          "only --game %s has puzzles of its own, and it takes no other choice",
                          game_with_calls()->id);
    }
    if (hidden && (wanted || own || (theme && !topic_find(problem_themes, theme)))) {
        return cli_misuse(invocation,
                          "--hidden chooses among the problems: it takes no puzzle, and "
                          "only a theme from `whist list problem-themes`");
    }
    theme = hidden && !theme ? g_strdup(problem_themes.topics[PROBLEM_ANY].id) : theme;
    if (wanted && theme) {
        return cli_misuse(invocation, "give a theme or a puzzle, not both");
    }
    if ((wanted != NULL) + daily + streak + retry + own > 1 || (own && theme)) {
        return cli_misuse(invocation, "choose one of a puzzle, --daily, --streak, --retry and "
                                      "--own; --theme goes with the middle three");
    }
    if (watch_wanted) {
        return watch_file(invocation);
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    const Tutor *tutor = &setup->tutor;
    if (!wanted) {
        return !theme || count_with_theme(tutor->library, theme)
                   ? setup_run(setup, chosen_way(tutor))
                   : cli_fail("no puzzle has the theme '%s': see `whist list themes`", theme);
    }
    const PuzzleEntry *puzzle = puzzle_index_find(tutor->library->index, wanted);
    if (puzzle) {
        return setup_run(setup, puzzles_listed(tutor, puzzle, 1, 0));
    }
    return looks_like_file(wanted)
               ? run_file(setup, wanted)
               : cli_fail("there is no puzzle or file '%s': see `whist list puzzles`", wanted);
}

static const GOptionEntry options[] = {
    {"theme", 0, 0, G_OPTION_ARG_FILENAME, (void *)&theme, "Only puzzles with this theme", "T"},
    {"hidden", 0, 0, G_OPTION_ARG_NONE, &hidden, "Problems with hidden hands", NULL},
    {"game", 0, 0, G_OPTION_ARG_FILENAME, (void *)&game,
     "The puzzles of a game with calls, misères among them", "GAME"},
    {"daily", 0, 0, G_OPTION_ARG_NONE, &daily, "Today's puzzle", NULL},
    {"streak", 0, 0, G_OPTION_ARG_NONE, &streak, "Harder and harder, until the first slip", NULL},
    {"retry", 0, 0, G_OPTION_ARG_NONE, &retry, "Those that you have not solved unaided", NULL},
    {"own", 0, 0, G_OPTION_ARG_NONE, &own, "Endings from your own games", NULL},
    WATCH_OPTION,
    WEB_OPTIONS,
    {0},
};

const Subcommand puzzle_command = {
    .name = "puzzle",
    .arguments = "[ID|FILE]",
    .summary = "Solve puzzles: one, a file of them, or those near your rating.",
    .example = "whist puzzle --theme throw-in",
    .most_arguments = 1,
    .options = options,
    .more_options = PBN_OPTIONS,
    .run = run,
};
