#include <unistd.h>

#include "games/all_games.h"
#include "menus/all_menus.h"
#include "support/tutor.h"

static char *faults;

static Preferences load(const char *path) {
    g_autoptr(GPtrArray) found = faults_new();
    const Preferences preferences = preferences_load(path, found);
    g_free(faults);
    faults = faults_text(found);
    return preferences;
}

static void assert_holds(const char *path, const char *expected) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

TEST(settings_are_read_as_people_type_them) {
    const Preferences read =
        load(write_file(scratch_folder(), "s",
                        "\uFEFF[whist]\r\n# mine\r\n\r\n Notation=WORDS \r\nfour_color: true ; "
                        "nice\r\ngame = \"10\"\r\nhonors yes"));
    assert_string_equal(faults, "");
    assert_int_equal(preferred(&read, PREFER_NOTATION), NOTATION_WORDS);
    assert_true(preferred(&read, PREFER_FOUR_COLOUR));
    assert_int_equal(preferred_rules(&read, &four_handed_whist).scoring.to, LONG_GAME);
    assert_true(preferred_rules(&read, &four_handed_whist).scoring.honours);
    assert_false(preferred_rules(&read, &two_handed_whist).scoring.honours);
}

TEST(a_bad_setting_is_named_and_the_rest_are_used) {
    const Preferences read = load(write_file(
        scratch_folder(), "s", "pace = quick\nmuose = no\ncoach = strict\n\033c\nmouse\n"));
    assert_has(faults, "s:1: error: pace cannot be 'quick': use normal, fast, instant or slow\n");
    assert_has(faults, "s:2: error: there is no setting 'muose': did you mean 'mouse'?\n");
    assert_has(faults, "s:5: error: mouse cannot be ''");
    assert_lacks(faults, "\033");
    assert_int_equal(preferred(&read, PREFER_COACH), COACH_STRICT);
    assert_string_equal(preferred_word(&read, PREFER_PACE), "normal");
}

TEST(saving_changes_one_line_and_keeps_a_link) {
    const char *folder = scratch_folder();
    const char *path = write_file(folder, "s", "# mine\nPACE=slow # for now\nnonsense\n");
    g_autofree char *link = g_build_filename(folder, "link", NULL);
    assert_int_equal(symlink(path, link), 0);
    *test_tutor()->preferences = load(link);
    assert_has(run_activity(settings_menu(test_tutor()), "pace\n2\n"),
               "Four-colour pack: now yes. Blue diamonds");
    assert_holds(path, "# mine\npace = normal # for now\nnonsense\nfour-colour = yes\n");
}

TEST(a_file_that_cannot_be_read_whole_is_not_written_over) {
    g_autofree char *long_line = g_strnfill(5000, '#');
    const char *path = write_file(scratch_folder(), "s", long_line);
    *test_tutor()->preferences = load(path);
    assert_has(faults, "over the limit");
    assert_has(run_activity(settings_menu(test_tutor()), "1\n"), "lasts only until you leave");
    assert_holds(path, long_line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(settings_are_read_as_people_type_them),
        tutor_test(a_bad_setting_is_named_and_the_rest_are_used),
        tutor_test(saving_changes_one_line_and_keeps_a_link),
        tutor_test(a_file_that_cannot_be_read_whole_is_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
