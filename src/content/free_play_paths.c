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

typedef struct {
    Solver *solver;
    PathsVisitor *visit;
    void *data;
} Walk;

static void walk_items(const Walk *walk, Paths paths, const GArray *line, guint first);

/* The learner's card at the head of a branch was visited with the item that lists it. */
static void walk_branch(const Walk *walk, const Paths *fork, const Branch *branch) {
    const LineItem *head = branch_head(branch);
    const bool learners = head->kind == ITEM_EXPECT;
    Paths paths = *fork;
    paths.turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    FOR_EACH_ELEMENT (const Turn, turn, fork->turns) {
        Turn entered = *turn;
        line_enter(&entered, branch);
        FOR_EACH_CARD (card, line_cards(turn, card_list_set(&head->cards)) &
                                 play_legal(&entered.state.play)) {
            Turn next = entered;
            if (learners) {
                line_play(&next, card);
            }
            g_array_append_val(paths.turns, next);
        }
    }
    if (paths.turns->len == 0) {
        walk->visit(&paths, head, walk->data);
    }
    keep_a_sample(&paths);
    walk_items(walk, paths, branch->items, learners);
}

/* A path on which the card has a branch of its own ends here. */
static void pass_item(Paths *paths, Solver *solver, const LineItem *item, guint index) {
    g_autoptr(GArray) before = paths->turns;
    paths->turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    FOR_EACH_ELEMENT (Turn, turn, before) {
        const Card card =
            item->cards.count ? line_first_card(turn, usable_cards(paths, solver, turn)) : NO_CARD;
        const bool branches = card != NO_CARD && line_branch(turn, card);
        if (card != NO_CARD) {
            line_play(turn, card);
        }
        turn->next = MAX(turn->next, index + 1);
        g_array_append_vals(paths->turns, turn, !branches);
    }
}

/* Takes over the turns. */
static void walk_items(const Walk *walk, Paths paths, const GArray *line, guint first) {
    const LineItem *items = (const LineItem *)(void *)line->data;
    guint count = line->len;
    while (count && (items[count - 1].kind == ITEM_SAY || items[count - 1].kind == ITEM_FREE)) {
        count--;
    }
    for (guint i = first; i < count && paths.turns->len; i++) {
        paths.free = paths.free || items[i].kind == ITEM_FREE;
        while (play_open_cards(&paths, walk->solver, i)) {
        }
        if (items[i].cards.count) {
            drop_ended_paths(&paths, walk->solver);
        }
        if (!walk->visit(&paths, &items[i], walk->data)) {
            break;
        }
        for (guint b = 0; paths.turns->len && b < item_branch_count(&items[i]); b++) {
            walk_branch(walk, &paths, item_branch(&items[i], b));
        }
        pass_item(&paths, walk->solver, &items[i], i);
    }
    g_array_unref(paths.turns);
}

void line_visit_paths(const Exercise *exercise, Solver *solver, PathsVisitor *visit, void *data) {
    const Turn opening = turn_opening(exercise);
    GArray *turns = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Turn)), &opening, 1);
    walk_items(&(Walk){solver, visit, data}, (Paths){.turns = turns}, exercise->line, 0);
}
