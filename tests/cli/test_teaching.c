/* A teacher's jobs, through the real program. */
#include <archive.h>
#include <archive_entry.h>

#include "book/book.h"
#include "support/shell.h"

#define POSITION "'N:AQ..2. 76..4. 32..A. K5..3. H S'"
#define ENDING "<deal pbn='N:AQ..2. 76..4. 32..A. K5..3.'/>"
#define AS(pupil) "XDG_DATA_HOME=\"$PWD/" pupil "\" "

static const char *const lesson =
    "<lesson format='1' id='towards' title='Lead &lt;b&gt;towards'>\n"
    "<play id='q' title='=The queen' trump='H' lead='S' open='yes' played='S3' learner='N'>" ENDING
    "<line>\n"
    "<auto card='S5'>\n<branch card='SK'><expect card='SA'/></branch></auto>\n"
    "<expect card='SQ' principle='cheaply'><why>Keep the <term>boss</term>.</why></expect>\n"
    "</line></play></lesson>";

static void write_course(void) {
    assert_int_equal(run("whist new course monday && rm monday/course.xml"), 0);
    write_file(
        folder, "monday/course.xml",
        "<course format='1' id='monday' title='Monday'><file name='z.xml'/><file name='A.xml'/>"
        "<define term='boss'>The best card left.</define>"
        "<define principle='cheaply' title='Spend little'>Use no more than you need.</define>"
        "</course>");
    write_file(folder, "monday/z.xml", lesson);
    write_file(folder, "monday/more/a.xml",
               "<lesson format='1' id='later' title='Later'><say>Soon.</say></lesson>");
    write_file(
        folder, "monday/é.xml",
        "<puzzles format='1' title='Extras'><puzzle id='x1' title='Three' trump='H' lead='S' "
        "goal='3'>" ENDING "</puzzle></puzzles>");
}

TEST(a_course_goes_from_an_empty_folder_through_three_pupils_to_a_report) {
    write_course();
    assert_int_equal(run("whist course pack monday && whist course pack monday"), 0);
    assert_int_equal(run("echo notes > n; whist course pack monday --output n; cat n"), 0);
    assert_string_equal(out, "notes\n");
    assert_int_equal(run("whist course pack monday"), 0);
    assert_has(out, "2 lessons and 1 puzzle");
    assert_int_equal(run("for p in ann bob cy; do " AS(
                         "$p") "whist course add monday.whistcourse || exit; done"),
                     0);
    run("printf 'sa\\nsq\\nsa\\n' | " AS("ann") "whist learn towards");
    run("printf 'sa\\nsq\\nsq\\nsa\\n' | " AS("bob") "whist learn towards");
    run("printf 'sq\\nglossary boss\\nsa\\n' | " AS("cy") "whist --profile '<i>Cy' learn towards");
    assert_has(out, "The best card left.");
    run(AS("ann") "whist stats");
    assert_has(out, "Spend little: 1 of 2 right so far");
    assert_int_equal(run("for p in ann bob cy; do " AS("$p") "whist export $p.whist || exit; done"),
                     0);

    assert_int_equal(run("whist class --course monday ann.whist bob.whist cy.whist ./ann.whist"),
                     0);
    assert_has(out, "Pupils: ann, bob, <i>Cy\n");
    assert_has(out, "ann    SA\nbob    SA\n<i>Cy  ok\n");
    assert_has(out, "=The queen: Solved by 3 of 3. Commonest wrong card: SA (ann, bob); then SQ");
    assert_has(out, "Three: Nobody has tried it.");
    assert_has(out, "Spend little: 2 of 5 answers wrong (ann, bob).");
    assert_int_equal(run("whist class --csv --course monday *.whist"), 0);
    assert_has(out,
               "exercise,bob,Lead <b>towards,'=The queen,q,solved after a slip,,2,0,SA SQ,SA\n");
    assert_int_equal(run("whist class --course monday *.whist --output -"), 0);
    assert_has(out, "&lt;i&gt;Cy");
    assert_lacks(out, "<b>towards");
    assert_int_equal(run("find . -name progress.db | wc -l"), 0);
    assert_string_equal(out, "3\n");
}

TEST(a_report_survives_a_bad_file_and_covers_this_machines_profiles) {
    run("printf '\\nskip\\n' | whist --profile Di learn finesse; echo rubbish > bad.whist");
    assert_int_equal(run("whist class"), 0);
    assert_has(out, "Pupils: Di\n");
    assert_int_equal(run("whist export di.whist && whist class bad.whist gone.whist di.whist"), 1);
    assert_has(err, "bad.whist");
    assert_has(err, "gone.whist");
    assert_has(out, "Pupils: Di\n");
}

