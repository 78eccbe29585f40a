/* refile_puzzles FOLDER RELEASED MINED
 *
 * Files the puzzles in two files of position lines by their themes. A released one that no theme
 * explains goes out of the rotation, so that its id still opens. */
#include <stdio.h>

#include "formats/position_line.h"
#include "mining/duplicates.h"
#include "mining/miner.h"
#include "mining/write_mined.h"
#include "themes/puzzle_difficulty.h"
#include "wording/topic_titles.h"
#include "xml/write_exercise.h"

/* The most particular first: a squeeze may draw trumps on its way, but is no lesson in that. */
static const Theme precedence[THEMES] = {THEME_GRAND_COUP, THEME_SQUEEZE,   THEME_REFUSE_OVERTRUMP,
                                         THEME_PROMOTION,  THEME_THROW_IN,  THEME_CROSS_RUFF,
                                         THEME_HOLD_UP,    THEME_UNBLOCK,   THEME_FORCE,
                                         THEME_FINESSE,    THEME_LONG_SUIT, THEME_DRAW_TRUMPS,
                                         THEME_RUFF,       THEME_DISCARD,   THEME_ENTRY};

static MinedPuzzle filed(Solver *solver, const Play *play) {
    MinedPuzzle puzzle;
    for (int i = 0; i < THEMES; i++) {
        if (is_good_puzzle(solver, play, precedence[i], &puzzle)) {
            return puzzle;
        }
    }
    Solution solution;
    const Goal goal = goal_of_most_tricks(solver, play);
    solution_find(&solution, solver, play, play, goal);
    return (MinedPuzzle){.opening = *play,
                         .goal = goal.tricks,
                         .rating = difficulty_rating(difficulty_of(&solution)),
                         .theme = THEMES};
}

static void save(const char *folder, const char *name, const char *xml) {
    g_autofree char *path = g_strdup_printf("%s/%s.xml", folder, name);
    if (!xml || !g_file_set_contents(path, xml, -1, NULL)) {
        g_error("cannot write %s", path);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        g_printerr("usage: refile_puzzles FOLDER RELEASED MINED\n");
        return 2;
    }
    Solver *solver = solver_new((SolverOptions){0});
    g_autoptr(GHashTable) seen = seen_endings_new();
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(MinedPuzzle));
    g_autoptr(GString) retired = g_string_new(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzles format=\"1\" title=\"Out of "
        "rotation\" optional=\"yes\">\n"
        "  <!-- No one theme explains these. They are kept so that their ids still open. -->\n");
    for (int file = 2; file < argc; file++) {
        g_autofree char *text = NULL;
        if (!g_file_get_contents(argv[file], &text, NULL, NULL)) {
            g_error("cannot read %s", argv[file]);
        }
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        Play play;
        for (char **line = lines; *line; line++) {
            if (position_line_parse(*line, &play, NULL) && seen_endings_add(seen, &play)) {
                const MinedPuzzle puzzle = filed(solver, &play);
                g_array_append_val(puzzles, puzzle);
                if (puzzle.theme == THEMES && file == 2) {
                    write_mined_puzzle(retired, &puzzle);
                }
            }
        }
    }
    for (Theme theme = 0; theme < THEMES; theme++) {
        g_autofree char *xml = mined_puzzles_xml(puzzles, theme);
        save(argv[1], themes.topics[theme].id, xml);
    }
    write_puzzles_end(retired);
    save(argv[1], "withdrawn", retired->str);
    solver_free(solver);
    return 0;
}
