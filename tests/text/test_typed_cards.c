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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_can_be_typed_in_many_ways),
        cmocka_unit_test(what_is_no_card_is_refused),
        cmocka_unit_test(a_rank_or_suit_is_enough_when_one_legal_card_fits),
        cmocka_unit_test(a_hand_can_be_typed_in_many_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
