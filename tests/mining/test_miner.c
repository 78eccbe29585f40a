#include "mining/duplicates.h"
#include "mining/miner.h"
#include "mining/write_mined.h"
#include "support/oracle.h"
#include "support/tutor.h"

static void ignore_progress(void *data G_GNUC_UNUSED, int found G_GNUC_UNUSED,
                            int wanted G_GNUC_UNUSED) {
}

static char *mined(MiningOrder order) {
    g_autoptr(GArray) mined = mine_puzzles(order, ignore_progress, NULL);
    return mined_puzzles_xml(mined, THEMES);
}

TEST(a_seed_gives_the_same_puzzles_on_any_number_of_threads) {
    g_autofree char *one =
        mined((MiningOrder){.count = 12, .theme = THEMES, .cards = 4, .seed = 7, .threads = 1});
    g_autofree char *three =
        mined((MiningOrder){.count = 12, .theme = THEMES, .cards = 4, .seed = 7, .threads = 3});
    g_autofree char *other =
        mined((MiningOrder){.count = 12, .theme = THEMES, .cards = 4, .seed = 8, .threads = 3});
    assert_string_equal(one, three);
    assert_string_not_equal(one, other);
    assert_int_equal(document_of(one)->steps->len, 12);
}

TEST(what_is_mined_has_the_theme_the_size_and_a_point) {
    g_autoptr(GArray) mined = mine_puzzles(
        (MiningOrder){.count = 10, .theme = THEME_THROW_IN, .cards = 5, .seed = 1, .threads = 2},
        ignore_progress, NULL);
    assert_int_equal(mined->len, 10);
    FOR_EACH_ELEMENT (const MinedPuzzle, puzzle, mined) {
        const Play *play = &puzzle->opening;
        const CardValues values = oracle_card_values(play);
        assert_int_equal(puzzle->theme, THEME_THROW_IN);
        assert_int_equal(play_tricks_left(play), 5);
        assert_int_equal(play_turn(play), SOUTH);
        assert_int_equal(values.best, puzzle->goal);
        assert_true(values.tricks[natural_card(play, values.legal)] < puzzle->goal);
    }
}

TEST(problems_are_mined_alike_on_any_number_of_threads_and_load) {
    char *xml[2];
    for (int i = 0; i < 2; i++) {
        const MiningOrder order = {.count = 4,
                                   .cards = 3,
                                   .seed = 7,
                                   .threads = 1 + i,
                                   .library = test_tutor()->library,
                                   .problem_theme = PROBLEM_COUNTING};
        g_autoptr(GArray) problems = mine_puzzles(order, ignore_progress, NULL);
        xml[i] = mined_problems_xml(problems, PROBLEM_ANY);
    }
    assert_string_equal(xml[0], xml[1]);
    assert_int_equal(count_in(xml[0], "hide=\"N E W\""), 4);
    assert_int_equal(document_of(xml[0])->steps->len, 4);
    g_free(xml[0]);
    g_free(xml[1]);
}

TEST(mining_stops_when_there_is_nothing_new) {
    g_autoptr(GArray) mined = mine_puzzles(
        (MiningOrder){
            .count = 20000, .theme = THEME_DRAW_TRUMPS, .cards = 2, .seed = 1, .threads = 2},
        ignore_progress, NULL);
    assert_in_range(mined->len, 5, 5000);
}

static bool alike(const char *first, const char *second) {
    g_autoptr(GHashTable) seen = seen_endings_new();
    const Play plays[] = {position(first), position(second)};
    assert_true(seen_endings_add(seen, &plays[0]));
    return !seen_endings_add(seen, &plays[1]);
}

TEST(suits_seats_and_small_cards_make_no_new_puzzle) {
    const char *const finesse = "N:AQ..2. 76..4. 32..A. K5..3. H S";
    assert_true(alike(finesse, "N:.2..AQ .4..76 .A..32 .3..K5 S S"));
    assert_true(alike(finesse, "E:AQ..2. 76..4. 32..A. K5..3. H W"));
    assert_true(alike(finesse, "N:AQ..4. 32..2. 76..A. K5..3. H S"));
    assert_true(alike(finesse, "N:J9..2. 76..4. 32..A. T5..3. H S"));
    assert_false(alike(finesse, "N:AQ..2. K5..4. 32..A. 76..3. H S"));
    assert_false(alike(finesse, "N:AQ..2. 76..4. 32..A. K5..3. S S"));
    assert_false(alike(finesse, "N:AQ..2. 76..4. 32..A. K5..3. H S S3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_puzzles_on_any_number_of_threads),
        cmocka_unit_test(what_is_mined_has_the_theme_the_size_and_a_point),
        cmocka_unit_test(problems_are_mined_alike_on_any_number_of_threads_and_load),
        cmocka_unit_test(mining_stops_when_there_is_nothing_new),
        cmocka_unit_test(suits_seats_and_small_cards_make_no_new_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
