#include "causes/telling.h"
#include "rules/deal.h"
#include "support/positions.h"
#include "support/tutor.h"

static const char *why(const char *line, const char *given) {
    static Explanation explanation;
    const Play play = position(line);
    Solver *solver = test_tutor()->solver;
    explain_card(&explanation, solver, &play, card(given), goal_of_most_tricks(solver, &play));
    return in_letters(told(tell_verdict(&explanation)));
}

TEST(the_caller_of_a_misere_is_told_which_card_is_caught) {
    assert_has(why("N:JT865... .QJT8..6 ...T8432 .A94..75 N E C6 misere=S", "C8"),
               "C8 beats C6, and nobody has to beat it");
    assert_has(why("N:.QJ3.K9. .A76..76 .T542.5. 5.K98.T. N E H6 misere=S", "H2"),
               "H2 spends a low heart too soon");
    assert_has(
        why("N:.QT.6.5 .J.53.7 .A32.8. .K9.4.K N W CK C5 C7 D8 H9 HT HJ H3 D3 misere=S", "H2"),
        "a heart lead forces South to win with HA");
    assert_has(why("N:K.J5..T87 7.Q974.J. T42.T6.9. 965.8..96 N W C6 C7 S7 misere=S", "ST"),
               "more hearts than can be got rid of");
    const char *discard = why("N:.K7..3 .Q9..6 92..A. 54...8 N W C8 C3 C6 misere=S", "DA");
    assert_has(discard, "forces South to win with S9");
    assert_has(discard, "DA is safe, since nobody else has a diamond to lead");
}

TEST(its_opponents_are_told_how_it_escapes) {
    assert_has(why("N:7532...96 9.T9.T98. K6...KJ85 J84..KQJ. N S misere=E", "CK"),
               "CK lets East throw S9");
    assert_has(why("N:AK9.J8.. ..KQ865. J3...K84 T876...T N N S9 DK misere=W", "S3"),
               "North, who cannot lead a club below West's CT");
    assert_has(why("N:K.9..8 5..7.J 3..A.2 9.2.4. N S misere=W", "S3"),
               "since North has no lower spade");
    assert_has(why("N:2..92.T72 J..T7.Q95 K86...KJ8 T97543... N E D7 misere=N", "SK"),
               "get rid of CK and CJ");
    assert_has(why("N:8.QJ.8. 76.97.. AK95... ..9.JT8 N S misere=E", "S5"),
               "North of S8, which would have had to beat S6, and keeps S5");
    assert_has(why("N:7654...74 .8765.J.K Q...J9832 .T9..AQ65 N S misere=N", "C3"),
               "since East has no lower club");
    assert_has(why("N:9...K865 .T9854.. AQ.3.Q3. ..7.9742 N S misere=W", "H3"),
               "H3 lets West throw D7");
    assert_lacks(why("N:.QT65..J 43..2.54 .8..QT32 Q765...9 N S misere=E", "C3"), "is needed");
    assert_lacks(why("N:84.T5.. J.3.T9. K.94..J .K8..T9 N E H3 misere=N", "H4"),
                 "needed for playing under");
}

TEST(causes_follow_the_sides_and_not_the_seats) {
    assert_has(why("N:JT75...T8 .Q9753.9. K8.JT.QJ. Q.K..Q965 S N S5 D9 alone=N", "SK"),
               "SK is spent on a trick that West can win");
    assert_has(why("N:JT9...JT 8..9.A87 6..743.Q .J.QJ.K3 D S alone=S", "S6"),
               "draws East's last trump");
}

/* Every sentence is made, which would stop at a seat or a card that is missing. */
TEST(on_any_terms_the_right_line_does_better_than_the_wrong) {
    static const Seats sides[] = {1, 2, 4, 8, 3, 6, 12, 9};
    Random random = {241};
    Solver *solver = test_tutor()->solver;
    g_autofree Explanation *found = g_new(Explanation, 1);
    int explained = 0;
    int with_cause = 0;
    for (int i = 0; i < 3000; i++) {
        Play play = deal_random_play(&random, 3 + i % 3);
        play.misere = i % 4 == 0;
        play.low_wins = i % 20 == 1;
        play.trump = play.misere && i % 8 ? NO_SUIT : play.trump;
        play.seating =
            play.low_wins ? play.seating : seating_for(sides[i / 4 % (play.misere ? 4 : 8)]);
        while (play.played < i / 32 % 4) {
            play_card(&play, deal_draw(&random, play_legal(&play)));
        }
        const Goal goal = goal_of_most_tricks(solver, &play);
        explain_card(found, solver, &play, deal_draw(&random, play_legal(&play)), goal);
        if (found->standing == CARD_FORCED) {
            continue;
        }
        assert_true(playout_end(&found->right)->won[goal.side] >
                    playout_end(&found->wrong)->won[goal.side]);
        for (int level = 0; level < 3; level++) {
            assert_lacks(told(tell_hint(found, card_bit(found->right_card), level)), "(null)");
        }
        assert_lacks(told(tell_verdict(found)), "(null)");
        assert_true(!play.low_wins || found->cause == NO_CAUSE);
        explained += !play.low_wins;
        with_cause += found->cause != NO_CAUSE;
    }
    assert_true(explained > 500 && 100 * with_cause > 85 * explained);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caller_of_a_misere_is_told_which_card_is_caught),
        cmocka_unit_test(its_opponents_are_told_how_it_escapes),
        cmocka_unit_test(causes_follow_the_sides_and_not_the_seats),
        cmocka_unit_test(on_any_terms_the_right_line_does_better_than_the_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
