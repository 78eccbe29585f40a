/* Stars, tests, placement and the step that each leads to. */
#include "course/lesson.h"
#include "menus/all_menus.h"
#include "progress/lesson_results.h"
#include "progress/rating.h"
#include "support/tutor.h"

#define QUIZ(id, more)                                                                             \
    "<quiz id='" id "' " more "><ask>Which?</ask><choice right='yes'><text>This</text></choice>"   \
    "<choice><text>That</text></choice></quiz>"
#define QUIZZES QUIZ("a", "revisit='tricks'") QUIZ("b", "revisit='Scoring'") QUIZ("c", "")
#define TEST_OF_THREE "<lesson format='1' id='t' title='T' pass='60'>" QUIZZES "</lesson>"

static LessonResult result_of(const char *lesson) {
    g_autoptr(GHashTable) results = lesson_results(test_tutor()->store);
    return result_among(results, lesson);
}

static const char *next_id(void) {
    return next_lesson(test_tutor()->library, test_tutor()->store)->heading->id;
}

static const char *skip_through(const char *id) {
    g_autoptr(GString) skips = g_string_new(NULL);
    for (int i = 0; i < 60; i++) {
        g_string_append(skips, "skip\n");
    }
    return run_activity(open_lesson(test_tutor(), library_lesson(test_tutor()->library, id)),
                        skips->str);
}

TEST(stars_go_by_unaided_answers_and_the_best_are_kept) {
    assert_has(run_steps(QUIZZES, "2\n1\n\nhint\n1\n\n1\n"), "Stars: 1 of 3. You had 1 of 3 right");
    assert_has(run_steps(QUIZZES, "1\n\n1\n\n1\n"), "Stars: 3 of 3.");
    assert_has(run_steps(QUIZZES, "1\n\nskip\n\n1\n"), "Stars: 2 of 3.");
    assert_int_equal(result_of("t").stars, 3);
}

TEST(skipping_earns_nothing_but_what_is_done_stays_done) {
    const char *said = run_steps(QUIZZES, "1\n\nskip\n\nskip\n\n");
    assert_has(said, "You skipped 2 of 3 questions");
    assert_true(g_str_has_suffix(said, "\nLesson complete.\n"));
    assert_int_equal(result_of("t").status, STATUS_TRIED);
    assert_int_equal(result_of("t").stars, 0);
    finish_lesson("t");
    run_steps(QUIZZES, "skip\n\nskip\n\nskip\n\n");
    assert_int_equal(result_of("t").status, STATUS_DONE);
}

TEST(leaving_a_lesson_neither_loses_marks_nor_wipes_a_slip) {
    run_steps(QUIZZES, "1\n\n2\n");
    assert_has(run_steps(QUIZZES, "1\n\n1\n"), "You had 2 of 3 right");
}

TEST(a_test_has_a_score_a_pass_mark_and_a_list_to_revisit) {
    const char *said = run_document(document_of(TEST_OF_THREE), "2\n1\n\n2\n1\n\n1\n");
    assert_has(said, "Not passed yet. Your score is 1 of 3 without help, and the pass mark is 2.");
    assert_has(said, "To revisit:\n- Tricks and following suit\n- Scoring, markers and the game\n");
    assert_has(said, "Next: the lesson \"Tricks and following suit\".");
    assert_int_equal(result_of("t").status, STATUS_TRIED);
    assert_has(run_document(document_of(TEST_OF_THREE), "1\n\n2\n1\n\n1\n"), "Passed.");
    assert_int_equal(result_of("t").status, STATUS_DONE);
}

TEST(a_skipped_lesson_waits_but_a_failed_test_comes_back) {
    assert_has(skip_through("pack"), "Next: the lesson \"Partners, cutting and dealing\".");
    assert_string_equal(next_id(), "partners");
    finish_lessons_before("test-rules");
    assert_has(skip_through("test-rules"), "Not passed yet.");
    assert_string_equal(next_id(), "test-rules");
    finish_lesson("habit-long-suit");
    assert_string_equal(next_id(), "habit-second-hand");
    assert_int_equal(ratings_of(test_tutor()->store).overall.played, 0);
}

