#include "mining/write_mined.h"

#include "wording/topic_titles.h"
#include "xml/write_exercise.h"

static gint easiest_first(gconstpointer a, gconstpointer b) {
    return ((const MinedPuzzle *)a)->rating - ((const MinedPuzzle *)b)->rating;
}

static char *line_of(const MinedPuzzle *problem) {
    GString *line = g_string_new("      <expect card=\"");
    for (int i = 0; i < problem->accepted.count; i++) {
        g_string_append_printf(line, "%s%s", i ? " " : "",
                               card_code(problem->accepted.cards[i]).text);
    }
    g_string_append_printf(line, "\" principle=\"%s\" exact=\"yes\"/>\n%s", problem->problem_theme,
                           problem->opening.trick.count < SEATS - 1 ? "      <free tricks=\"1\"/>\n"
                                                                    : "");
    return g_string_free(line, FALSE);
}

/* The miner has weighed each accepted card as `check` would, so that is waived. */
static void write_mined_problem(GString *out, const MinedPuzzle *problem) {
    const Play *play = &problem->opening;
    const bool has_goal = problem->kind != PROBLEM_ONE_CARD;
    g_autofree char *id = position_id(play);
    g_autofree char *line = has_goal ? NULL : line_of(problem);
    g_autofree char *names =
        g_strjoin(" ", problem->problem_theme, problem_themes.topics[problem->kind].id, NULL);
    g_autofree char *title =
        has_goal ? g_strdup_printf(problem->kind == PROBLEM_DUMMY ? "Make sure of %d of %d"
                                                                  : "Count, and take %d of %d",
                                   problem->goal, play_tricks_left(play))
                 : g_strdup_printf("One card, at trick %d", play_tricks_done(play) + 1);
    id[0] = 'h';
    write_exercise(out,
                   (ExerciseHead){.element = "puzzle",
                                  .id = id,
                                  .title = title,
                                  .turn_up = problem->turn_up,
                                  .goal = has_goal ? problem->goal : -1,
                                  .concealment = &problem->concealment,
                                  .allow = has_goal ? NULL : "worse-card",
                                  .themes = names,
                                  .rating = problem->rating},
                   play, line);
}

void write_mined_puzzle(GString *out, const MinedPuzzle *puzzle) {
    if (puzzle->concealment.hidden) {
        write_mined_problem(out, puzzle);
        return;
    }
    g_autofree char *id = position_id(&puzzle->opening);
    g_autofree char *title =
        g_strdup_printf("Take %d of %d", puzzle->goal, play_tricks_left(&puzzle->opening));
    write_exercise(
        out,
        (ExerciseHead){.element = "puzzle",
                       .id = id,
                       .title = title,
                       .goal = puzzle->goal,
                       .themes = puzzle->theme == THEMES ? NULL : themes.topics[puzzle->theme].id,
                       .rating = puzzle->rating},
        &puzzle->opening, NULL);
}

static char *xml_of(GArray *chosen, const char *title, const char *comment) {
    if (chosen->len == 0) {
        return NULL;
    }
    g_array_sort(chosen, easiest_first);
    GString *out = g_string_new(NULL);
    write_puzzles_start(out, title);
    g_string_append_printf(out, "  <!-- %s; ratings are computed estimates. -->\n", comment);
    FOR_EACH_ELEMENT (const MinedPuzzle, puzzle, chosen) {
        write_mined_puzzle(out, puzzle);
    }
    write_puzzles_end(out);
    return g_string_free(out, FALSE);
}

char *mined_puzzles_xml(const GArray *mined, Theme theme) {
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(MinedPuzzle));
    FOR_EACH_ELEMENT (const MinedPuzzle, puzzle, mined) {
        g_array_append_vals(chosen, puzzle, theme == THEMES || puzzle->theme == theme);
    }
    return xml_of(chosen, theme == THEMES ? "Mined puzzles" : themes.topics[theme].title,
                  "Found by `whist mine`. Goals and themes are proved");
}

char *mined_problems_xml(const GArray *mined, ProblemTheme kind) {
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(MinedPuzzle));
    FOR_EACH_ELEMENT (const MinedPuzzle, problem, mined) {
        g_array_append_vals(chosen, problem, kind == PROBLEM_ANY || problem->kind == kind);
    }
    return xml_of(chosen, problem_themes.topics[kind].title,
                  "Found by `whist mine`. Goals are proved");
}
