#include "support/check.h"
#include "support/positions.h"

TEST(highest_card_of_the_suit_led_wins) {
    const Play play = position("N:2... K... .A.. 9... D N S2 SK HA S9");
    assert_int_equal(play.last_trick.winner, EAST);
    assert_int_equal(play.won[1], 1);
    assert_true(play_over(&play));
}

TEST(highest_trump_wins) {
    assert_int_equal(position("N:A... .2.. .3.. K... H N SA H2 H3 SK").last_trick.winner, SOUTH);
    assert_int_equal(position("N:A... .2.. .3.. K... N N SA H2 H3 SK").last_trick.winner, NORTH);
}

TEST(suit_must_be_followed_and_nothing_more) {
    Play play = position("N:Q.2.. A3... .A.2. 2.K.. H N SQ");
    assert_int_equal(play_legal(&play), cards("SA S3"));
    play_card(&play, card("S3"));
    assert_int_equal(play_legal(&play), cards("HA D2"));
    play_card(&play, card("D2"));
    assert_int_equal(play_legality(&play, card("HK")), MUST_FOLLOW);
    assert_int_equal(play_legality(&play, card("HA")), NOT_HELD);
    assert_int_equal(play_legality(&play, card("SQ")), ALREADY_PLAYED);
    assert_int_equal(play_legality(&play, card("S2")), LEGAL);
}

TEST(winner_leads_and_only_the_last_trick_is_kept) {
    const Play play = position("N:23... 4A... 56... 78... H N S2 SA S5 S7 S4");
    assert_int_equal(play.trick.leader, EAST);
    assert_int_equal(play_turn(&play), SOUTH);
    assert_int_equal(trick_cards(&play.last_trick), cards("S2 SA S5 S7"));
    assert_int_equal(play_tricks_left(&play), 1);
}

TEST(played_cards_close_gaps_but_not_while_on_the_table) {
    Play play = position("N:Q32... KJ4... 765... T98... H N SQ");
    assert_int_equal(play_equals(&play, card("SK")), cards("SK"));
    play = position("N:Q32... KJ4... 765... T98... H N SQ S4 S5 S8 S2");
    assert_int_equal(play_equals(&play, card("SK")), cards("SK SJ"));
}

TEST(two_hands_play_against_each_other) {
    const Play play = position("N:A2... ... K3... ... H S SK SA S2 S3");
    assert_int_equal(play.won[play_side(&play, NORTH)], 1);
    assert_int_equal(play.won[play_side(&play, SOUTH)], 1);
    assert_int_not_equal(play_side(&play, NORTH), play_side(&play, SOUTH));
}

static long count_plays(const Play *play) {
    long count = play_over(play);
    const CardSet legal = play_legal(play);
    FOR_EACH_CARD (each, legal) {
        const Play next = play_after(play, each);
        count += count_plays(&next);
    }
    return count;
}

TEST(the_ways_to_play_an_ending_are_counted_right) {
    const Play free_choice = position("N:432... .432.. ..432. ...432 N N");
    const Play only_the_lead = position("N:2.2.2. 3.3.3. 4.4.4. 5.5.5. N N");
    assert_int_equal(count_plays(&free_choice), 6 * 6 * 6 * 6);
    assert_int_equal(count_plays(&only_the_lead), 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(highest_card_of_the_suit_led_wins),
        cmocka_unit_test(highest_trump_wins),
        cmocka_unit_test(suit_must_be_followed_and_nothing_more),
        cmocka_unit_test(winner_leads_and_only_the_last_trick_is_kept),
        cmocka_unit_test(played_cards_close_gaps_but_not_while_on_the_table),
        cmocka_unit_test(two_hands_play_against_each_other),
        cmocka_unit_test(the_ways_to_play_an_ending_are_counted_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
