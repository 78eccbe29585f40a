#include "players/novice.h"
#include "players/perfect_play.h"
#include "support/check.h"
#include "support/positions.h"

static Card novice_card(const Play *play) {
    const View view = view_of(play, (PublicFacts){.pack = WHOLE_PACK});
    return novice_advice(&view).card;
}

static Card novice_at(const char *line) {
    const Play play = position(line);
    return novice_card(&play);
}

TEST(the_novice_keeps_the_first_maxims) {
    assert_int_equal(novice_at("N:KJ742.3.. .AKQJT9.. ..AKQJT9. ...AKQJT9 H N"), card("S2"));
    assert_int_equal(novice_at("N:32... A4... K5... 76... H N S2"), card("S4"));
    assert_int_equal(novice_at("N:432... 765... KQ8... AJT... H N S2 S5"), card("SQ"));
    assert_int_equal(novice_at("N:32... 54... 76... A8... H N S2 S4 S6"), card("S8"));
    assert_int_equal(novice_at("N:A2... 54... .2.2. 98... H N SA S4"), card("D2"));
}

TEST(the_novice_plays_the_same_wherever_the_unseen_cards_lie) {
    Random random = {31};
    for (int deal = 0; deal < 40; deal++) {
        for (Play play = deal_random_play(&random, HAND_SIZE); !play_over(&play);) {
            Play other = play;
            const Seat left = seat_after(play_turn(&play), 1);
            const Seat partner = seat_partner(play_turn(&play));
            const CardSet exchanged = play.hands[left] | play.hands[partner];
            other.hands[left] ^= exchanged;
            other.dealt[left] ^= exchanged;
            other.hands[partner] ^= exchanged;
            other.dealt[partner] ^= exchanged;
            const Card chosen = novice_card(&play);
            assert_int_equal(novice_card(&other), chosen);
            assert_int_equal(play_legality(&play, chosen), LEGAL);
            play_card(&play, chosen);
        }
    }
}

TEST(among_equal_defences_the_one_that_leaves_fewest_right_answers_is_chosen) {
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {32};
    int real_choices = 0;
    for (int i = 0; i < 500; i++) {
        const Play play = random_position(&random, 5);
        const int side = !play_side(&play, play_turn(&play));
        const Goal goal = {side, best_total(solver, &play, side)};
        if (play.trick.count == SEATS - 1) {
            continue;
        }
        const Play chosen = play_after(&play, perfect_card(solver, &play, goal));
        const int left = cards_count(cards_making_goal(solver, &chosen, goal));
        const CardSet legal = play_legal(&play);
        FOR_EACH_CARD (each, legal) {
            const Play other = play_after(&play, each);
            if (best_total(solver, &other, side) == goal.tricks) {
                const int would_leave = cards_count(cards_making_goal(solver, &other, goal));
                assert_in_range(left, 1, would_leave);
                real_choices += would_leave > left;
            }
        }
    }
    assert_true(real_choices > 50);
    solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_novice_keeps_the_first_maxims),
        cmocka_unit_test(the_novice_plays_the_same_wherever_the_unseen_cards_lie),
        cmocka_unit_test(among_equal_defences_the_one_that_leaves_fewest_right_answers_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
