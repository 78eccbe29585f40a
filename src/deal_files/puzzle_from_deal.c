#include "deal_files/puzzle_from_deal.h"

#include "problems/problem.h"
#include "xml/write_exercise.h"

PuzzleNames puzzle_names_new(void) {
    return (PuzzleNames){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), 0};
}

void puzzle_names_clear(PuzzleNames *names) {
    g_hash_table_unref(names->ids);
}

static char *unused_id(PuzzleNames *names, const char *wanted) {
    int number = GPOINTER_TO_INT(g_hash_table_lookup(names->ids, wanted));
    char *id = g_strdup(wanted);
    while (g_hash_table_contains(names->ids, id)) {
        g_free(id);
        id = g_strdup_printf("%s-%d", wanted, ++number);
    }
    g_hash_table_insert(names->ids, g_strdup(id), GINT_TO_POINTER(1));
    g_hash_table_insert(names->ids, g_strdup(wanted), GINT_TO_POINTER(MAX(number, 1)));
    return id;
}

/* False unless the position has hidden hands, and a goal can be proved for it. */
static bool find_sure_goal(Solver *solver, const FoundPosition *found, int *goal) {
    const Play *play = &found->play;
    if (!found->concealment.hidden || play_over(play) || !sure_search_check(play, NULL) ||
        !concealment_check(&found->concealment, play, play_turn(play), NULL)) {
        return false;
    }
    const int side = play_side(play, play_turn(play));
    g_auto(Problem) problem = problem_new(solver, play, &found->concealment, (Goal){side, 0});
    *goal = sure_total(problem.search, &problem.blind) - play->won[side];
    return true;
}

void write_deal_as_puzzle(GString *out, PuzzleNames *names, Solver *solver,
                          const FoundPosition *found) {
    const Step *step = found->step;
    const Play *given = &found->play;
    const Play play = play_over(given) ? play_rewound(given) : *given;
    g_autofree char *wanted = step ? g_strdup(step->id) : position_id(&play);
    g_autofree char *id = unused_id(names, wanted);
    names->count++;
    g_autofree char *title = *found->board ? g_strconcat(BOARD_TITLE, found->board, NULL)
                                           : g_strdup_printf("Deal %d", names->count);
    int goal = 0;
    const bool hidden = find_sure_goal(solver, found, &goal);
    const ExerciseHead head = {
        .element = "puzzle",
        .id = id,
        .title = step ? step->title : title,
        .source = step ? step->exercise.source : found->event,
        .turn_up = found->turn_up,
        .goal = hidden ? goal : solver_value(solver, &play),
        .concealment = hidden ? &found->concealment : NULL,
    };
    write_exercise(out, head, &play, NULL);
}
