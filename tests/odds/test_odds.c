#include <math.h>

#include "drills/odds_question.h"
#include "formats/suit_holdings.h"
#include "support/check.h"
#include "wording/odds_table.h"

static const SuitLines *lines_for(const char *north, const char *south, int tricks) {
    static SuitLines found;
    Combination combination;
    assert_true(holdings_read(north, south, &combination, NULL));
    assert_true(suit_lines(&combination, tricks, MOST_LINES, &found));
    return &found;
}

TEST(the_published_chances_come_out) {
    static const struct {
        const char *north, *south;
        int tricks;
        const char *percent;
    } published[] = {{"AKTx", "Qxx", 4, "60.90"},   {"AKxx", "Qxx", 4, "35.53"},
                     {"AKTxx", "Qx", 5, "51.68"},   {"AQT96", "87xx", 5, "26.57"},
                     {"AQT96", "87xx", 4, "82.78"}, {"AK9xxx", "Jx", 5, "84.78"},
                     {"AK98", "QTx", 4, "61.65"}};
    for (size_t i = 0; i < G_N_ELEMENTS(published); i++) {
        const int tricks = published[i].tricks;
        assert_string_equal(
            percent_text(lines_for(published[i].north, published[i].south, tricks)->lines->chance)
                .text,
            published[i].percent);
        assert_string_equal(
            percent_text(lines_for(published[i].south, published[i].north, tricks)->lines->chance)
                .text,
            published[i].percent);
    }
}

TEST(a_line_is_told_with_what_changes_it) {
    assert_string_equal(told(lines_for("AJT", "xxx", 2)->lines->told),
                        "Lead low to the jack, then cash the ace. If the jack loses to the king or "
                        "queen, lead low to the ten.");
    assert_has(told(lines_for("AKTx", "Qxx", 4)->lines->told), "Finesse if an opponent shows out");
    assert_lacks(told(lines_for("AKxx", "Qxx", 4)->lines->told), "Finesse");
    assert_true(has_finding(lines_for("xx", "xx", 1)->lines->told, SUIT_NO_LINE));
}

TEST(the_table_sets_the_drop_against_the_finesse) {
    Combination combination;
    assert_true(holdings_read("a k j x x", "xxxx", &combination, NULL));
    g_autofree char *table = odds_table(&combination, lines_for("AKJxx", "xxxx", 5));
    assert_has(table, "B  51.43  Cash the ace, then lead low to the jack.");
    assert_has(table, "Qxx       x           18.65     -  wins");
    assert_has(table, "xx        Qx          20.35  wins     -");
}

TEST(a_holding_that_cannot_be_is_refused_with_the_cause) {
    static const char *const bad[][3] = {{"AK", "K2", "king is in both"},
                                         {"AZ", "2", "not a holding"},
                                         {"AKxxxxxx", "xxxxxx", "more than the 13"},
                                         {"-", "-", "both hands are empty"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(holdings_read(bad[i][0], bad[i][1], &(Combination){0}, &error));
        assert_has(error->message, bad[i][2]);
    }
}

TEST(a_question_has_a_clearly_better_line_that_reads_differently) {
    Random random = {4};
    static OddsQuestion question;
    for (int i = 0; i < 30; i++) {
        odds_question(&question, 1 + i % 10, &random);
        const SuitLine *lines = question.found.lines;
        g_autofree char *better = g_strdup(told(lines[0].told));
        assert_string_not_equal(better, told(lines[1].told));
        assert_true(lines[0].chance > lines[1].chance + 0.01);
        double all = 0;
        for (int split = 0; split < question.combination.splits; split++) {
            all += question.combination.chance[split];
        }
        assert_true(fabs(all - 1) < 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_chances_come_out),
        cmocka_unit_test(a_line_is_told_with_what_changes_it),
        cmocka_unit_test(the_table_sets_the_drop_against_the_finesse),
        cmocka_unit_test(a_holding_that_cannot_be_is_refused_with_the_cause),
        cmocka_unit_test(a_question_has_a_clearly_better_line_that_reads_differently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
