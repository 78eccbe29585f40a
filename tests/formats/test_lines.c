#include "formats/memory_answer.h"
#include "formats/saved_game.h"
#include "formats/view_line.h"
#include "support/check.h"

TEST(a_bad_view_line_gets_its_cause) {
    const char *const cases[][2] = {
        {"S K85.73.KJ742.Q96 E", "give the seat"},
        {"S K85.73.KJ742.Q9 E H9", "12 cards"},
        {"S K85.73.KJ742.Q96 E H7", "hand of the dealer"},
        {"S K85.73.KJ742.Q96 W H9", "it is North's turn, not South's"},
        {"S K85.73.KJ742.Q96 E H9 SA", "does not hold"},
        {"S K85.73.KJ742.Q96 N H9 SK", "but South holds it"},
        {"S K85.73.KJ742.Q96 N H9 S2 D2", "revoke"},
        {"S K85.73.KJ742.Q96 E H9 SK D3 S2 S3 S8 SA", "revoke"},
        {"S K85.73.KJ742.Q96 E H9 SK SA SA", "played twice"},
        {"S K85.73.KJ742.Q96 E H9 H3 H9", "the dealer's turn-up"},
        {"S K85.73.KJ742.Q96 E H9 SK D3 D5 D6", "no deal fits"},
        {"S K85.73.KJ742.Q96 E H9 score=5-0", "below 5"},
        {"S K85.73.KJ742.Q96 E H9 to=6", "5, 7, 9 or 10"},
        {"S K85.73.KJ742.Q96 E H9 luck=yes", "not a setting"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        View seen;
        g_autoptr(GError) error = NULL;
        assert_false(view_line_parse(cases[i][0], &seen, &error));
        assert_has(error->message, cases[i][1]);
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

static uint64_t read_as(AnswerForm form, CardSet about, const char *text) {
    uint64_t answer = 0;
    return typed_answer(&(Question){.form = form, .cards = about}, text, &answer, NULL)
               ? answer
               : UINT64_MAX;
}

TEST(answers_are_read_as_people_type_them) {
    assert_int_equal(read_as(ANSWER_NUMBER, 0, "Three"), 3);
    assert_int_equal(read_as(ANSWER_NUMBER, 0, "none"), 0);
    assert_int_equal(read_as(ANSWER_NUMBER, 0, "lots"), UINT64_MAX);
    assert_int_equal(read_as(ANSWER_YES_OR_NO, 0, "Y"), 1);
    assert_int_equal(read_as(ANSWER_SEATS, 0, "west and n"), 1 << WEST | 1 << NORTH);
    assert_int_equal(read_as(ANSWER_CARDS, suit_cards(HEARTS), "k, 10 4"), cards("HK HT H4"));
    assert_int_equal(read_as(ANSWER_CARDS, suit_cards(HEARTS), "queen"), cards("HQ"));
    assert_int_equal(read_as(ANSWER_CARDS, WHOLE_PACK, "♠AK ♦4"), cards("SA SK D4"));
    assert_int_equal(read_as(ANSWER_SHAPE, 0, "4-3-5-1"), 0x4351);
    assert_int_equal(read_as(ANSWER_SHAPE, 0, "4351"), 0x4351);
}

TEST(a_saved_deal_keeps_whether_honours_count) {
    static const char *const saved[] = {"- 8-7 N:A... K... Q... J... S N",
                                        "- 8-7,honours-to-10 N:A... K... Q... J... S N"};
    Play play;
    PublicFacts known;
    for (int honours = 0; honours < 2; honours++) {
        assert_true(saved_deal_parse(saved[honours], &play, &known));
        assert_int_equal(known.scoring.honours, honours);
        assert_int_equal(known.to_win_game[0], 8);
        g_autofree char *text = saved_deal_text(&play, known);
        assert_string_equal(text, saved[honours]);
    }
    assert_false(saved_deal_parse("- 8-7,honours-to-99 N:A... K... Q... J... S N", &play, &known));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_view_line_gets_its_cause),
        cmocka_unit_test(a_position_line_may_be_untidy),
        cmocka_unit_test(a_bad_position_line_gets_its_cause),
        cmocka_unit_test(answers_are_read_as_people_type_them),
        cmocka_unit_test(a_saved_deal_keeps_whether_honours_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
