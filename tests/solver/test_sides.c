#include "rules/deal.h"
#include "solver/solver.h"
#include "support/check.h"
#include "support/minimax.h"
#include "support/positions.h"

static const Seats sides[] = {1, 2, 4, 8, 3, 6, 12, 9};

/* The same cards are played again on the new terms, for as long as they are in turn. */
static Play on_terms(Play given, Seats side, bool misere, bool low_wins) {
    Play play = play_rewound(&given);
    play.seating = side ? seating_for(side) : play.seating;
    play.misere = misere;
    play.low_wins = low_wins;
    for (int i = 0; i < given.played && play_legality(&play, given.history[i]) == LEGAL; i++) {
        play_card(&play, given.history[i]);
    }
    return play;
}

static Play short_ending(Random *random, int i) {
    const Play play = random_position(random, 2 + i % 3);
    return play_ending(&play);
}

static void assert_as_minimax(Solver *solver, const Play *play) {
    const int side = play_side(play, play_turn(play));
    const CardValues values = solver_card_values(solver, play);
    FOR_EACH_CARD (card, play_legal(play)) {
        const Play next = play_after(play, card);
        assert_int_equal(values.tricks[card], minimax_total(&next, side) - play->won[side]);
    }
}

TEST(any_sides_agree_with_minimax) {
    Random random = {2201};
    for (int portable = 0; portable < 2; portable++) {
        Solver *solver = solver_new((SolverOptions){.portable = portable});
        for (int i = 0; i < 1000; i++) {
            const Play play = on_terms(short_ending(&random, i), sides[i / 3 % 8], false, false);
            assert_as_minimax(solver, &play);
        }
        solver_free(solver);
    }
}

TEST(the_lowest_card_winning_agrees_with_minimax) {
    Random random = {2202};
    Solver *solver = solver_new((SolverOptions){0});
    for (int i = 0; i < 1000; i++) {
        const Play play = on_terms(short_ending(&random, i), 0, false, true);
        assert_as_minimax(solver, &play);
    }
    solver_free(solver);
}

TEST(a_misere_agrees_with_minimax) {
    Random random = {2203};
    Solver *solver = solver_new((SolverOptions){0});
    int made = 0;
    for (int i = 0; i < 1000; i++) {
        const Play play = on_terms(short_ending(&random, i), sides[i / 3 % 4], true, false);
        const bool is_own = play_turn(&play) == seating_lone_seat(play.seating);
        const CardSet right =
            solver_cards_reaching(solver, &play, is_own ? play_tricks_left(&play) : 1);
        FOR_EACH_CARD (card, play_legal(&play)) {
            const Play next = play_after(&play, card);
            const bool escapes = minimax_total(&next, 1) == play.won[1];
            assert_int_equal(cards_have(right, card), escapes == is_own);
            made += escapes;
        }
    }
    assert_in_range(made, 200, 2000);
    solver_free(solver);
}

/* Cards are pruned only with no trumps, and most often where the caller has a fair chance. */
TEST(longer_miseres_with_no_trumps_agree_with_minimax) {
    Random random = {2205};
    Solver *solver = solver_new((SolverOptions){0});
    int made = 0;
    for (int i = 0; i < 200; i++) {
        Play play = on_terms(deal_random_play(&random, 5), sides[i % 4], true, false);
        play.trump = NO_SUIT;
        const bool is_own = play_turn(&play) == seating_lone_seat(play.seating);
        const CardSet right = solver_cards_reaching(solver, &play, is_own ? 5 : 1);
        FOR_EACH_CARD (card, play_legal(&play)) {
            const Play next = play_after(&play, card);
            const bool escapes = !minimax_reaches(&next, 1, 1);
            assert_int_equal(cards_have(right, card), escapes == is_own);
            made += escapes;
        }
    }
    assert_in_range(made, 100, 900);
    solver_free(solver);
}

/* Trying every card that the three could throw takes 67 million positions. */
TEST(a_misere_that_cannot_be_beaten_is_proved_in_few_positions) {
    const Play play = position(
        "N:8652.632.75.J762 KQJT.AKT4.A6.QT8 9.QJ875.JT32.A94 A743.9.KQ984.K53 N E misere=N");
    Solver *solver = solver_new((SolverOptions){0});
    solver_limit_nodes(solver, 1500000);
    assert_int_equal(solver_value(solver, &play), 0);
    assert_false(solver_stopped(solver));
    solver_free(solver);
}

/* One solver is asked again and again about a deal, so that its patterns are used. */
TEST(longer_endings_agree_with_minimax) {
    Random random = {2204};
    Solver *solver = solver_new((SolverOptions){0});
    for (int i = 0; i < 64; i++) {
        Play play = on_terms(deal_random_play(&random, 8), sides[i % 8], false, false);
        for (; play_tricks_left(&play) > 4;
             play_card(&play, deal_draw(&random, play_legal(&play)))) {
            const int side = play_side(&play, play_turn(&play));
            const int total = play.won[side] + solver_card_values(solver, &play).best;
            if (play_tricks_left(&play) <= 5) {
                assert_true(minimax_reaches(&play, side, total));
                assert_false(minimax_reaches(&play, side, total + 1));
            }
        }
    }
    solver_free(solver);
}

TEST(the_lowest_trump_takes_the_trick_and_a_misere_credits_the_other_side) {
    const Play low = position("N:A... 2... .9.. .3.. H N SA S2 H9 H3 wins=low");
    assert_int_equal(low.last_trick.winner, WEST);
    assert_int_equal(position("N:A... 2... ..3. K... H N SA S2 D3 SK wins=low").last_trick.winner,
                     EAST);
    const Play misere = position("N:2... 3... 9... 4... N N S2 S3 S9 S4 misere=S");
    assert_int_equal(play_tricks_taken(&misere, play_side(&misere, SOUTH)), 1);
    assert_int_equal(misere.won[play_side(&misere, NORTH)], 1);
}

/* Whether a limited search finishes must not depend on what the thread solved before. */
TEST(a_misere_that_is_forgotten_takes_the_same_search_again) {
    const Play play =
        position("N:AT7.KQ.98.A8 52.T96.J75.2 KQ8.A87.T6.T J94.J4.AK.KQ N E misere=E");
    Solver *solver = solver_new((SolverOptions){0});
    solver_value(solver, &play);
    const uint64_t nodes = solver_nodes(solver);
    solver_forget(solver);
    solver_value(solver, &play);
    assert_true(nodes > 10);
    assert_int_equal(solver_nodes(solver), 2 * nodes);
    solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misere_that_is_forgotten_takes_the_same_search_again),
        cmocka_unit_test(any_sides_agree_with_minimax),
        cmocka_unit_test(the_lowest_card_winning_agrees_with_minimax),
        cmocka_unit_test(a_misere_agrees_with_minimax),
        cmocka_unit_test(longer_miseres_with_no_trumps_agree_with_minimax),
        cmocka_unit_test(a_misere_that_cannot_be_beaten_is_proved_in_few_positions),
        cmocka_unit_test(longer_endings_agree_with_minimax),
        cmocka_unit_test(the_lowest_trump_takes_the_trick_and_a_misere_credits_the_other_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