TEST(a_missed_memory_question_is_in_the_report) {
    write_file(folder, "m/l.xml",
               "<lesson format='1' id='l' title='L'><play id='p' trump='H' lead='S' learner='N' "
               "played='S3 S5'>" ENDING
               "<line><recall kind='gone' card='S5'/><expect card='SQ'/></line></play></lesson>");
    run("printf 'no\\nyes\\nsq\\n' | whist learn m/l.xml");
    assert_int_equal(run("whist class --course m --csv"), 0);
    assert_has(out, "p,solved after a slip,,1,0");
}

TEST(a_course_is_ordered_updated_and_removed_and_a_bad_one_changes_nothing) {
    write_course();
    assert_int_equal(run("whist course add monday && whist list lessons | tail -2"), 0);
    assert_has(out, "towards\tnew\tLead <b>towards\nlater\t");
    assert_int_equal(
        run("sed -i s/goal=.3./goal=\\'2\\'/ monday/é.xml; whist course update monday"), 0);
    assert_has(out, "Updated \"Monday\"");
    assert_int_equal(run("sed -i s/lead=.S./lead=\\'W\\'/ monday/é.xml; whist course add monday"),
                     1);
    assert_has(err, "monday/é.xml:1: error: the goal of 2 cannot be reached");
    assert_int_equal(run("whist list puzzles | tail -1; find . -name '.whist-course-*'"), 0);
    assert_string_equal(out, "x1\tnew\tThree\n");
    write_file(folder, "tuesday/t.xml",
               "<lesson format='1' id='later' title='L'><say>A</say></lesson>");
    assert_int_equal(run("whist course add tuesday"), 1);
    assert_has(err, "'later' is already used");
    assert_int_equal(
        run("whist course remove MONDAY && whist course add tuesday && whist course list"), 0);
    assert_true(g_str_has_suffix(out, "\ntuesday\tTuesday\n"));
}

TEST(a_course_is_added_and_removed_from_the_menu) {
    write_course();
    run("whist course pack monday; printf 'homework\\n1\\n\\nremove\\n2\\nquit\\n' | whist");
    assert_has(out, "Added \"Monday\"");
    assert_has(out,
               "Monday:\n1. Lead <b>towards (new)\n2. Later (new)\n3. Extras (new)\n4. Remove");
    assert_int_equal(run("whist course list"), 0);
    assert_string_equal(out, "");
}

static void write_zip(const char *entry, mode_t type, size_t length) {
    struct archive *zip = archive_write_new();
    struct archive_entry *header = archive_entry_new();
    g_autofree char *blanks = g_strnfill(length, ' ');
    archive_write_set_format_zip(zip);
    assert_int_equal(archive_write_open_filename(zip, in_folder("odd.zip")), ARCHIVE_OK);
    archive_entry_set_pathname(header, entry);
    archive_entry_set_mode(header, type | 0644);
    archive_entry_set_symlink(header, type == AE_IFLNK ? "elsewhere" : NULL);
    archive_write_header(zip, header);
    archive_write_data(zip, blanks, length);
    archive_entry_free(header);
    archive_write_free(zip);
}

TEST(a_pack_cannot_write_elsewhere_or_swell_past_its_limit) {
    static const char *const names[] = {"../up.xml", "a/../../up.xml", "..%2Fup.xml", "..\\up.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        write_zip(names[i], AE_IFREG, 1);
        assert_int_equal(run("whist course add odd.zip"), 1);
        assert_has(err, "leads out of the course");
    }
    write_zip("link.xml", AE_IFLNK, 0);
    assert_int_equal(run("whist course add odd.zip"), 1);
    assert_has(err, "is a link");
    write_zip("big.xml", AE_IFREG, 17 << 20);
    assert_int_equal(run("whist course add odd.zip"), 1);
    assert_has(err, "16 MB");
    assert_int_equal(run("head -c 99 odd.zip > cut.zip; whist course add cut.zip"), 1);
    assert_has(err, "not a packed course");
    write_file(folder, "c/course.xml", "<course format='1' id='../up' title='Up'/>");
    write_file(folder, "c/l.xml", "<lesson format='1' id='l' title='L'><say>A</say></lesson>");
    assert_int_equal(run("whist course add c"), 1);
    assert_has(err, "names its folder");
    run("find . -name 'up*'");
    assert_string_equal(out, "");
}

