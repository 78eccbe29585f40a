#include "analysis/card_meaning.h"
#include "support/check.h"

static void assert_reads(const char *line, const char *part) {
    const View seen = view_line(line);
    assert_has(told(last_card_meaning(&seen, NORTH)), part);
}

TEST(partners_card_is_read_by_the_conventions_and_the_cards_seen) {
    assert_reads("S K82.8653.432.543 W C9 S7 S5",
                 "the other three hands had 4, and you were dealt 2 of them");
    assert_reads("S Q82.8653.432.543 W C9 SK S5", "shows the ace.");
    assert_reads("S AQ2.8653.432.543 W C9 SK S5", "not a usual lead from length");
    assert_reads("S AK2.8653.432.543 E C9 SK S3 H2 S4", "North has no spades left, for certain");
    assert_reads("S AK2.8653.432.543 E C9 SK S3 S8 S4 SA S5 S6 S7", "the call for trumps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(partners_card_is_read_by_the_conventions_and_the_cards_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
