#include "progress/standing.h"
#include "support/desk.h"

#define QUIZ(id)                                                                                   \
    "<quiz id='" id "'><ask>Question " id "</ask><choice><text>A</text><why>Not A.</why></choice>" \
    "<choice right='yes'><text>B</text><why>B it is.</why></choice></quiz>"
#define PUZZLE                                                                                     \
    "<puzzles format='1'><puzzle id='p' trump='N' lead='S' goal='1'><deal pbn='N:2... 3... A... "  \
    "5...'/></puzzle></puzzles>"

static Status status(Kind kind, const char *id) {
    return store_status(desk()->store, kind, id);
}

TEST(a_quiz_is_answered_by_number) {
    const char *out = desk_lesson(QUIZ("a"), "3\n1\nhint\n 2.\r\n");
    assert_has(out, "1. A\n2. B\nAnswer (1-2)> \nNot allowed. Type a number from 1 to 2.");
    assert_has(out, "Mistake. Not A.\nAnswer (1-2)> \nHint: The answer is number 2.");
    assert_has(out, "Good. B it is.\nLesson complete.");
}

TEST(a_lesson_resumes_by_step_id_and_starts_afresh_once_done) {
    assert_int_equal(status(KIND_LESSON, "t"), STATUS_NEW);
    desk_lesson(QUIZ("a") "<say>Before b</say>" QUIZ("b") QUIZ("c"), "2\n");
    assert_int_equal(status(KIND_LESSON, "t"), STATUS_TRIED);

    const char *reordered = QUIZ("c") QUIZ("a") "<say>Before b</say>" QUIZ("b");
    const char *out = desk_lesson(reordered, "\n2\n");
    assert_has(out, "Before b");
    assert_lacks(out, "Question a");
    assert_int_equal(status(KIND_LESSON, "t"), STATUS_DONE);
    assert_has(desk_lesson(reordered, ""), "Question c");
}

TEST(a_skipped_puzzle_is_tried_and_a_solved_one_is_done) {
    assert_has(desk_run(desk_document(PUZZLE), "skip\n"), "\nNot solved.");
    assert_int_equal(status(KIND_PUZZLE, "p"), STATUS_TRIED);
    assert_has(desk_run(desk_document(PUZZLE), "a\n2\n"), "\nSolved.");
    assert_int_equal(status(KIND_PUZZLE, "p"), STATUS_DONE);
}

TEST(every_command_is_answered_at_every_prompt) {
    const char *out =
        desk_lesson("<say>Page</say>" QUIZ("a"),
                    "help\nhint\nwhy\nshow\nundo\nlast\nglossary ruffs\nskip\nskip\n\n");
    assert_int_equal(count_in(out, "Press Enter to go on.\n"), 5);
    assert_has(out, "Ruff: To play a trump");
    assert_has(out, "Lesson complete.");
}

TEST(a_cancelled_search_leaves_the_activity_and_records_nothing) {
    App *app = app_new(desk_activity(
        desk_document("<puzzles format='1'><puzzle id='p' trump='N' lead='W' goal='7'><deal "
                      "pbn='N:AJ962.KT74..Q853 "
                      "Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962'/></puzzle></puzzles>")));
    app_cancel(app);
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    assert_null(app_scene(app));
    assert_int_equal(status(KIND_PUZZLE, "p"), STATUS_NEW);
    app_free(app);
}

#define RECALL                                                                                     \
    "<play id='p' trump='S' lead='S' learner='S' played='S2 S5 SA S6'><deal pbn='N:AQ..2. 76..4. " \
    "32..A. K5..3.'/>"                                                                             \
    "<line><recall kind='trumps'/><auto card='D2 D4'/><expect card='DA'/></line></play>"

TEST(a_wrong_answer_replays_the_marked_tricks_and_only_the_first_try_counts) {
    const char *out = desk_lesson(RECALL, "many\n2\nthree\nda\n");
    assert_has(out, "Question: How many trumps do the other players still hold?");
    assert_has(out, "Not allowed. Please type a number.");
    assert_has(out, "Trick 1: South S2 (!), West S5 (!), North SA (!), East S6 (!)\n");
    assert_has(out, "Good. With 4 played and 1 in your hand, that leaves 3.\nNorth plays D2.");
    assert_has(out, "Lesson complete.");
    g_auto(Standing) standing = standing_on(desk()->store, store_today());
    const Skill *skill = standing.skills->pdata[0];
    assert_true(skill->is_drill && skill->wrongs == 1 && skill->rights == 0);
}

TEST(a_drill_in_a_lesson_asks_its_count_at_its_level) {
    const char *out =
        desk_lesson("<drill id='d' kind='who' level='5' count='2'/>", "show\n\nshow\n");
    assert_has(out, "1 of 2, level 5.");
    assert_has(out, "2 of 2, level 4.");
    assert_has(out, "You had 0 of 2 right at the first try.\nLesson complete.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_quiz_is_answered_by_number),
        desk_test(a_lesson_resumes_by_step_id_and_starts_afresh_once_done),
        desk_test(a_skipped_puzzle_is_tried_and_a_solved_one_is_done),
        desk_test(every_command_is_answered_at_every_prompt),
        desk_test(a_cancelled_search_leaves_the_activity_and_records_nothing),
        desk_test(a_wrong_answer_replays_the_marked_tricks_and_only_the_first_try_counts),
        desk_test(a_drill_in_a_lesson_asks_its_count_at_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
