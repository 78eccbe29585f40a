#include "deal_files/puzzle_from_deal.h"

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

void write_deal_as_puzzle(GString *out, PuzzleNames *names, Solver *solver,
                          const FoundPosition *found) {
    const Step *step = found->step;
    const Play *given = &found->play;
    const Play play =
        play_over(given) ? play_start(given->dealt, given->trump, given->first_leader) : *given;
    g_autofree char *wanted = step ? g_strdup(step->id) : position_id(&play);
    g_autofree char *id = unused_id(names, wanted);
    names->count++;
    g_autofree char *title = *found->board ? g_strconcat(BOARD_TITLE, found->board, NULL)
                                           : g_strdup_printf("Deal %d", names->count);
    const ExerciseHead head = {
        .element = "puzzle",
        .id = id,
        .title = step ? step->title : title,
        .source = step ? step->exercise.source : found->event,
        .turn_up = found->turn_up,
        .goal = solver_value(solver, &play),
    };
    write_exercise(out, head, &play, NULL);
}
