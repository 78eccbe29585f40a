#include "course/lesson.h"
#include "progress/review_schedule.h"
#include "support/answers.h"

#define QUIZ(id)                                                                                   \
    "<quiz id='" id "'><ask>Question " id "</ask><choice><text>A</text><why>Not A.</why></choice>" \
    "<choice right='yes'><text>B</text><why>B it is.</why></choice></quiz>"
#define PUZZLE                                                                                     \
    "<puzzles format='1'><puzzle id='p' trump='N' lead='S' goal='1'><deal pbn='N:2... 3... A... "  \
    "5...'/></puzzle></puzzles>"

static Status status(Kind kind, const char *id) {
    return store_status(test_tutor()->store, kind, id);
}

TEST(a_quiz_is_answered_by_number) {
    const char *out = run_steps(QUIZ("a"), "3\n1\nhint\n 2.\r\n");
    assert_has(out, "1. A\n2. B\nAnswer (1-2)> \nNot allowed. Type a number from 1 to 2.");
    assert_has(out, "Mistake. Not A.\nAnswer (1-2)> \nHint: The answer is number 2.");
    assert_has(out, "Good. B it is.\nStars: 0 of 3.");
}

TEST(a_lesson_resumes_by_step_id_and_starts_afresh_once_done) {
    assert_int_equal(status(KIND_LESSON, "t"), STATUS_NEW);
    run_steps(QUIZ("a") "<say>Before b</say>" QUIZ("b") QUIZ("c"), "2\n");
    assert_int_equal(status(KIND_LESSON, "t"), STATUS_TRIED);

    const char *reordered = QUIZ("c") QUIZ("a") "<say>Before b</say>" QUIZ("b");
    const char *out = run_steps(reordered, "\n2\n");
    assert_has(out, "Before b");
    assert_lacks(out, "Question a");
    assert_int_equal(status(KIND_LESSON, "t"), STATUS_DONE);
    assert_has(run_steps(reordered, ""), "Question c");
}

TEST(a_skipped_puzzle_is_tried_and_a_solved_one_is_done) {
    assert_has(run_document(document_of(PUZZLE), "skip\n"), "\nNot solved.");
    assert_int_equal(status(KIND_PUZZLE, "p"), STATUS_TRIED);
    assert_has(run_document(document_of(PUZZLE), "a\n2\n"), "\nSolved.");
    assert_int_equal(status(KIND_PUZZLE, "p"), STATUS_DONE);
}

TEST(every_command_is_answered_at_every_prompt) {
    const char *out =
        run_steps("<say>Page</say>" QUIZ("a"),
                  "help\nhint\nwhy\nshow\nundo\nlast\nglossary ruffs\nskip\nskip\n\n");
    assert_int_equal(count_in(out, "Press Enter to go on.\n"), 5);
    assert_has(out, "Ruff: To play a trump");
    assert_has(out, "Lesson complete.");
}

