#include "author/prove.h"
#include "support/desk.h"

static char *prove(const char *attributes, const char *line) {
    g_autofree char *xml = g_strdup_printf(
        "<puzzles format='1'>\n<puzzle id='p' trump='H' lead='S' played='S3 S5' %s>\n"
        "<deal pbn='N:AQ..2. 76..4. 32..A. K5..3.'/>\n<line>%s</line></puzzle></puzzles>",
        attributes, line);
    g_autoptr(GPtrArray) faults = faults_new();
    prove_document(desk()->solver, desk()->library->glossary, desk_document(xml), faults);
    return faults_text(faults);
}

TEST(a_sound_puzzle_passes) {
    g_autofree char *faults =
        prove("goal='3' themes='finesse'", "<expect card='SQ' principle='finesse'><mistake "
                                           "card='SA'>A <term>tenace</term></mistake></expect>");
    assert_string_equal(faults, "");
}

TEST(each_false_claim_is_found) {
    const char *const cases[][3] = {
        {"goal='3' learner='E'", "",
         "t.xml:2: error: the goal of 3 cannot be reached: the best play takes 0"},
        {"goal='3'", "<expect card='SQ SA'/>",
         "t.xml:4: error: SA is expected, but it loses the goal"},
        {"goal='2'", "<expect card='SQ'><mistake card='SA'/></expect>",
         "SA is called a mistake, but it is right"},
        {"goal='3'", "<expect card='SQ'><mistake card='D2'/></expect>", "cannot be played here"},
        {"goal='3' themes='magic'", "", "unknown theme 'magic'"},
        {"goal='3'", "<expect card='SQ' principle='luck'/>", "unknown principle 'luck'"},
        {"goal='3'", "<say><term>dummy</term></say>", "'dummy' is not in the glossary"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *faults = prove(cases[i][0], cases[i][1]);
        assert_has(faults, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_sound_puzzle_passes),
        desk_test(each_false_claim_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
