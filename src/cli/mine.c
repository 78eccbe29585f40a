#include "mining/miner.h"
#include "mining/write_mined.h"

#include <errno.h>

#include "cli/file_paths.h"
#include "cli/progress_bar.h"
#include "cli/tutor_setup.h"
#include "mining/find_problem.h"
#include "wording/topic_titles.h"

enum { MOST_COUNT = 25000, MOST_JOBS = 64 };

static int count;
static char *theme_id;
static int cards = G_MININT;
static int jobs;
static char *folder;
static gboolean hidden;

static ExitStatus write_by_theme(const GArray *mined) {
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return cli_fail("cannot make the folder %s: %s", folder, g_strerror(errno));
    }
    ExitStatus status = EXIT_DONE;
    const int end = hidden ? PROBLEM_KINDS : THEMES;
    for (int i = hidden ? PROBLEM_DUMMY : 0; i < end && status == EXIT_DONE; i++) {
        g_autofree char *xml = hidden ? mined_problems_xml(mined, (ProblemTheme)i)
                                      : mined_puzzles_xml(mined, (Theme)i);
        g_autofree char *path =
            g_strdup_printf("%s/%s.xml", folder, (hidden ? problem_themes : themes).topics[i].id);
        status = xml ? cli_write_new_file(path, xml) : EXIT_DONE;
    }
    return status;
}

static ExitStatus read_order(const Invocation *invocation, MiningOrder *order) {
    const Topic *topic = topic_find(hidden ? problem_themes : themes, theme_id);
    const Theme theme = topic && !hidden ? (Theme)(topic - themes.topics) : THEMES;
    const int fewest = hidden  ? FEWEST_PROBLEM_CARDS
                       : topic ? theme_fewest_cards(theme)
                               : FEWEST_MINED_CARDS;
    const int most = hidden ? MOST_PROBLEM_CARDS : MOST_MINED_CARDS;
    if (count < 1 || count > MOST_COUNT) {
        return cli_misuse(invocation, "--count must be given, from 1 to %d", MOST_COUNT);
    }
    if (theme_id && !topic) {
        return cli_misuse(invocation, "there is no theme '%s': see `whist list %s`", theme_id,
                          hidden ? "problem-themes" : "themes");
    }
    if (cards != G_MININT && (cards < fewest || cards > most)) {
        return cli_misuse(invocation, "--cards must be from %d to %d%s", fewest, most,
                          topic ? " for this theme" : "");
    }
    if (jobs < 0 || jobs > MOST_JOBS) {
        return cli_misuse(invocation, "--jobs must be from 1 to %d", MOST_JOBS);
    }
    *order = (MiningOrder){.count = count,
                           .theme = theme,
                           .cards = MAX(cards, 0),
                           .seed = cli_seed(invocation),
                           .threads = jobs ? jobs : MIN((int)g_get_num_processors(), MOST_JOBS),
                           .problem_theme = topic && hidden
                                                ? (ProblemTheme)(topic - problem_themes.topics)
                                                : PROBLEM_ANY};
    return EXIT_DONE;
}

static ExitStatus run(const Invocation *invocation) {
    MiningOrder order = {0};
    const ExitStatus read = read_order(invocation, &order);
    g_autoptr(Library) library = hidden && read == EXIT_DONE ? cli_library() : NULL;
    if (read != EXIT_DONE || (hidden && !library)) {
        return read == EXIT_DONE ? EXIT_BAD_INPUT : read;
    }
    if (library) {
        g_autofree char *shipped = shipped_folder();
        library_add_shipped(library, shipped);
        order.library = library;
    }
    ProgressBar bar = progress_bar_start();
    g_autoptr(GArray) mined = mine_puzzles(order, progress_bar_report, &bar);
    progress_bar_hide(&bar);
    g_autofree char *xml = folder   ? NULL
                           : hidden ? mined_problems_xml(mined, PROBLEM_ANY)
                                    : mined_puzzles_xml(mined, THEMES);
    const ExitStatus status =
        folder ? write_by_theme(mined) : cli_write_new_file("-", xml ? xml : "");
    return (int)mined->len == count
               ? status
               : cli_fail("found only %u different puzzles: ask for fewer, or for more cards",
                          mined->len);
}

static const GOptionEntry options[] = {
    {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many to find", "N"},
    {"hidden", 0, 0, G_OPTION_ARG_NONE, &hidden, "Problems with hidden hands, of each kind in turn",
     NULL},
    {"theme", 0, 0, G_OPTION_ARG_FILENAME, (void *)&theme_id, "Only this theme, not each in turn",
     "T"},
    {"cards", 0, 0, G_OPTION_ARG_INT, &cards, "Cards in each hand, not a mix of 2 to 9", "N"},
    {"into", 0, 0, G_OPTION_ARG_FILENAME, (void *)&folder,
     "Write a new file for each theme or kind in this folder", "FOLDER"},
    {"jobs", 0, 0, G_OPTION_ARG_INT, &jobs, "Threads to use; the result is the same", "N"},
    {0},
};

const Subcommand mine_command = {
    .name = "mine",
    .summary = "Find new puzzles, and print them as XML.",
    .example = "whist mine --count 20 --theme squeeze --cards 5 > squeezes.xml",
    .options = options,
    .run = run,
};