TEST(deals_fit_their_facts_and_stop_where_their_principle_decides) {
    assert_int_equal(
        run("whist deal --count 3 --where 'n:s=13, E:H=13' --where S:D=13 --trump c --lead W"), 0);
    assert_int_equal(count_in(out, "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. "
                                   "...AKQJT98765432 C W\n"),
                     3);
    assert_int_equal(run("whist deal --where 'N:SA E:SA'"), 1);
    assert_has(err, "two hands");
    assert_int_equal(run("whist deal --principle third-hand-hihg"), 2);
    assert_has(err, "did you mean 'third-hand-high'?");
    assert_int_equal(run("whist deal --count 20 --seed 1 --principle third-hand-high"), 0);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(out), "\n", -1);
    assert_int_equal(g_strv_length(lines), 20);
    for (char **line = lines; *line; line++) {
        const Play play = position(*line);
        const View view = view_of(&play, (PublicFacts){.pack = WHOLE_PACK});
        assert_int_equal(view.seat, SOUTH);
        assert_string_equal(book_advice(&view).principle, "third-hand-high");
    }
}

TEST(a_sheet_keeps_text_as_text_and_the_answers_apart) {
    write_course();
    assert_int_equal(run("whist sheet monday --output -"), 0);
    assert_has(out, "<h1>Lead &lt;b&gt;towards</h1>");
    assert_has(out, "<dd>The best card left.</dd>");
    assert_lacks(out, "Keep the");
    assert_lacks(out, "http:");
    assert_int_equal(run("whist sheet monday/z.xml --answers --output -"), 0);
    assert_has(strstr(out, "<h1>Answers:"), "Keep the <dfn>boss</dfn>");
    assert_has(strstr(out, "<h1>Answers:"), "If West plays");
    assert_int_equal(run("whist deal --count 5 | whist sheet - --card --title '<x>' --output -"),
                     0);
    assert_int_equal(count_in(out, "<div class=\"hand "), 20);
    assert_has(out, "&lt;x&gt;");
    assert_has(out, "Five first habits");
    assert_int_equal(run("whist deal --count 5 --principle finesse | whist sheet - --output -"), 0);
    assert_int_equal(count_in(out, "<div class=\"hand "), 5);
    assert_int_equal(run("echo nonsense > bad; whist sheet bad --output s.html; test -e s.html"),
                     1);
    assert_has(err, "bad:1: error");
}

TEST(every_shipped_lesson_can_be_printed_with_its_answers) {
    assert_int_equal(run("whist sheet $(whist list lessons | cut -f1) --answers --output - | "
                         "tr -cd '\\001-\\010' | wc -c"),
                     0);
    assert_string_equal(err, "");
    assert_string_equal(out, "0\n");
}

TEST(branches_are_recorded_as_xml_that_passes_the_check) {
    assert_int_equal(
        run("printf 's3\\ns5\\nsq\\nbranch\\nsa\\nsa\\ns6\\nbranch\\nundo\\nundo\\nsk\\nsa\\n' |"
            "whist record " POSITION " --output r.xml && whist check --strict r.xml && cat r.xml"),
        0);
    assert_has(out,
               "<auto card=\"S5\">\n        <branch card=\"SK\">\n          <expect card=\"SA\">");
    assert_has(out, "<branch card=\"SA\">\n          <auto card=\"S6\"/>");
    assert_int_equal(run("printf 'da\\nd3\\n' | whist record r.xml --output b.xml "
                         "--step $(grep -o 'p-[0-9a-f]*' r.xml) >/dev/null && cat b.xml"),
                     0);
    assert_has(out, "inside the <expect> at line 6, and add DA to its card");
    assert_has(out, "<auto card=\"D3\"/>");
}

TEST(a_file_knows_its_courses_principles_and_its_author_can_jump_to_a_branch) {
    write_course();
    run("echo hint | whist learn monday/z.xml");
    assert_has(out, "Hint: Use no more than you need.");
    run("printf 'branch\\nsa\\nbranch\\n' | whist learn monday/z.xml --watch");
    assert_has(out, "Branch 1 of 1, at line 4: West plays SK.");
    assert_has(out, "Back to the main line.");
    assert_lacks(out, "error");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_missed_memory_question_is_in_the_report),
        shell_test(a_course_goes_from_an_empty_folder_through_three_pupils_to_a_report),
        shell_test(a_report_survives_a_bad_file_and_covers_this_machines_profiles),
        shell_test(a_course_is_ordered_updated_and_removed_and_a_bad_one_changes_nothing),
        shell_test(a_course_is_added_and_removed_from_the_menu),
        shell_test(a_pack_cannot_write_elsewhere_or_swell_past_its_limit),
        shell_test(deals_fit_their_facts_and_stop_where_their_principle_decides),
        shell_test(a_sheet_keeps_text_as_text_and_the_answers_apart),
        shell_test(every_shipped_lesson_can_be_printed_with_its_answers),
        shell_test(branches_are_recorded_as_xml_that_passes_the_check),
        shell_test(a_file_knows_its_courses_principles_and_its_author_can_jump_to_a_branch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
