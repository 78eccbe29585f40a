#include "content/free_play_paths.h"

static void keep_a_sample(Paths *paths) {
    Random random = {0};
    paths->sampled = paths->sampled || paths->turns->len > MOST_PATHS;
    while (paths->turns->len > MOST_PATHS) {
        g_array_remove_index_fast(paths->turns,
                                  (guint)random_below(&random, (int)paths->turns->len));
    }
}

/* Plays one card on each path that has not reached item `index` or finished with it. False if there
 * is no such path. */
static bool play_open_cards(Paths *paths, Solver *solver, guint index) {
    g_autoptr(GArray) before = paths->turns;
    paths->turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    bool played = false;
    FOR_EACH_ELEMENT (Turn, turn, before) {
        const Due due = line_due(turn);
        const CardSet choices = turn->next != index         ? 0
                                : due == DUE_COMPUTERS_CARD ? card_bit(computer_card(solver, turn))
                                : due == DUE_FREE_CARD      ? play_legal(&turn->state.play)
                                                            : 0;
        g_array_append_vals(paths->turns, turn, !choices);
        played = played || choices;
        FOR_EACH_CARD (card, choices) {
            Turn next = *turn;
            game_play_card(&next.state, card);
            g_array_append_val(paths->turns, next);
        }
    }
    keep_a_sample(paths);
    return played;
}

/* The cards with which the line can go on. Before free play the author's first is followed even if
 * it loses, so that the checker can say so. */
static CardSet usable_cards(const Paths *paths, Solver *solver, const Turn *turn) {
    return paths->free && turn_expected(turn) ? turn_right_cards(solver, turn)
                                              : play_legal(&turn->state.play);
}

static void drop_ended_paths(Paths *paths, Solver *solver) {
    g_autoptr(GArray) before = paths->turns;
    paths->turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    paths->lost = false;
    FOR_EACH_ELEMENT (Turn, turn, before) {
        const bool possible = line_due(turn) != DUE_IMPOSSIBLE;
        const bool goes_on = possible && usable_cards(paths, solver, turn);
        paths->lost = paths->lost || (possible && !goes_on);
        g_array_append_vals(paths->turns, turn, goes_on);
    }
}

void line_visit_paths(const Exercise *exercise, Solver *solver, PathsVisitor *visit, void *data) {
    const LineItem *items = (const LineItem *)(void *)exercise->line->data;
    guint count = exercise->line->len;
    while (count && (items[count - 1].kind == ITEM_SAY || items[count - 1].kind == ITEM_FREE)) {
        count--;
    }
    const Turn opening = turn_opening(exercise);
    Paths paths = {.turns =
                       g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Turn)), &opening, 1)};
    for (guint i = 0; i < count && paths.turns->len; i++) {
        paths.free = paths.free || items[i].kind == ITEM_FREE;
        while (play_open_cards(&paths, solver, i)) {
        }
        if (items[i].cards.count) {
            drop_ended_paths(&paths, solver);
        }
        if (!visit(&paths, &items[i], data)) {
            break;
        }
        FOR_EACH_ELEMENT (Turn, turn, paths.turns) {
            if (items[i].cards.count) {
                line_play(turn, line_first_card(turn, usable_cards(&paths, solver, turn)));
            }
            turn->next = MAX(turn->next, i + 1);
        }
    }
    g_array_unref(paths.turns);
}
