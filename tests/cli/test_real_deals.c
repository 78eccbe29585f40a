#include "formats/remembered_deal.h"
#include "support/shell.h"

#define LETTERS " --plain --notation letters"

/* South, West and North; East is filled in. East deals and turns up the king of spades. */
#define ENTERED "Jxx T2 AQ8xx J86\\nqxx axx k3 aq10xx\\nA4x KQxxx 97x 73\\neast\\nsk\\n"
#define FIRST_TRICK "dx 3 9 x\\n"

TEST(forgotten_cards_get_small_ranks_that_give_way_when_they_are_named) {
    RememberedDeal deal;
    g_autoptr(GError) error = NULL;
    assert_true(remembered_deal_read("N:A4x.KQxxx.97x.73 - Jxx.T2.AQ8xx.J86 Qxx.Axx.K3.AQTxx S S",
                                     &deal, NULL));
    assert_int_equal(play_dealt_cards(&deal.found.play), WHOLE_PACK);
    assert_int_equal(deal.guessed & cards("SA S4 SK SJ DJ DT D3 HT H2"), 0);
    assert_true(remember_cards(&deal, "d4 3 9", NULL));
    assert_true(cards_have(deal.found.play.dealt[SOUTH], card("D4")));
    assert_false(cards_have(deal.guessed, card("D4")));

    assert_false(remember_cards(&deal, "x sk", &error));
    assert_int_equal(deal.found.play.played, 3);
    assert_has(error->message, "North");
}

TEST(a_deal_is_entered_and_saved_as_a_pbn_that_opens_again) {
    assert_int_equal(run("printf '" ENTERED FIRST_TRICK
                         "options\\nSave as PBN\\nfriday\\n' | whist analyse" LETTERS),
                     0);
    assert_has(out, "North wins the trick with D9");
    assert_has(out, "friday.pbn");
    assert_int_equal(run("whist analyse friday.pbn" LETTERS " </dev/null"), 0);
    assert_has(out, "North to play");
    assert_int_equal(
        run("printf 'options\\nSave as PBN\\nfriday\\n' | whist analyse friday.pbn" LETTERS), 0);
    assert_has(out, "already");
}

TEST(a_hand_that_cannot_be_right_is_refused_with_the_cause_and_asked_again) {
    assert_int_equal(run("printf 'Jxx T2 AQ8xx J86\\nJxx Axx K3 AQTxx\\nAKQT9 AKQJ KJT AK\\n' | "
                         "whist analyse" LETTERS),
                     0);
    assert_has(out, "SJ is in South's hand already.");
    assert_has(out, "14");
    assert_lacks(out, "North's hand");
}

#define ENDING "echo 'N:AQ.2.. 76.3.. 32.A.. K5.4.. N S' > deal; "

TEST(a_point_of_the_play_is_saved_as_a_puzzle_that_passes_its_check) {
    assert_int_equal(
        run(ENDING "printf 'options\\nSave as a puzzle\\nmine\\n' | whist analyse deal" LETTERS
                   " && whist check mine.xml"),
        0);
}

TEST(a_board_is_reviewed_explored_and_played_on_with_hands_hidden) {
    assert_int_equal(
        run(ENDING "printf 's2 k q 6\\nundo\\nundo\\nvalues\\n' | whist analyse deal" LETTERS), 0);
    assert_has(strstr(out, "North's choice"), "SA");
    assert_int_equal(run(ENDING "printf 'ha 4 2 3\\nreview\\n' | whist analyse deal" LETTERS), 0);
    assert_has(out, "== Review");
    assert_int_equal(
        run(ENDING "printf 'options\\nPlay on from here\\nha\\n' | whist analyse deal" LETTERS), 0);
    assert_has(strstr(out, "South plays HA"), "East plays H3");
    assert_lacks(strstr(out, "South plays HA"), "West holds");
}

TEST(a_board_of_a_file_is_chosen_by_its_number) {
    write_file(folder, "two.pbn",
               "[Board \"7\"]\n[Deal \"N:AQ.2.. 76.3.. 32.A.. K5.4..\"]\n[Contract "
               "\"1NT\"]\n[Declarer \"E\"]\n[Play \"S\"]\nS2 SK SQ S6\n*\n\n"
               "[Board \"9\"]\n[Deal \"N:.AQ.2. .76.3. .32.A. .K5.4.\"]\n[Contract "
               "\"1NT\"]\n[Declarer \"E\"]\n[Play \"S\"]\nH2 HK HQ H6\n*\n");
    assert_int_equal(run("whist analyse two.pbn" LETTERS " </dev/null"), 0);
    assert_has(out, "Board 9");
    assert_int_equal(run("whist review two.pbn --board 9 --seat N" LETTERS " </dev/null"), 0);
    assert_has(out, "Trick 1, HQ: mistake");
    assert_int_not_equal(run("whist analyse two.pbn --board 8"), 0);
    assert_has(err, "8");
}

TEST(a_two_handed_review_begins_with_the_stock) {
    assert_int_equal(run("yes skip | head -26 | whist play --two --seed 1 >/dev/null && yes '' | "
                         "head -40 | whist review" LETTERS),
                     0);
    assert_has(strstr(out, "Review: the whole deal"), "Trick 1");
    assert_has(out, "Trick 26");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(forgotten_cards_get_small_ranks_that_give_way_when_they_are_named),
        shell_test(a_deal_is_entered_and_saved_as_a_pbn_that_opens_again),
        shell_test(a_hand_that_cannot_be_right_is_refused_with_the_cause_and_asked_again),
        shell_test(a_point_of_the_play_is_saved_as_a_puzzle_that_passes_its_check),
        shell_test(a_board_is_reviewed_explored_and_played_on_with_hands_hidden),
        shell_test(a_board_of_a_file_is_chosen_by_its_number),
        shell_test(a_two_handed_review_begins_with_the_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
