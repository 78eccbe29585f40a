#include "mining/miner.h"

#include <errno.h>

#include "cli/progress_bar.h"
#include "cli/subcommand.h"
#include "wording/topic_titles.h"

enum { MOST_COUNT = 25000, MOST_JOBS = 64 };

static int count;
static char *theme_id;
static int cards = G_MININT;
static int jobs;
static char *folder;

static ExitStatus write_by_theme(const GArray *mined) {
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return cli_fail("cannot make the folder %s: %s", folder, g_strerror(errno));
    }
    ExitStatus status = EXIT_DONE;
    for (Theme theme = 0; theme < THEMES && status == EXIT_DONE; theme++) {
        g_autofree char *xml = mined_puzzles_xml(mined, theme);
        g_autofree char *path = g_strdup_printf("%s/%s.xml", folder, themes.topics[theme].id);
        status = xml ? cli_write_new_file(path, xml) : EXIT_DONE;
    }
    return status;
}

static ExitStatus run(const Invocation *invocation) {
    const Topic *topic = topic_find(themes, theme_id);
    const Theme theme = topic ? (Theme)(topic - themes.topics) : THEMES;
    const int fewest = topic ? theme_fewest_cards(theme) : FEWEST_MINED_CARDS;
    if (count < 1 || count > MOST_COUNT) {
        return cli_misuse(invocation, "--count must be given, from 1 to %d", MOST_COUNT);
    }
    if (theme_id && !topic) {
        return cli_misuse(invocation, "there is no theme '%s': see `whist list themes`", theme_id);
    }
    if (cards != G_MININT && (cards < fewest || cards > MOST_MINED_CARDS)) {
        return cli_misuse(invocation, "--cards must be from %d to %d%s", fewest, MOST_MINED_CARDS,
                          topic ? " for this theme" : "");
    }
    if (jobs < 0 || jobs > MOST_JOBS) {
        return cli_misuse(invocation, "--jobs must be from 1 to %d", MOST_JOBS);
    }
    const MiningOrder order = {count, theme, MAX(cards, 0), cli_seed(invocation),
                               jobs ? jobs : MIN((int)g_get_num_processors(), MOST_JOBS)};
    ProgressBar bar = progress_bar_start();
    g_autoptr(GArray) mined = mine_puzzles(order, progress_bar_report, &bar);
    progress_bar_hide(&bar);
    g_autofree char *xml = folder ? NULL : mined_puzzles_xml(mined, THEMES);
    const ExitStatus status =
        folder ? write_by_theme(mined) : cli_write_new_file("-", xml ? xml : "");
    return (int)mined->len == count
               ? status
               : cli_fail("found only %u different puzzles: ask for fewer, or for more cards",
                          mined->len);
}

static const GOptionEntry options[] = {
    {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many to find", "N"},
    {"theme", 0, 0, G_OPTION_ARG_FILENAME, (void *)&theme_id, "Only this theme, not each in turn",
     "T"},
    {"cards", 0, 0, G_OPTION_ARG_INT, &cards, "Cards in each hand, not a mix of 2 to 9", "N"},
    {"into", 0, 0, G_OPTION_ARG_FILENAME, (void *)&folder,
     "Write a new file for each theme in this folder", "FOLDER"},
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
