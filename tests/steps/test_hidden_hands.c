/* Problems as the learner and the author meet them. */
#include "activities/puzzle_series.h"
#include "author/check_files.h"
#include "course/practice_session.h"
#include "progress/rating.h"
#include "steps/puzzle_picker.h"
#include "support/tutor.h"

/* A club is safe as the cards are written, but not if one opponent has them all. */
#define DEAL "<deal north='864...' east='K.7..K' south='A3...Q' west='.6..87'/>"
#define PROBLEM(attributes)                                                                        \
    "<puzzles format='1'><puzzle id='p' trump='S' lead='S' " attributes ">" DEAL                   \
    "</puzzle></puzzles>"

static const char *run_problem(const char *input) {
    return run_document(document_of(PROBLEM("goal='3' hide='e, w' rating='1000'")), input);
}

TEST(the_hidden_hands_are_not_shown_but_the_cards_that_are_out_are) {
    const char *text = run_problem("quit\n");
    assert_has(text, "Make sure of 3 tricks");
    assert_has(text, "North holds: S8 S6 S4");
    assert_has(text, "Still out: SK  H7 H6  CK C8 C7");
    assert_lacks(text, "East holds");
}

TEST(a_card_that_would_work_as_the_cards_lie_is_still_a_mistake_and_is_shown_failing) {
    const char *text = run_problem("cq\nshow\nquit\n");
    assert_has(text, "Mistake. CQ fails if");
    assert_has(text, "might hold");
    assert_has(text, "The goal is now out of reach.");
}

TEST(the_cards_move_to_beat_one_who_insists_and_move_back_on_undo) {
    assert_has(run_problem("cq\ncq\ns4\n"), "Not solved.");
    assert_has(run_problem("cq\ncq\nundo\nsa\ns4\ncq\ns6\ns8\ns3\n"), "Solved.");
}

TEST(a_problem_moves_its_own_rating_and_not_the_puzzles) {
    assert_has(run_problem("sa\ns4\ncq\ns6\ns8\ns3\n"), "Your rating with hidden hands: 1175");
    const Ratings ratings = ratings_of(test_tutor()->store);
    assert_int_equal(ratings.overall.played, 0);
    assert_int_equal(ratings.by_kind[PROBLEM_DUMMY].won, 1);
    assert_int_equal(ratings.by_kind[PROBLEM_COUNTING].played, 0);
}

TEST(the_tricks_of_an_ending_are_numbered_after_those_that_were_won_before_it) {
    const char *text = run_document(
        document_of(
            "<lesson format='1' id='l' title='L'><play id='p' trump='D' lead='N' "
            "learner='S' hide='N E W' goal='2' won='4-6' played='CK C7 C3 H6 C5 C8'>"
            "<deal north='4...K5' east='...Q87' south='...AJ3' west='QJ.6..'/><line>"
            "<recall kind='voids' suit='clubs'/><expect card='CJ'/></line></play></lesson>"),
        "east\nwest\nca\nquit\n");
    assert_has(text, "Trick 11: ");
    assert_has(text, "West showed out at trick 11.");
    assert_has(text, "West showed out of clubs at trick 11");
}

TEST(what_cannot_be_hidden_or_known_is_refused_with_the_cause) {
    assert_has(faults_of(PROBLEM("goal='3' hide='E'")), "give two or three");
    assert_has(faults_of(PROBLEM("goal='3' hide='E W' learner='E'")), "East, who is hidden");
    assert_has(faults_of(PROBLEM("goal='3' hide='E W' open='yes'")), "both open and hidden");
    assert_has(faults_of(PROBLEM("goal='3' hide='E W' facts='W:SK'")),
               "W:SK is not true of West's hand");
    assert_has(faults_of(PROBLEM("goal='3' hide='E W' facts='W:S>1'")), "is not a fact");
    assert_has(faults_of(PROBLEM("goal='3' facts='E:SK'")), "say which with hide");
    assert_has(faults_of(PROBLEM("hide='E W'")), "a puzzle needs a goal");
    assert_has(faults_of(PROBLEM("")), "a puzzle needs a goal");
}

