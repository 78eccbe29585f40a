#include "support/tutor.h"
#include "themes/honest_theme.h"
#include "themes/puzzle_difficulty.h"
#include "themes/theme_proof.h"
#include "wording/topic_titles.h"

static bool proves(const char *line, Theme theme) {
    const Play play = position(line);
    return prove_in_any_variation(test_tutor()->solver, &play,
                                  goal_of_most_tricks(test_tutor()->solver, &play), theme);
}

static const struct {
    const char *theme;
    const char *shown;
    const char *missed;
    const char *because;
} cases[THEMES] = {
    {"finesse", "N:AQ..2. 76..4. 32..A. K5..3. H S", "N:AQ..2. K5..4. 32..A. 76..3. H S",
     "the king is behind the tenace"},
    {"long-suit", "N:73...T J.Q7.. 9..96. .AJ.Q. C S", "N:73...T J8.Q.. 9..96. .AJ.Q. C S",
     "East has as many spades"},
    {"draw-trumps", "N:43... 65... A.K.. .Q.2. H S", "N:43... 65... A.K.. 2.Q.. H S",
     "West must follow to the spade"},
    {"ruff", "N:.8.J87. .4.Q32. .AK.T.8 .JT6..T H S", "N:.8.J87. .4.Q32. .AK.T.J .JT6..T H S",
     "the club is a winner already"},
    {"cross-ruff", "N:65.9.4. J.7.9.A 2.52..6 4.J.K8. S S", "N:65.9.4. J.7.9.A 2.5.2.6 4.J.K8. S S",
     "South must follow to the diamond"},
    {"unblock", "N:.Q6.A5. ..QT98. ..K76.8 .J5.J.5 H S C8 C5",
     "N:.Q6.65. ..QT98. ..AK7.8 .J5.J.5 H S C8 C5", "the high cards are all in the long hand"},
    {"entry", "N:K..A. .32.. ..2.3 .4..K N S", "N:K..A. .32.. 2..2. .4..K N S",
     "South can lead either winner"},
    {"hold-up", "N:.J7.76. .Q98..T .AT64.. J.K3.5. S W HK H7 H8",
     "N:.J7.76. .T98..T .AQ64.. J.K3.5. S W HK H7 H8", "South has the queen too"},
    {"discard", "N:8.9..6 Q.T7.. .Q.8.9 6.J..T S E SQ", "N:8.9..6 Q.T7.. .Q.8.9 6.J.T. S E SQ",
     "the eight of diamonds is a loser"},
    {"force", "N:J..T.8 9..J.2 .5..J6 8...KQ D S", "N:J..T.8 .2.J.2 .5..J6 8...KQ D S",
     "East must follow to the heart"},
    {"trump-promotion", "N:J..6.763 4.7.87.5 K5.9..J8 ..A.KQ92 C S",
     "N:J..6.Q76 4.7.87.5 K5.9..J8 ..A.K932 C S", "West cannot draw the queen"},
    {"refuse-overtrump", "N:98...J K6..A. 3.87.. .T.94. S S H7 HT S8",
     "N:98...J KQ..A. 3.87.. .T.94. S S H7 HT S8", "East has the two best trumps"},
    {"throw-in", "N:.J97.. .AQ8.. 9.K2.. 5.T3.. C W", "N:.K97.. .AQ8.. 9.J2.. 5.T3.. C W",
     "the king is on the right side anyway"},
    {"squeeze", "N:8...Q7 6.KJ.. .T.8.8 T...T9 D S", "N:8...Q7 T.KJ.. .T.8.8 6...T9 D S",
     "East guards the spades"},
    {"grand-coup", "N:.A8.Q.6 75.6.7. A63..5. .4.J.92 S N HA H6",
     "N:.A8.Q.6 75.6.7. AK3..5. .4.J.92 S N HA H6", "South has the two best trumps"},
};

TEST(each_theme_is_proved_and_its_near_miss_is_not) {
    for (Theme theme = 0; theme < THEMES; theme++) {
        assert_string_equal(cases[theme].theme, themes.topics[theme].id);
        if (!proves(cases[theme].shown, theme)) {
            fail_msg("%s is not proved", cases[theme].theme);
        }
        if (proves(cases[theme].missed, theme)) {
            fail_msg("%s is proved, though %s", cases[theme].theme, cases[theme].because);
        }
    }
}

TEST(an_honour_that_drops_is_no_finesse) {
    assert_false(proves("N:AQ..2. 765... 32..A. K..43. H S", THEME_FINESSE));
}

TEST(difficulty_counts_choices_and_traps) {
    const Play play = position("N:43... 65... A.K.. .Q.2. H S");
    Solution solution;
    assert_true(solution_find(&solution, test_tutor()->solver, &play, &play,
                              goal_of_most_tricks(test_tutor()->solver, &play)));
    const Difficulty difficulty = difficulty_of(&solution);
    assert_int_equal(difficulty.cards, 2);
    assert_float_equal(difficulty.guess, 1, 1e-6);
    assert_int_equal(difficulty.traps, 1);
}

TEST(a_theme_is_honest_only_if_it_is_why_the_wrong_cards_fail) {
    Solver *solver = test_tutor()->solver;
    const Play block = position("N:.K96.. ..T.K6 .J8..Q ..A65. S N HK DT");
    const Play cover = position("N:9.A..T65 5.K4..J9 .T.98.K7 J.98.JT. S E CJ");
    Solution solution;
    assert_true(
        solution_find(&solution, solver, &block, &block, goal_of_most_tricks(solver, &block)));
    assert_true(theme_is_the_reason(&solution, THEME_UNBLOCK));
    assert_true(every_turn_has_a_cause(&solution));
    assert_true(
        solution_find(&solution, solver, &cover, &cover, goal_of_most_tricks(solver, &cover)));
    assert_int_not_equal(prove_theme(&solution, THEME_UNBLOCK), NOT_PROVED);
    assert_false(theme_is_the_reason(&solution, THEME_UNBLOCK));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theme_is_proved_and_its_near_miss_is_not),
        cmocka_unit_test(an_honour_that_drops_is_no_finesse),
        cmocka_unit_test(difficulty_counts_choices_and_traps),
        cmocka_unit_test(a_theme_is_honest_only_if_it_is_why_the_wrong_cards_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