TEST(the_five_habits_lead_to_a_game_at_the_first_table) {
    finish_lessons_before("long-suit");
    const char *said = run_activity(home_menu(test_tutor()), "1\n");
    assert_has(said, "1. Continue (Your first game)");
    assert_has(said, "== Table 1: ");
}

TEST(the_five_habits_are_not_set_to_someone_who_is_past_them) {
    for (const LessonEntry *entry = library_lesson(test_tutor()->library, "pack");
         !g_str_equal(entry->heading->id, "echo"); entry++) {
        if (!g_str_equal(entry->unit, SHORT_ROAD)) {
            finish_lesson(entry->heading->id);
        }
    }
    assert_string_equal(next_id(), "echo");
}

TEST(new_entries_are_numbered_after_the_old) {
    const char *said = run_activity(course_menu(test_tutor()), "10\n");
    assert_has(said, "Leading:\n10. The long suit (new)\n");
    assert_has(said, "17. Test: leading");
    assert_has(said, "== The long suit");
    said = run_activity(game_menu(test_tutor()), "7\n");
    assert_has(said, "1. Whist\n");
    assert_has(said, "6. Analyse a real deal\nThe ladder:\n7. Table 1");
    assert_has(said, "== Table 1: ");
}

TEST(placement_is_offered_at_first_and_stops_when_it_is_too_hard) {
    assert_has(run_activity(home_menu(test_tutor()), ""), "11. Jump ahead");
    const char *said = skip_through("placement");
    assert_int_equal(count_in(said, "You have skipped"), 3);
    assert_has(said, "You can skip 0 of");
    assert_false(ratings_of(test_tutor()->store).placed);
    assert_lacks(run_activity(home_menu(test_tutor()), ""), "Jump ahead");
}

TEST(placement_sets_the_rating_by_how_far_the_learner_got) {
    const Document *test = document_of("<lesson format='1' id='t' title='T' adaptive='yes'>" QUIZ(
        "a", "skips='pack'") QUIZ("b", "skips='tricks'") "</lesson>");
    assert_has(run_document(test, "1\n\n2\n1\n"), "Your puzzle rating is now 1200.");
    assert_int_equal(result_of("pack").status, STATUS_DONE);
    assert_int_equal(result_of("tricks").status, STATUS_NEW);
    run_document(test, "1\n\n1\n");
    assert_int_equal(strength_rating(ratings_of(test_tutor()->store).overall), 1700);
}

TEST(a_whole_deal_is_marked_card_by_card) {
    const LessonEntry *entry = library_lesson(test_tutor()->library, "whole-deal");
    const char *said = run_activity(open_lesson(test_tutor(), entry), "\nc9\nc3\nc9\nh2\nskip\n\n");
    assert_lacks(said, "of 1 question");
    assert_has(said, "You skipped ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(stars_go_by_unaided_answers_and_the_best_are_kept),
        tutor_test(skipping_earns_nothing_but_what_is_done_stays_done),
        tutor_test(leaving_a_lesson_neither_loses_marks_nor_wipes_a_slip),
        tutor_test(a_test_has_a_score_a_pass_mark_and_a_list_to_revisit),
        tutor_test(a_skipped_lesson_waits_but_a_failed_test_comes_back),
        tutor_test(the_five_habits_lead_to_a_game_at_the_first_table),
        tutor_test(the_five_habits_are_not_set_to_someone_who_is_past_them),
        tutor_test(new_entries_are_numbered_after_the_old),
        tutor_test(placement_is_offered_at_first_and_stops_when_it_is_too_hard),
        tutor_test(placement_sets_the_rating_by_how_far_the_learner_got),
        tutor_test(a_whole_deal_is_marked_card_by_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
