#include "rules/score.h"
#include "support/check.h"

static DealScore score(int to, int we, int they, int tricks, int honours) {
    const Tally tally = {{tricks, HAND_SIZE - tricks}, {MAX(honours, 0), 4 - MAX(honours, 0)}};
    return score_deal((Scoring){to, honours >= 0}, (int[]){we, they}, tally);
}

enum { NO_HONOURS = -1 };

TEST(each_trick_over_six_scores_one) {
    const DealScore result = score(5, 1, 2, 8, NO_HONOURS);
    assert_int_equal(result.points[0], 3);
    assert_int_equal(result.points[1], 2);
    assert_int_equal(result.winner, NO_SIDE);
    assert_int_equal(score(5, 0, 0, 6, NO_HONOURS).points[1], 1);
}

TEST(a_game_is_valued_by_the_losers_score) {
    const int short_values[] = {3, 2, 2, 1, 1};
    for (int losers = 0; losers < 5; losers++) {
        assert_int_equal(score(5, 4, losers, 7, NO_HONOURS).game_value, short_values[losers]);
    }
    assert_int_equal(score(7, 4, 2, 8, NO_HONOURS).winner, NO_SIDE);
    assert_int_equal(score(7, 6, 2, 7, NO_HONOURS).game_value, 5);
    assert_int_equal(score(9, 8, 5, 7, NO_HONOURS).game_value, 1);
    assert_int_equal(score(10, 9, 4, 7, NO_HONOURS).game_value, 2);
}

TEST(three_honours_score_two_and_four_score_four) {
    assert_int_equal(score(5, 0, 0, 6, 2).points[0], 0);
    assert_int_equal(score(5, 0, 0, 6, 3).points[0], 2);
    assert_int_equal(score(5, 0, 0, 6, 4).points[0], 4);
    assert_int_equal(score(5, 0, 0, 7, 1).points[1], 2);
}

TEST(honours_do_not_count_for_a_side_that_begins_one_from_game) {
    assert_int_equal(score(5, 4, 0, 6, 4).winner, NO_SIDE);
    assert_int_equal(score(10, 9, 0, 6, 4).winner, NO_SIDE);
    assert_int_equal(score(5, 3, 0, 7, 3).winner, 0);
}

TEST(tricks_count_before_honours) {
    const DealScore result = score(5, 3, 3, 8, 0);
    assert_int_equal(result.winner, 0);
    assert_int_equal(result.points[1], 3);
}

TEST(honours_called_at_eight_win_long_whist_at_once) {
    assert_int_equal(score(10, 8, 9, 0, 3).winner, 0);
    assert_int_equal(score(10, 7, 9, 0, 4).winner, 1);
}

TEST(honours_are_counted_as_dealt_and_the_ten_is_none) {
    const Play play = position("N:AK... QT... J2... 43... S N SA SQ S2 S3");
    assert_int_equal(score_tally(&play).honours[0], 3);
    assert_int_equal(score_tally(&play).honours[1], 1);
}

TEST(a_rubber_is_worth_one_to_eight) {
    Rubber bumper = {0};
    rubber_add_game(&bumper, 1, 3);
    assert_int_equal(rubber_winner(&bumper), NO_SIDE);
    rubber_add_game(&bumper, 1, 3);
    assert_int_equal(rubber_winner(&bumper), 1);
    assert_int_equal(rubber_value(&bumper), 8);

    Rubber narrow = {0};
    rubber_add_game(&narrow, 0, 1);
    rubber_add_game(&narrow, 1, 3);
    rubber_add_game(&narrow, 0, 1);
    assert_int_equal(rubber_winner(&narrow), 0);
    assert_int_equal(rubber_value(&narrow), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trick_over_six_scores_one),
        cmocka_unit_test(a_game_is_valued_by_the_losers_score),
        cmocka_unit_test(three_honours_score_two_and_four_score_four),
        cmocka_unit_test(honours_do_not_count_for_a_side_that_begins_one_from_game),
        cmocka_unit_test(tricks_count_before_honours),
        cmocka_unit_test(honours_called_at_eight_win_long_whist_at_once),
        cmocka_unit_test(honours_are_counted_as_dealt_and_the_ten_is_none),
        cmocka_unit_test(a_rubber_is_worth_one_to_eight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