TEST(a_cancelled_search_leaves_the_activity_and_records_nothing) {
    App *app = app_new(activity_of(
        document_of("<puzzles format='1'><puzzle id='p' trump='N' lead='W' goal='7'><deal "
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
    const char *out = run_steps(RECALL, "many\n2\nthree\nda\n");
    assert_has(out, "Question: How many trumps do the other players still hold?");
    assert_has(out, "Not allowed. Please type a number.");
    assert_has(
        out, "Trick 1: South S2 (marked), West S5 (marked), North SA (marked), East S6 (marked)\n");
    assert_has(out, "Good. With 4 played and 1 in your hand, that leaves 3.\nNorth plays D2.");
    assert_has(out, "Lesson complete.");
    g_auto(Standing) standing = standing_on(test_tutor()->store, store_today());
    const Skill *skill = standing.skills->pdata[0];
    assert_true(skill->is_drill && skill->wrongs == 1 && skill->rights == 0);
}

TEST(a_drill_in_a_lesson_asks_its_count_at_its_level) {
    const char *out = run_steps("<drill id='d' kind='who' level='5' count='2'/>", "show\n\nshow\n");
    assert_has(out, "1 of 2, level 5.");
    assert_has(out, "2 of 2, level 4.");
    assert_has(out, "You had 0 of 2 right at the first try.\nStars: 0 of 3.");
}

#define PLACING(id, skips)                                                                         \
    "<quiz id='" id "' skips='" skips "'><ask>Which?</ask><choice "                                \
    "right='yes'><text>This</text></choice><choice><text>That</text></choice></quiz>"

TEST(a_placement_test_skips_the_lessons_whose_every_step_was_unaided) {
    const char *out =
        run_steps(PLACING("a", "pack partners") PLACING("b", "partners") PLACING("c", "tricks"),
                  "1\n\n2\n1\n\nhint\n1\n");
    assert_has(out, "You can skip 1 of the 3 lessons");
    assert_int_equal(store_status(test_tutor()->store, KIND_LESSON, "pack"), STATUS_DONE);
    assert_int_equal(store_status(test_tutor()->store, KIND_LESSON, "tricks"), STATUS_NEW);
    assert_string_equal(next_lesson(test_tutor()->library, test_tutor()->store)->heading->id,
                        "partners");
}

TEST(an_optional_lesson_is_never_the_next) {
    run_activity(open_lesson(test_tutor(), library_lesson(test_tutor()->library, "placement")),
                 "\n");
    assert_string_equal(next_lesson(test_tutor()->library, test_tutor()->store)->heading->id,
                        "pack");
}

#define STOCK(attributes, hands)                                                                   \
    "<play id='p' trump='H' lead='S' " attributes "><deal south='A2.3..' north='43.4..' " hands "/>"

TEST(with_a_stock_the_winner_takes_the_faced_card_and_may_play_it) {
    const char *out = run_steps(STOCK("stock='HA C3' stock-size='4'",
                                      "") "<line><expect card='SA'/><auto card='S3'/><expect "
                                          "card='HA'/><auto card='H4'/></line></play>",
                                "s2\nsa\nha\n");
    assert_has(out, "The stock has 4 cards, with HA faced.");
    assert_has(out, "Mistake.");
    assert_has(out, "You take HA.");
    assert_has(out, "The stock is gone.");
    assert_has(out, "Solved.");
}

TEST(a_stock_that_cannot_be_is_refused_with_its_cause) {
    const char *const cases[][2] = {
        {STOCK("stock='HA'", ""), "an even number"},
        {STOCK("stock='HA SA'", ""), "is in a hand"},
        {STOCK("stock-size='4'", ""), "needs a stock"},
        {STOCK("stock='HA C3' goal='1'", ""), "has no goal"},
        {STOCK("stock='HA C3'", "east='765...' west='T98...'"), "for two players"},
        {STOCK("stock='HA C3'", "") "<line><recall kind='trumps'/></line>",
         "cannot be asked with a stock"},
        {STOCK("", "") "<line><recall kind='trumps' suit='S'/></line>", "no choice of suit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strconcat("<lesson format='1' id='t' title='T'>", cases[i][0],
                                           "</play></lesson>", NULL);
        assert_has(faults_of(xml), cases[i][1]);
    }
}

TEST(a_users_lesson_keeps_an_id_that_was_shipped_later) {
    const char *folder = scratch_folder();
    write_file(folder, "lessons/a.xml",
               "<lesson format='1' id='squeeze' title='Mine'><say>Hello</say></lesson>");
    write_file(folder, "lessons/b.xml",
               "<lesson format='1' id='pack' title='Mine'><say>Hello</say></lesson>");
    g_autoptr(Library) library = library_new(source_file("."), NULL);
    library_add_shipped(library, source_file("."));
    library_add_own(library, folder);
    assert_string_equal(library_lesson(library, "squeeze")->heading->title, "Mine");
    assert_non_null(library_lesson(library, "course-squeeze"));
    assert_string_not_equal(library_lesson(library, "pack")->heading->title, "Mine");
    assert_int_equal(library->faults->len, 1);
}

TEST(free_play_with_a_stock_goes_on_to_the_last_card) {
    g_autoptr(GArray) tones = g_array_new(FALSE, FALSE, sizeof(Tone));
    g_autoptr(GPtrArray) answers = right_answers(
        activity_of(document_of("<lesson format='1' id='t' title='T'>" STOCK(
            "stock='HA' stock-size='26'", "") "<line><free/></line></play></lesson>")),
        NULL, tones);
    assert_int_equal(answers->len, 16);
}

TEST(a_recall_asks_about_the_suit_that_it_names) {
    for (int i = 0; i < 5; i++) {
        assert_has(run_steps("<play id='p' trump='H' lead='S' played='D2 D3 DA C2 S2 S3 SA "
                             "S4'><deal pbn='N:2.2.A. 3.3..2 A.4.2. 4.5.3.'/>"
                             "<line><recall kind='voids' suit='diamonds'/></line></play>",
                             ""),
                   "diamonds?");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_quiz_is_answered_by_number),
        tutor_test(a_lesson_resumes_by_step_id_and_starts_afresh_once_done),
        tutor_test(a_skipped_puzzle_is_tried_and_a_solved_one_is_done),
        tutor_test(every_command_is_answered_at_every_prompt),
        tutor_test(a_cancelled_search_leaves_the_activity_and_records_nothing),
        tutor_test(a_wrong_answer_replays_the_marked_tricks_and_only_the_first_try_counts),
        tutor_test(a_drill_in_a_lesson_asks_its_count_at_its_level),
        tutor_test(a_placement_test_skips_the_lessons_whose_every_step_was_unaided),
        tutor_test(an_optional_lesson_is_never_the_next),
        tutor_test(with_a_stock_the_winner_takes_the_faced_card_and_may_play_it),
        tutor_test(a_stock_that_cannot_be_is_refused_with_its_cause),
        tutor_test(a_users_lesson_keeps_an_id_that_was_shipped_later),
        tutor_test(free_play_with_a_stock_goes_on_to_the_last_card),
        tutor_test(a_recall_asks_about_the_suit_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
