#include "base/each.h"
#include "problems/moving_cards.h"
#include "problems/sure_telling.h"
#include "support/positions.h"
#include "support/sure_by_layouts.h"
#include "support/tutor.h"
#include "text/render_notation.h"

static Problem problem_of(const Play *play, const Concealment *concealment) {
    const int side = play_side(play, play_turn(play));
    Problem problem = problem_new(test_tutor()->solver, play, concealment, (Goal){side, 0});
    problem.goal.tricks = sure_total(problem.search, &problem.blind);
    return problem;
}

static const char *verdict_on(const char *line, const char *played) {
    static SureExplanation found;
    static char text[1000];
    Play play;
    PositionTerms terms;
    assert_true(position_line_read(line, &play, &terms, NULL));
    g_auto(Problem) problem = problem_of(&play, &terms.concealment);
    explain_sure_card(&found, &problem, card(played), WHOLE_PACK);
    g_autofree char *words = notation_text(NOTATION_LETTERS, told(tell_sure_verdict(&found)));
    g_strlcpy(text, words, sizeof text);
    return text;
}

TEST(a_verdict_names_the_risk_and_the_sure_card) {
    const char *line = "N:864... K.76.. A3...Q ...K87 S S hide=EW";
    assert_has(verdict_on(line, "S3"), "S3 fails however the hidden cards lie.");
    assert_has(verdict_on(line, "CQ"), "CQ fails if either opponent has no clubs left.");
    assert_has(verdict_on(line, "CQ"), "Lead SA instead, which is sure");
    assert_has(verdict_on(line, "SA"), "SA is sure. CQ is not: it fails if");
}

TEST(every_trick_is_said_to_be_needed_only_if_the_goal_needs_it) {
    assert_lacks(verdict_on("N:..KT9.J 2.AT..9 A.K6.8. K..Q54. S S hide=EW W:DQ", "HK"),
                 "every trick");
}

TEST(a_card_that_no_one_layout_beats_is_called_a_guess) {
    assert_has(verdict_on("N:.7.AK6.AK ..T5.Q863 Q..98.JT9 J9864..J. D S hide=EW", "SQ"),
               "guess later");
}

TEST(a_verdict_says_which_trick_a_wasted_trump_costs) {
    assert_has(verdict_on("N:Q...KJT K2.J..8 A..753. 7.T..A9 S E HJ hide=EW E:S2", "SA"),
               "Later East overtrumps North's SQ.");
}

TEST(a_guess_is_told_with_the_two_cards_that_may_fail) {
    const char *said = verdict_on("N:.A..K53 .8.Q9.6 7.J..AT .K..Q97 C E DQ hide=EW", "S7");
    assert_has(said, "choose between playing HA and C3.");
    assert_has(said, "C3 would fail if East then had no trumps left.");
}

static void assert_risk_is_true(const Problem *problem, const SureExplanation *found) {
    g_auto(Layouts) layouts = unseen_layouts(&problem->blind.unseen, 10000);
    const int need = goal_still_needed(problem->goal, &problem->play);
    int failures = 0;
    FOR_EACH_ELEMENT (const Hands, layout, layouts.each) {
        const Play play = play_with_hands(&problem->play, layout);
        const bool works =
            solver_card_reaches(problem->solver, &play, found->in_layout.wrong_card, need);
        assert_false(works && found->naming.count && naming_fits(&found->naming, layout));
        failures += !works;
    }
    assert_int_equal(failures == 0, found->risk.kind == RISK_LATER);
    assert_int_equal(failures == (int)layouts.each->len, found->risk.kind == RISK_ALWAYS);
}

TEST(each_risk_holds_in_every_layout_and_its_example_fits_and_parts_the_cards) {
    static SureExplanation found;
    Random random = {22};
    int explained = 0;
    for (int i = 0; explained < 120; i++) {
        const Play play = random_position(&random, i % 4 ? 4 : 3);
        const Seat left = seat_after(play_turn(&play), 1);
        const Concealment concealment = {.hidden = i % 4 ? 1U << left | 1U << seat_partner(left)
                                                         : 15U & ~(1U << play_turn(&play))};
        g_auto(Problem) problem = problem_of(&play, &concealment);
        explain_sure_card(&found, &problem, deal_draw(&random, play_legal(&play)), WHOLE_PACK);
        if (found.in_layout.standing != CARD_FORCED) {
            assert_risk_is_true(&problem, &found);
            assert_true(deal_fits(&found.in_layout.play, &play, &concealment));
            assert_true(playout_end(&found.in_layout.right)->won[problem.goal.side] >=
                        problem.goal.tricks);
            assert_true(playout_end(&found.in_layout.wrong)->won[problem.goal.side] <
                        problem.goal.tricks);
            assert_true(found.in_layout.swing);
            for (int level = 0; level < 4; level++) {
                assert_true(*told(tell_sure_hint(&found, problem_sure_cards(&problem), level)));
            }
            explained++;
        }
    }
}

TEST(nothing_that_is_told_depends_on_where_the_cards_really_are) {
    static SureExplanation found;
    Random random = {23};
    const Concealment concealment = {.hidden = 1U << EAST | 1U << WEST};
    for (int i = 0; i < 60; i++) {
        const Play dealt = deal_random_play(&random, 4);
        const Play play = play_turned(&dealt, SOUTH);
        const Card played = deal_draw(&random, play_legal(&play));
        g_auto(Problem) problem = problem_of(&play, &concealment);
        explain_sure_card(&found, &problem, played, WHOLE_PACK);
        g_autofree char *first = g_strdup(told(tell_sure_verdict(&found)));
        const Hands swapped = {
            {play.hands[NORTH], play.hands[WEST], play.hands[SOUTH], play.hands[EAST]}};
        const Problem other = problem_in_layout(&problem, &swapped);
        explain_sure_card(&found, &other, played, WHOLE_PACK);
        assert_string_equal(first, told(tell_sure_verdict(&found)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trick_is_said_to_be_needed_only_if_the_goal_needs_it),
        tutor_test(a_verdict_names_the_risk_and_the_sure_card),
        tutor_test(a_verdict_says_which_trick_a_wasted_trump_costs),
        tutor_test(a_guess_is_told_with_the_two_cards_that_may_fail),
        tutor_test(a_card_that_no_one_layout_beats_is_called_a_guess),
        tutor_test(each_risk_holds_in_every_layout_and_its_example_fits_and_parts_the_cards),
        tutor_test(nothing_that_is_told_depends_on_where_the_cards_really_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
