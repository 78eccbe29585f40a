#include "support/check.h"
#include "support/minimax.h"
#include "support/oracle.h"
#include "support/positions.h"

/* A deal so symmetrical that no search of it ends soon. */
#define FREAK "N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962 N W"

static void compare_with_minimax(Solver *solver, const Play *play) {
    const int side = play_side(play, play_turn(play));
    const CardValues values = solver_card_values(solver, play);
    assert_int_equal(values.legal, play_legal(play));
    int best = 0;
    FOR_EACH_CARD (each, values.legal) {
        const Play next = play_after(play, each);
        assert_int_equal(values.tricks[each], minimax_total(&next, side) - play->won[side]);
        best = MAX(best, values.tricks[each]);
    }
    assert_int_equal(values.best, best);
}

TEST(four_hands_agree_with_minimax) {
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {11};
    for (int i = 0; i < 1200; i++) {
        const Play play = random_position(&random, i % 10 ? 1 + i % 3 : 4);
        compare_with_minimax(solver, &play);
    }
    solver_free(solver);
}

TEST(two_hands_agree_with_minimax) {
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {12};
    for (int i = 0; i < 600; i++) {
        const Play play = random_two_hands(&random, 1 + i % 6);
        compare_with_minimax(solver, &play);
    }
    solver_free(solver);
}

/* Returns the nodes searched. Each deal is asked again with another trump. */
static uint64_t compare_with_libdds(SolverOptions options, int count, int longest) {
    Solver *solver = solver_new(options);
    Random random = {13};
    for (int i = 0; i < count; i++) {
        Play play = random_position(&random, 1 + i % longest);
        for (int round = 0; round < 2 && (round == 0 || play.played < 2); round++) {
            const CardValues ours = solver_card_values(solver, &play);
            const CardValues theirs = oracle_card_values(&play);
            assert_true(card_values_equal(&ours, &theirs));
            play.trump = (Suit)((play.trump + 1) % (SUITS + 1));
        }
    }
    const uint64_t nodes = solver_nodes(solver);
    solver_free(solver);
    return nodes;
}

TEST(endings_agree_with_libdds) {
    compare_with_libdds((SolverOptions){0}, 1800, 9);
}

/* The count changes with the search or its weights, and with nothing else. */
TEST(both_builds_of_the_search_take_the_pinned_node_count) {
    enum { PINNED_NODES = 700885 };
    assert_int_equal(compare_with_libdds((SolverOptions){0}, 39, HAND_SIZE), PINNED_NODES);
    assert_int_equal(compare_with_libdds((SolverOptions){.portable = true}, 39, HAND_SIZE),
                     PINNED_NODES);
}

TEST(a_full_table_costs_only_time) {
    const uint64_t cramped = compare_with_libdds((SolverOptions){.table_bytes = 1}, 110, 11);
    assert_true(cramped > compare_with_libdds((SolverOptions){0}, 110, 11));
}

TEST(a_search_stops_at_its_budget_and_leaves_nothing_false_behind) {
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {14};
    int stops = 0;
    for (int i = 0; i < 200; i++) {
        const Play play = i % 4 ? random_position(&random, 8) : random_two_hands(&random, 6);
        const uint64_t before = solver_nodes(solver);
        solver_limit_nodes(solver, (uint64_t)i);
        solver_card_values(solver, &play);
        assert_in_range(solver_nodes(solver) - before, 0, i);
        stops += solver_stopped(solver);
        solver_resume(solver);
        const int side = play_side(&play, play_turn(&play));
        assert_int_equal(solver_value(solver, &play),
                         i % 4 ? oracle_value(&play) : minimax_total(&play, side));
    }
    assert_in_range(stops, 100, 200);
    solver_free(solver);
}

static gpointer solve_freak(gpointer solver) {
    const Play play = position(FREAK);
    solver_card_values(solver, &play);
    return NULL;
}

TEST(another_thread_can_cancel_a_search) {
    Cancel cancel = {0};
    Solver *solver = solver_new((SolverOptions){.cancel = &cancel});
    GThread *thread = g_thread_new("search", solve_freak, solver);
    g_usleep(20000);
    cancel_set(&cancel, true);
    g_thread_join(thread);
    assert_true(solver_stopped(solver));
    solver_free(solver);
}

TEST(some_cards_have_the_values_that_they_have_among_all) {
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {17};
    for (int i = 0; i < 600; i++) {
        const Play play = random_position(&random, 1 + i % 7);
        const CardSet legal = play_legal(&play);
        const CardSet some = (legal & random_next(&random)) | card_bit(deal_draw(&random, legal));
        const CardValues among = solver_values_among(solver, &play, some);
        const CardValues all = oracle_card_values(&play);
        int best = 0;
        FOR_EACH_CARD (each, some) {
            assert_int_equal(among.tricks[each], all.tricks[each]);
            best = MAX(best, all.tricks[each]);
        }
        assert_int_equal(among.legal, some);
        assert_int_equal(among.best, best);
    }
    solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_hands_agree_with_minimax),
        cmocka_unit_test(two_hands_agree_with_minimax),
        cmocka_unit_test(endings_agree_with_libdds),
        cmocka_unit_test(both_builds_of_the_search_take_the_pinned_node_count),
        cmocka_unit_test(a_full_table_costs_only_time),
        cmocka_unit_test(a_search_stops_at_its_budget_and_leaves_nothing_false_behind),
        cmocka_unit_test(another_thread_can_cancel_a_search),
        cmocka_unit_test(some_cards_have_the_values_that_they_have_among_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
