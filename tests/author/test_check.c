#include "author/check_files.h"
#include "support/tutor.h"

#define FINESSE "<deal pbn='N:AQ..2. 76..4. 32..A. K5..3.'/>\n"
#define PUZZLE(attributes, body)                                                                   \
    "<puzzles format='1'>\n<puzzle id='p' trump='H' lead='S' " attributes ">\n" body               \
    "</puzzle></puzzles>"
#define THIRD_HAND(attributes, line)                                                               \
    PUZZLE("played='S3 S5' " attributes, FINESSE "<line>" line "</line>")
#define LESSON(steps) "<lesson format='1' id='t' title='T'>\n" steps "</lesson>"
#define RUFFING(attributes)                                                                        \
    LESSON("<play id='p' trump='C' lead='N' played='SA S3'><deal pbn='N:A2.2.. 43..3. .A.2.2 "     \
           "K5..4.'/>\n"                                                                           \
           "<line><expect card='C2' " attributes "/></line></play>")

/* The faults in these files, which are named t.xml and u.xml. */
static char *check(const char *first, const char *second) {
    const char *folder = scratch_folder();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, (gpointer)write_file(folder, "t.xml", first));
    if (second) {
        g_ptr_array_add(paths, (gpointer)write_file(folder, "u.xml", second));
    }
    g_autoptr(GPtrArray) faults = check_files(test_tutor()->library, paths, (CheckOptions){0});
    return faults_text(faults);
}

static void assert_clean(const char *xml) {
    g_autofree char *faults = check(xml, NULL);
    assert_string_equal(faults, "");
}

static void assert_found(const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autofree char *faults = check(cases[i][0], NULL);
        assert_has(faults, cases[i][1]);
    }
}

TEST(a_sound_puzzle_passes) {
    assert_clean(THIRD_HAND("goal='3' themes='finesse'",
                            "<expect card='SQ' principle='finesse'><mistake card='SA'>A "
                            "<term>tenace</term></mistake></expect>"));
}

TEST(each_false_claim_is_an_error) {
    const char *const cases[][2] = {
        {THIRD_HAND("goal='3' learner='E'", ""),
         "t.xml:2: error: the goal of 3 cannot be reached: the best play takes 0"},
        {THIRD_HAND("goal='3'", "<expect card='SQ SA'/>"),
         "t.xml:4: error: SA is expected, but it loses the goal"},
        {THIRD_HAND("goal='3'", "<expect card='SQ CA'/>"),
         "CA is expected, but the learner was not dealt it"},
        {THIRD_HAND("goal='2'", "<expect card='SQ'><mistake card='SA'/></expect>"),
         "SA is called a mistake, but it makes the goal"},
        {THIRD_HAND("goal='3'", "<expect card='SQ'><mistake card='D2'/></expect>"),
         "cannot be played here"},
        {THIRD_HAND("goal='3' theme='finesse'", ""), "did you mean 'themes'?"},
        {THIRD_HAND("goal='3'", "<expct card='SQ'/>"), "did you mean 'expect'?"},
        {LESSON("<drill id='d' kind='trump'/>"), "unknown drill 'trump': did you mean 'trumps'?"},
        {THIRD_HAND("goal='3'", "<recall kind='voids'/>"), "nothing of this kind to ask here"},
        {LESSON("<play id='p' trump='H' lead='E' learner='S'>" FINESSE
                "<line><expect card='DA'/></line></play>"),
         "DA cannot be played after the cards that the computer chooses"},
        {THIRD_HAND("goal='3' themes='squeze'", ""),
         "unknown theme 'squeze': did you mean 'squeeze'?"},
        {THIRD_HAND("goal='3'", "<expect card='SQ' principle='forth-best'/>"),
         "did you mean 'fourth-best'?"},
        {THIRD_HAND("goal='3'", "<say><term>tennace</term></say>"),
         "not in the glossary: did you mean 'Tenace'?"},
        {THIRD_HAND("goal='3' allow='low-gaol'", ""),
         "unknown warning 'low-gaol': did you mean 'low-goal'?"},
        {"<lesson format='1' id='t' title='T' principles='zzz'><say>A</say></lesson>",
         "t.xml:1: error: unknown principle 'zzz': see"},
    };
    assert_found(cases, G_N_ELEMENTS(cases));
}

