/* Turns the searches' yes-or-no answers into numbers of tricks. */
#include "solver/solver.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/first_guess.h"
#include "solver/search.h"
#include "solver/two_hand_search.h"

struct Solver {
    Search search;
    Searches searches;
    TwoHandTable *two_hand_table;
    CardSet dealt[SEATS]; /* the deal, trump and sides that the table is about */
    Suit trump;
    const Seating *seating;
};

Solver *solver_new(SolverOptions options) {
    const size_t asked = options.table_bytes ? options.table_bytes : SOLVER_DEFAULT_BYTES;
    Solver *solver = calloc(1, sizeof *solver);
    TwoHandTable *two_hand_table = calloc(1, sizeof *two_hand_table);
    MisereTable *misere_table = calloc(1, sizeof *misere_table);
    if (!solver || !two_hand_table || !misere_table ||
        !table_init(&solver->search.table,
                    asked < SOLVER_LEAST_BYTES ? SOLVER_LEAST_BYTES : asked)) {
        abort();
    }
    solver->two_hand_table = two_hand_table;
    solver->search.misere_table = misere_table;
    solver->searches = searches_for_this_processor(options.portable);
    solver->search.budget.cancel = options.cancel;
    solver_resume(solver);
    return solver;
}

void solver_free(Solver *solver) {
    if (solver) {
        table_release(&solver->search.table);
        free(solver->two_hand_table);
        free(solver->search.misere_table);
        free(solver);
    }
}

const Cancel *solver_cancel(const Solver *solver) {
    return solver->search.budget.cancel;
}

void solver_forget(Solver *solver) {
    table_clear(&solver->search.table);
    solver->search.corrections = (Corrections){0};
    solver->search.misere_table->age++;
}

/* Patterns from another deal are true but seldom met, and those for another trump are false. */
static void attend_to(Solver *solver, const Play *play) {
    if (solver->trump != play->trump || solver->seating != play->seating ||
        memcmp(solver->dealt, play->dealt, sizeof solver->dealt) != 0) {
        solver_forget(solver);
        memcpy(solver->dealt, play->dealt, sizeof solver->dealt);
        solver->trump = play->trump;
        solver->seating = play->seating;
    }
}

static bool is_lone_turn(const Play *play) {
    return play_turn(play) == seating_lone_seat(play->seating);
}

/* In a misère only one trick is at stake: the lone seat avoids all that are left, or all but it. */
static int least_value(const Play *play) {
    return play->misere && is_lone_turn(play) ? larger(play_tricks_left(play) - 1, 0) : 0;
}

static int most_value(const Play *play) {
    return play->misere ? smaller(least_value(play) + 1, play_tricks_left(play))
                        : play_tricks_left(play);
}

static Proof prove(Solver *solver, const Play *play, int need) {
    if (need <= least_value(play) || need > most_value(play)) {
        return (Proof){need <= least_value(play), WHOLE_PACK};
    }
    if (play->low_wins) {
        const Play mirrored = play_mirrored(play);
        return (Proof){prove(solver, &mirrored, need).made, WHOLE_PACK};
    }
    if (play->seating == &one_against_one) {
        return (Proof){two_hand_search(solver->two_hand_table, &solver->search.budget, play, need),
                       WHOLE_PACK};
    }
    const SearchRoot root = search_root(play, need);
    if (play->misere) {
        return solver->searches.misere(&solver->search, &root);
    }
    attend_to(solver, play);
    return (play->seating == &two_partnerships
                ? solver->searches.partnerships
                : solver->searches.any_sides)(&solver->search, &root);
}

typedef struct {
    bool made;
    CardSet cards; /* all that the one proof answers for */
} CardProof;

static CardProof prove_card(Solver *solver, const Play *play, Card card, int need) {
    if (need <= least_value(play)) {
        return (CardProof){true, play_legal(play)};
    }
    const Play next = play_after(play, card);
    const int side = play_side(play, play_turn(play));
    const int still_needed = need - (next.won[side] - play->won[side]);
    const bool ours = play_side(&next, play_turn(&next)) == side;
    const Proof proof =
        prove(solver, &next, ours ? still_needed : play_tricks_left(&next) - still_needed + 1);
    /* A proof that starts after the trick does not say which rank won it. */
    const CardSet small = next.trick.count ? whole_suit(card) & ~ranks_and_above(proof.ranks) : 0;
    return (CardProof){proof.made == ours,
                       play_equals(play, card) | (cards_have(small, card) ? small : 0)};
}

bool solver_card_reaches(Solver *solver, const Play *play, Card card, int need) {
    return prove_card(solver, play, card, need).made;
}

/* Those of `cards` that reach `need`, or only the first that are found to. */
static CardSet reaching_among(Solver *solver, const Play *play, CardSet cards, int need, bool all) {
    CardSet reaching = 0;
    while (cards && (all || !reaching)) {
        const CardProof proof = prove_card(solver, play, cards_lowest(cards), need);
        reaching |= proof.made ? proof.cards & cards : 0;
        cards &= ~proof.cards;
    }
    return reaching;
}

CardSet solver_cards_reaching(Solver *solver, const Play *play, int need) {
    return reaching_among(solver, play, play_legal(play), need, true);
}

static int value_among(Solver *solver, const Play *play, CardSet cards) {
    int least = least_value(play);
    int most = most_value(play);
    int need = guess_tricks(play);
    while (least < most) {
        need = smaller(larger(need, least + 1), most);
        if (cards == play_legal(play) ? prove(solver, play, need).made
                                      : reaching_among(solver, play, cards, need, false) != 0) {
            least = need;
        } else {
            most = need - 1;
        }
    }
    return least;
}

int solver_value(Solver *solver, const Play *play) {
    return value_among(solver, play, play_legal(play));
}

CardValues solver_card_values(Solver *solver, const Play *play) {
    return solver_values_among(solver, play, WHOLE_PACK);
}

CardValues solver_values_among(Solver *solver, const Play *play, CardSet cards) {
    cards &= play_legal(play);
    CardValues values = {.best = value_among(solver, play, cards), .legal = cards};
    for (int tricks = values.best; cards && tricks > 0; tricks--) {
        const CardSet reaching = reaching_among(solver, play, cards, tricks, true);
        FOR_EACH_CARD (card, reaching) {
            values.tricks[card] = (int8_t)tricks;
        }
        cards &= ~reaching;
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
