#include "steps/branch_tour.h"

#include "content/free_play_paths.h"
#include "text/prose.h"

typedef struct {
    Turn turn;
    guint own_cards; /* that the table could take back */
    bool after_mistake;
    bool card_moved; /* from another hand */
} Waiting;

BranchTour tour_new(Table *table, Turn *turn) {
    return (BranchTour){table, turn, g_array_new(FALSE, FALSE, sizeof(Waiting))};
}

void tour_clear(BranchTour *tour) {
    g_array_unref(tour->waiting);
}

void tour_note_branches(BranchTour *tour) {
    const LineItem *item = line_item(tour->turn);
    const Play *play = &tour->turn->state.play;
    for (guint i = item_branch_count(item); i-- > 0;) {
        Waiting waiting = {.turn = *tour->turn, .own_cards = tour->table->earlier->len};
        if (line_enter(&waiting.turn, item_branch(item, i))) {
            waiting.card_moved =
                waiting.turn.state.play.hands[play_turn(play)] != play->hands[play_turn(play)];
            g_array_append_val(tour->waiting, waiting);
        }
    }
}

bool tour_follow_mistake(BranchTour *tour, Card card) {
    const Branch *branch = line_branch(tour->turn, card);
    if (!branch || !branch->is_mistake) {
        return false;
    }
    g_array_append_vals(tour->waiting,
                        &(Waiting){*tour->turn, tour->table->earlier->len, true, false}, 1);
    line_enter(tour->turn, branch);
    tour->turn->next++;
    return true;
}

static const Waiting *latest(const BranchTour *tour) {
    return tour->waiting->len ? &g_array_index(tour->waiting, Waiting, tour->waiting->len - 1)
                              : NULL;
}

void tour_take_back(BranchTour *tour) {
    while (latest(tour) && latest(tour)->own_cards > tour->table->earlier->len) {
        g_array_set_size(tour->waiting, tour->waiting->len - 1);
    }
}

void tour_forget(BranchTour *tour) {
    g_array_set_size(tour->waiting, 0);
}

bool tour_go_back(BranchTour *tour) {
    const Waiting *waiting = latest(tour);
    if (!waiting) {
        return false;
    }
    Table *table = tour->table;
    const bool made_goal = tour->turn->exercise->has_goal && !tour->turn->astray;
    scene_say(table_scene(table), TONE_NOTE, "%s",
              waiting->after_mistake ? "That is where the mistake leads."
              : made_goal ? "That makes the goal. But the play could have gone otherwise."
                          : "The play could have gone otherwise.");
    scene_add_event(table_scene(table), EVENT_PAUSE, NULL);
    *tour->turn = waiting->turn;
    g_array_set_size(table->earlier, waiting->own_cards - waiting->after_mistake);
    table_return(table, waiting->after_mistake ? "Back to your turn." : "The cards go back.");
    if (!waiting->after_mistake) {
        const Play *play = &tour->turn->state.play;
        scene_say(table_scene(table), TONE_TASK,
                  waiting->card_moved ? "Now suppose that %s has %s, and plays it."
                                      : "Now suppose that %s plays %s.",
                  seat_name(play_turn(play)), CARD(line_first_card(tour->turn, play_legal(play))));
    }
    g_array_set_size(tour->waiting, tour->waiting->len - 1);
    return true;
}

static bool add_forks(const Paths *paths, const LineItem *item, void *forks) {
    for (guint i = 0; i < item_branch_count(item); i++) {
        FOR_EACH_ELEMENT (const Turn, turn, paths->turns) {
            Turn entered = *turn;
            if (line_enter(&entered, item_branch(item, i))) {
                g_array_append_vals(forks, &(Fork){*turn, item_branch(item, i)}, 1);
                break;
            }
        }
    }
    return true;
}

static gint by_line(gconstpointer a, gconstpointer b) {
    return branch_head(((const Fork *)a)->branch)->line -
           branch_head(((const Fork *)b)->branch)->line;
}

GArray *forks_of(const Exercise *exercise, Solver *solver) {
    GArray *forks = g_array_new(FALSE, FALSE, sizeof(Fork));
    line_visit_paths(exercise, solver, add_forks, forks);
    g_array_sort(forks, by_line);
    return forks;
}
