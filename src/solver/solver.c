/* Turns the searches' yes-or-no answers into numbers of tricks. */
#include "solver/solver.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/first_guess.h"
#include "solver/search.h"
#include "solver/two_hand_search.h"

struct Solver {
    Search search;
    SearchFunction *search_function;
    TwoHandTable *two_hand_table;
    CardSet dealt[SEATS]; /* the deal and trump that the table is about */
    Suit trump;
};

Solver *solver_new(SolverOptions options) {
    const size_t asked = options.table_bytes ? options.table_bytes : SOLVER_DEFAULT_BYTES;
    Solver *solver = calloc(1, sizeof *solver);
    TwoHandTable *two_hand_table = calloc(1, sizeof *two_hand_table);
    if (!solver || !two_hand_table ||
        !table_init(&solver->search.table,
                    asked < SOLVER_LEAST_BYTES ? SOLVER_LEAST_BYTES : asked)) {
        abort();
    }
    solver->two_hand_table = two_hand_table;
    solver->search_function = options.portable ? search_portable : search_for_this_processor();
    solver->search.budget.cancel = options.cancel;
    solver_resume(solver);
    return solver;
}

void solver_free(Solver *solver) {
    if (solver) {
        table_release(&solver->search.table);
        free(solver->two_hand_table);
        free(solver);
    }
}

void solver_forget(Solver *solver) {
    table_clear(&solver->search.table);
    solver->search.corrections = (Corrections){0};
}

/* Patterns from another deal are true but seldom met, and those for another trump are false. */
static void attend_to(Solver *solver, const Play *play) {
    if (solver->trump != play->trump ||
        memcmp(solver->dealt, play->dealt, sizeof solver->dealt) != 0) {
        solver_forget(solver);
        memcpy(solver->dealt, play->dealt, sizeof solver->dealt);
        solver->trump = play->trump;
    }
}

static bool reaches(Solver *solver, const Play *play, int need) {
    if (need <= 0 || need > play_tricks_left(play)) {
        return need <= 0;
    }
    if (play->seating == &one_against_one) {
        return two_hand_search(solver->two_hand_table, &solver->search.budget, play, need);
    }
    assert(play->seating == &two_partnerships);
    attend_to(solver, play);
    const SearchRoot root = search_root(play, need);
    return solver->search_function(&solver->search, &root);
}

bool solver_card_reaches(Solver *solver, const Play *play, Card card, int need) {
    const Play next = play_after(play, card);
    const int side = play_side(play, play_turn(play));
    const int still_needed = need - (next.won[side] - play->won[side]);
    if (play_side(&next, play_turn(&next)) == side) {
        return reaches(solver, &next, still_needed);
    }
    return !reaches(solver, &next, play_tricks_left(&next) - still_needed + 1);
}

CardSet solver_cards_reaching(Solver *solver, const Play *play, int need) {
    CardSet reaching = 0;
    for (CardSet rest = play_legal(play); rest;) {
        const Card card = cards_lowest(rest);
        const CardSet equals = play_equals(play, card);
        reaching |= solver_card_reaches(solver, play, card, need) ? equals : 0;
        rest &= ~equals;
    }
    return reaching;
}

int solver_value(Solver *solver, const Play *play) {
    int least = 0;
    int most = play_tricks_left(play);
    int need = guess_tricks(play);
    while (least < most) {
        need = smaller(larger(need, least + 1), most);
        if (reaches(solver, play, need)) {
            least = need;
        } else {
            most = need - 1;
        }
    }
    return least;
}

CardValues solver_card_values(Solver *solver, const Play *play) {
    CardValues values = {.best = solver_value(solver, play), .legal = play_legal(play)};
    for (CardSet rest = values.legal; rest;) {
        const Card card = cards_lowest(rest);
        int tricks = values.best;
        while (tricks > 0 && !solver_card_reaches(solver, play, card, tricks)) {
            tricks--;
        }
        const CardSet equals = play_equals(play, card);
        FOR_EACH_CARD (equal, equals) {
            values.tricks[equal] = (int8_t)tricks;
        }
        rest &= ~equals;
    }
    return values;
}

void solver_limit_nodes(Solver *solver, uint64_t more_nodes) {
    NodeBudget *budget = &solver->search.budget;
    const uint64_t room = UINT64_MAX - budget->nodes;
    budget->last_node = budget->nodes + (more_nodes < room ? more_nodes : room);
}

bool solver_stopped(const Solver *solver) {
    return solver->search.budget.stopped || cancel_is_requested(solver->search.budget.cancel);
}

void solver_resume(Solver *solver) {
    NodeBudget *budget = &solver->search.budget;
    budget->last_node = UINT64_MAX;
    budget->stopped = false;
}

uint64_t solver_nodes(const Solver *solver) {
    return solver->search.budget.nodes;
}
