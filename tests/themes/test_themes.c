#include "analysis/refutation.h"
#include "analysis/theme_commentary.h"
#include "support/tutor.h"
#include "text/render_notation.h"
#include "themes/puzzle_difficulty.h"
#include "themes/theme_proof.h"
#include "wording/topic_titles.h"

static Goal most_tricks(const Play *play) {
    const int side = play_side(play, play_turn(play));
    return (Goal){side, best_total(test_tutor()->solver, play, side)};
}

static bool proves(const char *line, Theme theme) {
    const Play play = position(line);
    ProvedLine proved;
    return prove_variations(&proved, test_tutor()->solver, &play, most_tricks(&play), theme);
}

static void assert_says(Findings findings, const char *expected) {
    g_autofree char *text = notation_text(NOTATION_LETTERS, told(findings));
    assert_string_equal(text, expected);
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

TEST(a_proof_gives_the_hint_the_verdict_and_the_explanation) {
    Solver *solver = test_tutor()->solver;
    const Play play = position(cases[THEME_FINESSE].shown);
    const Goal goal = most_tricks(&play);
    assert_says(theme_hint(solver, &play, goal, NULL),
                "West's SK can be trapped, if West has to play before North.");
    assert_says(ONLY(theme_point(solver, &play, card("S3"), goal)),
                "South leads S3 through West's SK, with North's SA waiting behind it.");
    const Play squeeze = position(cases[THEME_SQUEEZE].shown);
    assert_says(theme_summary(solver, &squeeze, &squeeze, most_tricks(&squeeze)),
                "The theme: squeeze. South leads D8, and West must discard with no card to spare. "
                "Throwing ST "
                "lets S8 win; throwing C9 lets C7 win.");
}

TEST(a_line_that_hides_the_theme_is_explained_by_one_that_shows_it) {
    const Play play = position("N:AQ.9..8 6.Q.T9. 97..63. K85...9 H N");
    const Play played =
        position("N:AQ.9..8 6.Q.T9. 97..63. K85...9 H N C8 HQ D3 C9 DT D6 S5 H9 SA S6 S7 S8");
    const char *text =
        told(theme_summary(test_tutor()->solver, &play, &played, most_tricks(&play)));
    assert_has(text, "It can also go another way, if East plays");
    assert_has(text, "The theme: throw-in.");
}

TEST(a_position_with_no_theme_or_two_hands_gets_no_words) {
    const char *const lines[] = {"N:AK... 32... 54... 76... H S", "N:K3.A.. ... AQ.2.. ... N S"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const Play play = position(lines[i]);
        assert_int_equal(theme_hint(test_tutor()->solver, &play, most_tricks(&play), NULL).count,
                         0);
        assert_int_equal(
            theme_summary(test_tutor()->solver, &play, &play, most_tricks(&play)).count, 0);
    }
}

TEST(a_refutation_names_the_defence_and_the_winner_that_is_lost) {
    const Play play = position(cases[THEME_GRAND_COUP].shown);
    assert_says(refutation_of(test_tutor()->solver, &play, card("D5"), most_tricks(&play)),
                "After D5, best play on both sides can go like this: you win this trick, but later "
                "East wins with S7. You need 4 tricks from here, and would take 3 tricks. South's "
                "S6, which could have won a trick, falls to S7.");
}

TEST(difficulty_counts_choices_and_traps) {
    const Play play = position("N:43... 65... A.K.. .Q.2. H S");
    Solution solution;
    assert_true(solution_find(&solution, test_tutor()->solver, &play, &play, most_tricks(&play)));
    const Difficulty difficulty = difficulty_of(&solution);
    assert_int_equal(difficulty.cards, 2);
    assert_float_equal(difficulty.guess, 1, 1e-6);
    assert_int_equal(difficulty.traps, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theme_is_proved_and_its_near_miss_is_not),
        cmocka_unit_test(an_honour_that_drops_is_no_finesse),
        cmocka_unit_test(a_proof_gives_the_hint_the_verdict_and_the_explanation),
        cmocka_unit_test(a_line_that_hides_the_theme_is_explained_by_one_that_shows_it),
        cmocka_unit_test(a_position_with_no_theme_or_two_hands_gets_no_words),
        cmocka_unit_test(a_refutation_names_the_defence_and_the_winner_that_is_lost),
        cmocka_unit_test(difficulty_counts_choices_and_traps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
