#include "book/book.h"
#include "rules/deal.h"
#include "support/check.h"
#include "support/positions.h"
#include "wording/topic_titles.h"

static void assert_plays(const char *line, const char *expected, const char *principle) {
    const View seen = view_line(line);
    const Advice advice = book_advice(&seen);
    assert_string_equal(card_code(advice.card).text, expected);
    assert_true(!principle || advice_rests_on(advice, principle));
}

TEST(plain_suits_are_opened_by_the_table_of_leads) {
    const char *const rows[][2] = {
        {"AKQJ.432.432.432", "SK"}, {"AKJ2.432.432.432", "SK"}, {"AK32.432.432.432", "SK"},
        {"AQJT.432.432.432", "SA"}, {"A8532.32.432.432", "SA"}, {"A852.432.432.432", "S2"},
        {"KQJT.432.432.432", "ST"}, {"KQJ2.432.432.432", "SK"}, {"KQJ32.32.432.432", "SJ"},
        {"KQ32.432.432.432", "SK"}, {"KJT9.432.432.432", "S9"}, {"KJT2.432.432.432", "ST"},
        {"QJT2.432.432.432", "SQ"}, {"QJ52.432.432.432", "S2"}, {"AQ63.432.432.432", "S3"},
        {"K97642.2.432.432", "S6"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *line = g_strdup_printf("S %s E C9", rows[i][0]);
        assert_plays(line, rows[i][1], NULL);
    }
}

TEST(five_trumps_are_led_by_their_own_table) {
    assert_plays("S AK752.K32.432.32 E S9", "S5", "lead-trumps-from-five");
    assert_plays("S AKQ52.K32.432.32 E S9", "SQ", "lead-trumps-from-five");
    assert_plays("S AKQJ2.K32.432.32 E S9", "SJ", "lead-trumps-from-five");
}

TEST(partner_returns_your_suit) {
    assert_plays("N 7643.A95.Q85.J32 E C9 H3 H2 HA H6", "H9", "return-partners-suit");
    assert_plays("N 764.A954.Q85.J32 E C9 H3 H2 HA H6", "H4", "return-partners-suit");
}

TEST(partner_answers_a_call_for_trumps) {
    assert_plays("N AK643.95.Q85.J32 W C9 SK S5 S7 S8 SA S9 S2 ST", "CJ", "call-for-trumps");
    assert_plays("N AK643.95.Q8.J432 W C9 SK S5 S7 S8 SA S9 S2 ST", "C2", "call-for-trumps");
}

TEST(partner_takes_low_then_high_for_no_call) {
    const View seen = view_line("N AK643.95.Q85.J32 W C9 SK S5 S2 S8 SA S9 S7 ST");
    assert_int_not_equal(card_suit(book_advice(&seen).card), CLUBS);
}

TEST(partner_does_not_ruff_your_winner) {
    assert_plays("N .J9543.Q852.J432 E C9 SA S2", "D2", "discard-from-weakness");
    assert_plays("N .J9543.Q852.J432 N C2 S3 S9 S4", "D2", "discard-from-weakness");
    assert_plays("N .J9543.Q852.J432 N C2 S3 S9 SK", "C3", NULL);
}

TEST(the_call_and_the_echo_are_sent) {
    assert_plays("S 72.AK5.432.AQ432 N C9 SK", "S7", "call-for-trumps");
    assert_plays("S 72.AK5.432.AQ432 N C9 SK S7 S3 S4 SA", "S2", "call-for-trumps");
    assert_plays("S 72.8653.432.5432 W C9 C6 CA C2 C7 SK", "S7", "echo");
}

TEST(each_hand_of_the_trick_keeps_its_rule) {
    assert_plays("S K82.8653.432.543 N C9 S4", "S2", "second-hand-low");
    assert_plays("S KQ2.8653.432.543 N C9 S4", "SQ", "lowest-of-sequence");
    assert_plays("S A82.8653.432.543 N C9 SQ", "SA", NULL);
    assert_plays("S K82.8653.432.543 W C9 S4 S5", "SK", "third-hand-high");
    assert_plays("S KJ2.8653.432.543 W C9 S4 S5", "SK", "no-finesse-in-partners-suit");
    assert_plays("S AQ2.8653.432.543 W C9 S4 S5", "SQ", "finesse");
    assert_plays("S A82.8653.432.543 W C9 SQ S5", "S2", "finesse");
    assert_plays("S A2.86532.432.543 W C9 SJ S5", "SA", "unblock");
    assert_plays("S AJ2.8653.432.543 S C3 S4 S5 ST", "SJ", "fourth-hand-cheaply");
    assert_plays("S .J86532.5432.543 N C9 S4", "C3", "doubtful-card");
}

TEST(a_sure_trick_for_game_is_taken_without_a_finesse) {
    View seen = view_line("S AQ2.8653.432.543 W C9 S4 S5 score=4-0");
    assert_int_equal(seen.to_win_game, 7);
    seen.won[0] = 6;
    assert_int_equal(book_advice(&seen).card, card("SA"));
}

static void assert_says(const char *line, const char *part, bool wanted) {
    const View seen = view_line(line);
    check_text(told(advice_reason(&seen, book_advice(&seen))), part, wanted, __FILE__, __LINE__);
}

TEST(a_reason_claims_only_what_these_cards_bear_out) {
    assert_says("N 98754.T8.J43.AQT W D5 S5 ST S6 S3 SA D2 S2 S4 C4 H2", "Finesse", false);
    assert_says("W AJ.7642.AK7.JT73 W SJ S5 S8 S4", "Any card of yours beats partner's", true);
    assert_says("E QJ2.KQJ85.KJT4.7 W H2 S6 SJ S5 S3 HJ H3 HA H4 H2 H9 HQ H7", "wants trumps out",
                false);
    assert_says("S A82.8653.432.543 W C9 S4 S5", "with a lower one", false);
    const View cover = view_line("S A53.K73.Q74.J965 N C2 SQ");
    assert_true(has_finding(advice_hint(&cover, book_advice(&cover), 0), IDEA_SECOND_MAY_WIN) !=
                has_finding(advice_hint(&cover, book_advice(&cover), 0), IDEA_SECOND_MAY_COVER));
}

TEST(the_second_round_follows_the_table_of_leads) {
    assert_plays("S AKQ4.432.432.432 E C9 SK S2 S3 S5", "SQ", NULL);
    assert_plays("S AKQJ.432.432.432 E C9 SK S2 S3 S5", "SJ", NULL);
    assert_plays("S AKJ4.432.432.432 E C9 SK S2 S3 S5", "SA", NULL);
    assert_plays("S AQJT.432.432.432 E C9 SA S2 S3 S5", "ST", NULL);
    assert_plays("S AQJ64.32.432.432 E C9 SA S2 S3 S5", "SJ", NULL);
    assert_plays("S AQ864.32.432.432 E C9 SA S2 S3 S5", "S6", NULL);
    assert_plays("S QJT64.32.432.432 E C9 SQ S2 S3 S5", "ST", NULL);
}

TEST(the_book_always_has_a_legal_card_and_a_finished_sentence) {
    Random random = {62};
    for (int deal = 0; deal < 1500; deal++) {
        for (Play play = random_position(&random, 1 + deal % HAND_SIZE); !play_over(&play);) {
            const View view = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
            const Advice advice = book_advice(&view);
            const char *reason = told(advice_reason(&view, advice));
            assert_int_equal(play_legality(&play, advice.card), LEGAL);
            assert_null(strpbrk(reason, "{?"));
            assert_lacks(reason, "nobody");
            assert_true(!advice.principle || topic_find(principles, advice.principle));
            play_card(&play, deal % 2 ? advice.card : deal_draw(&random, play_legal(&play)));
        }
    }
}

static void assert_keeps(const char *line, const char *kept) {
    const View seen = view_line(line);
    assert_false(cards_have(view_equals(&seen, card(kept)), book_advice(&seen).card));
}

TEST(the_command_of_their_suit_is_kept_early) {
    assert_keeps("S QJ983.KJ.AK75.98 S C8 D4 D3 DT DK", "DA");
    assert_plays("S 983.J72.AK75.984 S C8 D4 D3 DT DK", "HJ", "keep-the-command");
    assert_plays("S 983.J72.AK75.984 W C7 D4 D3 DK DT", "DA", "return-partners-suit");
}

TEST(a_first_discard_spares_the_longest_suit) {
    assert_plays("S .QT7632.KJ.K7653 W S8 S4 S5", "C3", "discard-from-weakness");
}

TEST(the_echo_is_sent_in_trumps_and_counted) {
    assert_plays("S K76.T53.T942.Q86 W D5 DK D3", "D4", "echo");
    assert_plays("S 74.KQJ4.AKQ83.95 E D5 DQ D4 D6 D5 DA D9 D2 DT", "HK", NULL);
    assert_plays("S 74.KQJ4.AKQ83.95 E D5 DQ D4 D2 D5 DA D9 D6 DT", "DK", NULL);
}

TEST(a_cross_ruff_is_begun_for_partner_and_stopped_for_them) {
    assert_plays("S 5.AK853.Q742.863 W C5 SA S9 S5 S3 S4 SK C3 S7 HK H2 H7 H4 HA H9 D3 H6", "H3",
                 NULL);
    assert_plays("S 5.AKT.KJ97.KQJ73 N H2 DA D7 D5 D3 D4 DK H4 DT SA S6 S9 S5 S4 SJ H3 HT", "HA",
                 "lead-trumps-from-five");
}

TEST(a_master_that_cannot_be_ruffed_is_sometimes_held_back) {
    assert_plays("S AQ8.AJ3.KJ6.AQ82 S H3 HK H4 H5", "H3", "bath-coup");
    assert_plays("S AQ8.AJ3.KJ6.AQ82 S C2 HK H4 H5", "HA", NULL);
    assert_plays("S Q82.AT63.K64.J82 S H3 H5 H2 H9 HT", "H3", "underplay");
    const Play play = position("N:5432..32. A87..876. KQJ..A54. 6..KQJT9. H W DT D2 D6");
    const View seen = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
    assert_int_equal(book_advice(&seen).card, card("D4"));
    assert_true(advice_rests_on(book_advice(&seen), "hold-up"));
}

TEST(the_dealer_keeps_the_turn_up_among_equals) {
    assert_plays("S Q8532.87.JT652.6 S H7 CK C3 C2 C6 CA C5 C8", "H8", "play-true-cards");
    assert_plays("S Q8532.87.JT652.6 S H7 HK H3 H2", "H7", NULL);
}

TEST(the_rule_of_eleven_saves_a_high_card) {
    assert_plays("S Q74.A62.853.KJT3 N H5 C8", "CT", "rule-of-eleven");
    assert_plays("S Q74.A62.853.KJT3 N H5 C5", "C3", "second-hand-low");
}

TEST(a_sure_trick_that_saves_the_game_is_taken_without_a_finesse) {
    const Play play = position("N:.5.4.6 .9.87. .4.KJ. .KJ.Q. S N D4 D7");
    View seen = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
    assert_int_equal(book_advice(&seen).card, card("DJ"));
    seen.to_lose_game = 3;
    assert_int_equal(book_advice(&seen).reason, FOLLOW_TO_SAVE_GAME);
}

TEST(a_call_that_is_finished_by_a_discard_is_answered) {
    const View seen = view_line("N J654.AK752.5.T86 S SA HJ HK H3 H4 D5 DK D6 D7 HQ D2 H6 HA");
    assert_int_equal(card_suit(book_advice(&seen).card), SPADES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_suits_are_opened_by_the_table_of_leads),
        cmocka_unit_test(five_trumps_are_led_by_their_own_table),
        cmocka_unit_test(partner_returns_your_suit),
        cmocka_unit_test(partner_answers_a_call_for_trumps),
        cmocka_unit_test(partner_takes_low_then_high_for_no_call),
        cmocka_unit_test(partner_does_not_ruff_your_winner),
        cmocka_unit_test(the_call_and_the_echo_are_sent),
        cmocka_unit_test(each_hand_of_the_trick_keeps_its_rule),
        cmocka_unit_test(a_sure_trick_for_game_is_taken_without_a_finesse),
        cmocka_unit_test(a_reason_claims_only_what_these_cards_bear_out),
        cmocka_unit_test(the_second_round_follows_the_table_of_leads),
        cmocka_unit_test(the_book_always_has_a_legal_card_and_a_finished_sentence),
        cmocka_unit_test(the_command_of_their_suit_is_kept_early),
        cmocka_unit_test(a_first_discard_spares_the_longest_suit),
        cmocka_unit_test(the_echo_is_sent_in_trumps_and_counted),
        cmocka_unit_test(a_cross_ruff_is_begun_for_partner_and_stopped_for_them),
        cmocka_unit_test(a_master_that_cannot_be_ruffed_is_sometimes_held_back),
        cmocka_unit_test(the_dealer_keeps_the_turn_up_among_equals),
        cmocka_unit_test(the_rule_of_eleven_saves_a_high_card),
        cmocka_unit_test(a_sure_trick_that_saves_the_game_is_taken_without_a_finesse),
        cmocka_unit_test(a_call_that_is_finished_by_a_discard_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