static char *checked(const char *facts) {
    g_autofree char *xml = g_strdup_printf(
        "<puzzles format='1'><puzzle id='p' trump='N' lead='S' goal='3' hide='E W' facts='%s'>"
        "<deal north='AQ.2..' east='4..54.' south='32.A..' west='K5.3..'/></puzzle></puzzles>",
        facts);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, (gpointer)write_file(scratch_folder(), "p.xml", xml));
    g_autoptr(GPtrArray) faults = check_files(test_tutor()->library, paths, (CheckOptions){0});
    return faults_text(faults);
}

TEST(check_proves_a_goal_in_every_layout_that_the_facts_allow) {
    g_autofree char *unmarked = checked("");
    g_autofree char *marked = checked("w:ks");
    assert_has(unmarked, "the goal of 3 is not sure in every layout: only 2 is");
    assert_string_equal(marked, "");
}

TEST(after_two_units_only_easy_one_card_problems_on_their_habits_are_picked) {
    finish_lessons_before("long-suit");
    g_auto(Learner) learner = tutor_learner(test_tutor());
    assert_true(count_taught(test_tutor(), "hidden") >= 80);
    for (int i = 0; i < 40; i++) {
        const PuzzleEntry *entry = pick_near(test_tutor(), "hidden", 600 + 30 * i);
        g_auto(GStrv) names = g_strsplit(entry->themes, " ", -1);
        assert_string_equal(names[1], "one-card");
        assert_true(learner_knows(&learner, SUBJECT_PRINCIPLE, names[0]));
        assert_true(entry->rating <= 1300);
    }
}

TEST(daily_practice_ends_with_a_problem_once_one_has_been_tried) {
    record_puzzle_result(test_tutor()->store,
                         (PuzzleResult){.puzzle = "q", .theme = &themes.topics[THEME_RUFF]});
    assert_lacks(run_activity(practice_activity(test_tutor()), "skip\n\nskip\n\n"), "Hidden hands");
    run_problem("cq\n");
    assert_has(run_activity(practice_activity(test_tutor()), "skip\n\nskip\n\n"),
               "Problem 1 of 1: Hidden hands.");
}

TEST(the_odds_drill_asks_ten_and_gives_both_chances) {
    g_autoptr(GString) input = g_string_new(NULL);
    for (int i = 0; i < 10; i++) {
        g_string_append(input, "1\n2\n\n");
    }
    const char *text = run_activity(drill_activity(test_tutor(), DRILL_ODDS, 0, false), input->str);
    assert_int_equal(count_in(text, "Good. The chance is"), 10);
    assert_has(text, "Drill complete.");
    assert_int_equal(store_status(test_tutor()->store, KIND_DRILL, "odds"), STATUS_DONE);
}

TEST(a_hint_does_not_rule_out_the_lowest_card_if_it_is_sure) {
    const char *said = run_steps("<play id='p' trump='C' lead='S' goal='2' hide='E W'>"
                                 "<deal pbn='N:..9.Q92 ...KJT8 ...A754 7.Q4..3'/></play>",
                                 "hint\nhint\nhint\nc4\n");
    assert_has(said, "Hint: Play a low club.");
    assert_has(said, "Good.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(the_tricks_of_an_ending_are_numbered_after_those_that_were_won_before_it),
        tutor_test(a_hint_does_not_rule_out_the_lowest_card_if_it_is_sure),
        tutor_test(the_hidden_hands_are_not_shown_but_the_cards_that_are_out_are),
        tutor_test(a_card_that_would_work_as_the_cards_lie_is_still_a_mistake_and_is_shown_failing),
        tutor_test(the_cards_move_to_beat_one_who_insists_and_move_back_on_undo),
        tutor_test(a_problem_moves_its_own_rating_and_not_the_puzzles),
        tutor_test(what_cannot_be_hidden_or_known_is_refused_with_the_cause),
        tutor_test(check_proves_a_goal_in_every_layout_that_the_facts_allow),
        tutor_test(after_two_units_only_easy_one_card_problems_on_their_habits_are_picked),
        tutor_test(daily_practice_ends_with_a_problem_once_one_has_been_tried),
        tutor_test(the_odds_drill_asks_ten_and_gives_both_chances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