TEST(each_warning_has_a_name) {
    const char *const cases[][2] = {
        {THIRD_HAND("goal='2'", ""),
         "t.xml:2: warning: the goal of 2 is below what can be made: raise it to 3 [low-goal]"},
        {PUZZLE("goal='2'", "<deal pbn='N:32... 54... AK... 76...'/>"), "[sure-goal]"},
        {PUZZLE("goal='1'", "<deal pbn='N:32... 54... KQ... A6...'/>\n<line><expect "
                            "card='SK'/><auto card='S6'/></line>"),
         "[sure-goal]"},
        {PUZZLE("goal='1'", "<deal pbn='N:Q2... 54... A3... K6...'/>\n<line><expect "
                            "card='SA'/><auto card='SK'/></line>"),
         "t.xml:4: warning: SK gives a trick away: S6 defends better [weak-defence]"},
        {THIRD_HAND("goal='3'", "<say>Play <card>SQ</card>.</say><expect card='SQ'/>"),
         "t.xml:4: warning: the prompt names SQ"},
        {PUZZLE("played='S3 S5' goal='3'", FINESSE "<say>Try the queen of spades.</say>"),
         "[gives-away]"},
        {LESSON(
             "<quiz id='q'><ask>Is it hearts?</ask><choice "
             "right='yes'><text>Hearts</text></choice><choice><text>Clubs</text></choice></quiz>"),
         "[gives-away]"},
        {THIRD_HAND("goal='3'", "<say>Mind <card>CK</card>.</say>"),
         "t.xml:4: warning: CK is not in the deal"},
        {LESSON("<play id='p' trump='H' lead='S'>" FINESSE "</play>"), "[no-task]"},
        {LESSON("<play id='p' trump='H' lead='E' goal='1'><deal south='K85.73.KJ742.Q96'/></play>"),
         "the learner plays East, whose hand you did not give"},
        {LESSON("<play id='p' trump='H' lead='S' goal='1'><deal south='K85.73.KJ742.Q9'/></play>"),
         "hands of only 12 cards"},
        {RUFFING(""), "t.xml:3: warning: on what the learner knows, C2 is clearly worse than D2"},
    };
    assert_found(cases, G_N_ELEMENTS(cases));
}

TEST(a_warning_can_be_waived_and_a_fair_prompt_gets_none) {
    assert_clean(THIRD_HAND("goal='2' allow='low-goal sure-goal'", ""));
    assert_clean(RUFFING("exception='To show the cost'"));
    assert_clean(THIRD_HAND("goal='3'",
                            "<say><card>SQ</card> or <card>SA</card>?</say><expect card='SQ'/>"));
}

TEST(every_fault_is_reported_in_one_run_in_the_order_of_the_lines) {
    g_autofree char *faults =
        check(LESSON("<quizz/>\n"
                     "<play id='a' trump='H'>" FINESSE "</play>"
                     "<play id='b' trump='H' lead='S'><deal pbn='N:A... A... 2... 3...'/></play>\n"
                     "<play id='c' trump='H' lead='S' open='yes' goal='1'><deal pbn='N:2... A... "
                     "3... 4...'/></play>\n"
                     "<say><term>overtrick</term></say>"),
              LESSON("<say>Twin</say>"));
    assert_true(g_regex_match_simple(
        "t.xml:2: .*did you mean 'quiz'.*\n.*t.xml:3: .*lead.*\n.*t.xml:4: .*dealt twice.*\n"
        ".*t.xml:5: .*cannot be reached.*\n.*t.xml:6: .*glossary.*\n.*u.xml:1: .*already used",
        faults, 0, 0));
}

TEST(the_examples_in_the_manual_pass_without_a_warning) {
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents(source_file("docs/authoring.md"), &manual, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(manual, "```xml\n", -1);
    assert_true(g_strv_length(parts) > 2);
    for (char **part = parts + 1; *part; part++) {
        g_autofree char *xml = g_strndup(*part, strcspn(*part, "`"));
        g_autofree char *wrapped = g_strdup_printf(LESSON("%s<say>End.</say>"), xml);
        const bool is_part = g_str_has_prefix(xml, "<play") || g_str_has_prefix(xml, "<define");
        if (!g_str_has_prefix(xml, "<course")) {
            assert_clean(is_part ? wrapped : xml);
        }
    }
}

TEST(a_misspelt_lesson_in_skips_is_a_warning) {
    g_autofree char *faults =
        check(LESSON("<quiz id='q' skips='pack t partnres'><ask>Which?</ask><choice "
                     "right='yes'><text>One</text></choice></quiz>"),
              NULL);
    assert_has(faults, "did you mean 'partners'? [unknown-lesson]");
    assert_int_equal(count_in(faults, "\n"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_sound_puzzle_passes),
        tutor_test(each_false_claim_is_an_error),
        tutor_test(each_warning_has_a_name),
        tutor_test(a_warning_can_be_waived_and_a_fair_prompt_gets_none),
        tutor_test(every_fault_is_reported_in_one_run_in_the_order_of_the_lines),
        tutor_test(the_examples_in_the_manual_pass_without_a_warning),
        tutor_test(a_misspelt_lesson_in_skips_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
