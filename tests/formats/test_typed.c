#include "support/check.h"

TEST(a_card_can_be_typed_in_many_ways) {
    const char *const spellings[] = {
        "HT",        "th",       "10h",     "H10",           "♥10",
        "10 ♡",      "♥\uFE0FT", " h 10\r", "ten of hearts", "The Ten of Hearts",
        "heart ten", "\uFEFFHT"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        Card read = NO_CARD;
        assert_true(typed_card(spellings[i], &read, NULL));
        assert_int_equal(read, card_of(HEARTS, TEN));
    }
    assert_int_equal(card("knave of clubs"), card_of(CLUBS, JACK));
}

TEST(what_is_no_card_is_refused) {
    const char *const texts[] = {"", "S", "S1", "S11", "SH", "AK", "tens", "SA SK", "XA", "S\xff"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        Card read = NO_CARD;
        assert_false(typed_card(texts[i], &read, NULL));
    }
}

TEST(a_rank_or_suit_is_enough_when_one_legal_card_fits) {
    const CardSet hand = cards("SQ S4 HQ D2");
    Card read = NO_CARD;
    assert_true(typed_choice("q", cards("SQ S4"), hand, &read, NULL));
    assert_int_equal(read, card("SQ"));
    assert_true(typed_choice("hearts", hand, hand, &read, NULL));
    assert_int_equal(read, card("HQ"));
    assert_true(typed_choice("2", cards("SQ S4"), hand, &read, NULL));
    assert_int_equal(read, card("D2"));
    assert_false(typed_choice("q", hand, hand, &read, NULL));
    assert_false(typed_choice("c", hand, hand, &read, NULL));
}

TEST(a_hand_can_be_typed_in_many_ways) {
    const char *const spellings[] = {
        "AQ4.K2..T98",      "aq4.k2.-.1098",           "AQ4 K2 - 1098",
        " 4QA  2K - 89T ",  "♠AQ4 ♥K2 ♣1098",          "♠ A Q 4 ♥ K 2 ♦ - ♣ 10 9 8",
        "S:AQ4 H:K2 C:T98", "SA SQ S4 HK H2 CT C9 C8", "A Q 4 . K 2 . . 10 9 8"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        CardSet hand = 0;
        assert_true(typed_hand(spellings[i], &hand, NULL));
        assert_string_equal(hand_code(hand).text, "AQ4.K2..T98");
    }
}

TEST(a_position_line_may_be_untidy) {
    const Play clean = position("N:AQ..T. 76..4. 32..A. K5..3. H S S3 S5");
    const Play untidy =
        position("\uFEFF s: 23..a.\t5k..3.  qa..10. 76..4.  hearts South 3s, ♠5 # a note\r");
    assert_memory_equal(clean.hands, untidy.hands, sizeof clean.hands);
    assert_int_equal(untidy.trump, HEARTS);
    assert_int_equal(play_turn(&untidy), NORTH);
}

TEST(a_bad_position_line_gets_its_cause) {
    const char *const cases[][2] = {
        {"A... K... Q... J... H N", "seat and a colon"},
        {"N:A... K... Q... H N", "3 hands"},
        {"N:A... K... Q... J...", "trump suit and the leader"},
        {"N:A... K.. Q... J... H N", "East: 'K..' has 3 suits"},
        {"N:A... K... Q... X... H N", "West: 'X...' is not a hand"},
        {"N:A... A... Q... J... H N", "SA is dealt twice, to North and to East"},
        {"N:AA... K... Q... J... H N", "SA is dealt twice"},
        {"N:A2... K... Q... J... H N", "uneven (North 2, East 1"},
        {"N:A... ... ... J... H N", "uneven"},
        {"N:A... ... Q... ... H E", "East is to lead but has no cards"},
        {"N:A... K... Q... - H N", "a hand is missing"},
        {"N:A... K... Q... J... X N", "not a trump suit"},
        {"N:A... K... Q... J... H Q", "not a seat"},
        {"N:A... K... Q... J... H N SK", "North does not hold"},
        {"N:A2... K.2.. Q3... J4... H N SA H2", "must follow suit"},
        {"N:A... K... Q... J... H N SA SK SQ SJ S2", "Every card has been played"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Play play;
        g_autoptr(GError) error = NULL;
        assert_false(position_line_parse(cases[i][0], &play, &error));
        assert_has(error->message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_can_be_typed_in_many_ways),
        cmocka_unit_test(what_is_no_card_is_refused),
        cmocka_unit_test(a_rank_or_suit_is_enough_when_one_legal_card_fits),
        cmocka_unit_test(a_hand_can_be_typed_in_many_ways),
        cmocka_unit_test(a_position_line_may_be_untidy),
        cmocka_unit_test(a_bad_position_line_gets_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
