#include "book/book.h"
#include "coach/telling.h"
#include "inference/card_meaning.h"
#include "inference/hand_summary.h"
#include "rules/deal.h"
#include "support/tutor.h"

static const PublicFacts whole_pack = {.pack = WHOLE_PACK};

static Play played_by_the_book(Random *random, int cards) {
    Play play = deal_random_play(random, HAND_SIZE);
    while (play.played < cards) {
        const View view = view_of(&play, whole_pack);
        play_card(&play, book_advice(&view).card);
    }
    return play;
}

static Outlook outlook_of(const View *view) {
    return outlook_new(&test_tutor()->forecaster, test_tutor()->solver, view);
}

static Judgement judged;

/* Also sets `judged`. */
static const char *verdict(const char *line, const char *played) {
    const View view = view_line(line);
    g_auto(Outlook) outlook = outlook_of(&view);
    judged = judge_in_view(&outlook, card(played));
    return told(tell_judgement(&outlook, &judged).findings);
}

TEST(a_finesse_fails_against_a_marked_card) {
    const char *said =
        verdict("S J86.T2.AQ842.J86 E SK D4 D3 D9 D5 C3 C2 CJ CQ CA S4 C4 C6 D7 D6", "DQ");
    assert_int_equal(judged.grade.kind, GRADE_MISTAKE);
    assert_has(said, "West is marked with \001DK");
    assert_has(said, "East did not beat \001D9 at trick 1");
    assert_string_equal(judged.topic.lesson, "no-finesse");
}

TEST(a_needless_round_of_trumps_shortens_them) {
    const char *said = verdict("S 8.AK642.AKQ5.AK7 E D3 DK D4 D2 D3 DQ D6 D9 D8 HK H8 H7 H3", "DA");
    assert_int_equal(judged.grade.kind, GRADE_MISTAKE);
    assert_has(said, "\001DA shortens your trumps");
}

#define BOTH_RUFF_HEARTS "S A.J98763.963.AKJ E SK CK C3 C6 C4 H7 H5 HQ H4 HA S4 H3 C5 ST SA S6 S2"

TEST(a_suit_that_both_opponents_ruff_is_not_kept_to) {
    const char *said = verdict(BOTH_RUFF_HEARTS, "HJ");
    assert_has(said, "West showed out of hearts at trick 3");
    assert_has(said, "East showed out of hearts at trick 3");
    assert_has(said, "one opponent can ruff \001HJ");
    assert_int_equal(reason_cause(&judged.reason), BOTH_CAN_RUFF);
}

TEST(what_is_known_outranks_what_a_discard_suggests) {
    const View view = view_line(
        BOTH_RUFF_HEARTS " HJ C7 H2 S8 DT D3 DA D5 S7 S3 SJ CJ DK D6 D2 S5 C8 C2 CA S9 D4 HT DJ");
    g_autoptr(Reading) reading = reading_new(&view, LAYOUTS_FOR_CHANCES);
    const char *said = told(tell_card_meaning(reading, card("HT")));
    assert_has(said, "North must have \001HK");
    assert_lacks(said, "weak");
}

TEST(nobody_overtrumps_with_one_trump_out) {
    const View view = view_line("S 8.AK642.AKQ5.AK7 E D3 DK D4 D2 D3 DQ D6 D9 D8 HK H8 H7 H3 DA D7 "
                                "DT C4 HA H9 HJ H5 H2 HT C2 HQ SK S8 S5 S2 SA D5 ST S9");
    g_auto(Outlook) outlook = outlook_of(&view);
    const Judgement choice = coachs_choice(&outlook);
    assert_lacks(told(tell_coachs_hint(&outlook, &choice, 1)), "overtrump");
    assert_has(told(advice_reason(&view, book_advice(&view))), "only one trump is out");
}

TEST(a_card_that_misleads_partner_is_remarked_on) {
    assert_has(verdict("S 843.K9542.93.QT7 E D4", "D9"),
               "Partner will read a trump lead as five trumps");
    assert_has(verdict("S 843.K9542.93.QT7 E D4", "HK"), "promising the ace or the queen");
    assert_lacks(verdict("S 843.K9542.93.QT7 E D4", "H4"), "Partner will");
}

TEST(a_ruff_of_partners_winner_is_filed_under_its_own_cause) {
    const Play play = position("N:A2.2.. 43..3. .A.2.2 K5..4. C N SA S3");
    const View view = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
    g_auto(Outlook) outlook = outlook_of(&view);
    const Judgement judgement = judge_in_view(&outlook, card("C2"));
    assert_int_equal(judgement.grade.kind, GRADE_MISTAKE);
    assert_int_equal(reason_cause(&judgement.reason), PARTNERS_TRICK_RUFFED);
    assert_string_equal(judgement.topic.lesson, "ruffing");
    assert_has(told(tell_judgement(&outlook, &judgement).findings), "Partner's \001SA is winning");
    assert_int_equal(judge_in_view(&outlook, card("D2")).grade.kind, GRADE_GOOD);
}

/* Everything that a learner or a player could be told at this turn. */
static char *all_that_is_said(const Play *play) {
    const View view = view_of(play, whole_pack);
    GString *said = g_string_new(NULL);
    for (Level level = LEVEL_NOVICE; level < LEVELS; level++) {
        const Advice advice = player_advice(level, &test_tutor()->forecaster, &view);
        g_string_append(said, told(advice_hint(&view, advice, 1)));
    }
    g_auto(Outlook) outlook = outlook_of(&view);
    const Judgement choice = coachs_choice(&outlook);
    g_string_append(said, told(tell_coachs_hint(&outlook, &choice, 0)));
    FOR_EACH_CARD (each, outlook.forecast.legal) {
        const Judgement judgement = judge_in_view(&outlook, each);
        g_string_append_printf(said, "%d %s", judgement.grade.kind,
                               told(tell_judgement(&outlook, &judgement).findings));
    }
    for (int place = 1; place < SEATS; place++) {
        const Seat seat = seat_after(view.seat, place);
        g_string_append(said, told(tell_hand_summary(outlook.reading, seat)));
        g_string_append(said,
                        told(tell_card_meaning(outlook.reading, latest_card_of(&view, seat))));
    }
    return g_string_free(said, FALSE);
}

TEST(exchanging_unseen_cards_changes_no_word) {
    Random random = {61};
    for (int i = 0; i < 8; i++) {
        const Play play = played_by_the_book(&random, 25 + i);
        const View view = view_of(&play, whole_pack);
        Sampler sampler;
        CardSet hands[SEATS];
        assert_true(sampler_start(&sampler, &view));
        sampler_draw(&sampler, &random, hands);
        assert_memory_not_equal(hands, play.hands, sizeof hands);
        const Play other = layout_play(&view, hands);
        g_autofree char *said = all_that_is_said(&play);
        g_autofree char *said_again = all_that_is_said(&other);
        assert_string_equal(said, said_again);
    }
}

static void assert_known_facts_are_true(const Remarks *remarks, const Play *play) {
    const Hands real = {
        {play->hands[NORTH], play->hands[EAST], play->hands[SOUTH], play->hands[WEST]}};
    for (int i = 0; i < remarks->used_count; i++) {
        assert_true(!remarks->used[i].certain || holding_is_true(remarks->used[i].holding, &real));
    }
}

TEST(a_reason_parts_unequal_cards_in_its_example_and_nothing_known_is_false) {
    Random random = {62};
    int mistakes = 0;
    int caused = 0;
    for (int i = 0; i < 64; i++) {
        const Play play = played_by_the_book(&random, 28 + i % 16);
        const View view = view_of(&play, whole_pack);
        g_auto(Outlook) outlook = outlook_of(&view);
        FOR_EACH_CARD (each, outlook.forecast.legal) {
            const Judgement judgement = judge_in_view(&outlook, each);
            const Reason *reason = &judgement.reason;
            const Remarks remarks = tell_judgement(&outlook, &judgement);
            assert_known_facts_are_true(&remarks, &play);
            assert_lacks(told(remarks.findings), "nobody");
            if (reason->example >= 0) {
                const Play example = example_of(&outlook, reason);
                const CardValues values = solver_card_values(test_tutor()->solver, &example);
                assert_false(cards_have(view_equals(&view, reason->better), reason->worse));
                assert_true(values.tricks[reason->better] > values.tricks[reason->worse]);
            }
            mistakes += judgement.grade.kind == GRADE_MISTAKE;
            caused += judgement.grade.kind == GRADE_MISTAKE && reason_cause(reason) != NO_CAUSE;
        }
    }
    assert_true(mistakes > 20);
    assert_true(100 * caused >= 85 * mistakes);
}

/* From Hand XXVI of Cavendish's Laws and Principles of Whist. Sampling prefers the lone king. */
TEST(the_usual_opening_lead_is_not_called_a_mistake) {
    verdict("S J9532.87.AQ964.K E D5", "D6");
    assert_int_not_equal(judged.grade.kind, GRADE_MISTAKE);
}

#define TWO_SHORT_OF_THE_ODD_TRICK                                                                 \
    "N KQ4.JT86.T764.Q4 E H5 SA S7 S4 S5 D9 DQ D4 D3 DK D6 D8 H9 S3 H3 SQ S6 C3 C4 CT CJ HA H7 "   \
    "H8 H2 S2 D2 SK S8"

TEST(near_the_end_of_a_game_the_chance_of_winning_it_comes_before_tricks) {
    assert_lacks(verdict(TWO_SHORT_OF_THE_ODD_TRICK, "D7"), "game");
    assert_int_not_equal(judged.grade.kind, GRADE_MISTAKE);
    const char *said = verdict(TWO_SHORT_OF_THE_ODD_TRICK " score=4-4", "D7");
    assert_int_equal(judged.grade.kind, GRADE_MISTAKE);
    assert_has(said, "needs 2 more tricks to make game");
    assert_has(said, "takes more tricks on average, but the chance of winning the game");
    assert_lacks(said, "costs about");
}

TEST(a_lead_is_not_said_to_deny_what_it_places_with_the_leader) {
    const View view = view_line("N AQJ53.KJ2.AJ2.A7 E D3 D7 DT");
    g_autoptr(Reading) reading = reading_new(&view, LAYOUTS_FOR_CHANCES);
    const Finding clue = clue_in_card(reading, card("D7"), holding_none(EAST, cards("DK DQ")));
    assert_int_equal(clue.id, CLUE_LED);
}

TEST(clearing_one_hand_of_two_does_not_mark_a_card) {
    const View view = view_line("S A643.J32.AT5.A84 E D2 S3 S5 SQ SK D6 D5 DQ C3 C5 CK CQ C4 ST S2 "
                                "SA S7 S6 S9 S8 H5 SJ H4 HQ S4 C2 C9 D3");
    g_autoptr(Reading) reading = reading_new(&view, LAYOUTS_FOR_CHANCES);
    const Inference jack = infer(reading, holding_card(NORTH, card("CJ")));
    assert_has(told(tell_inference(&view, &jack)), "partly because East showed out");
    assert_lacks(told(tell_card_meaning(reading, card("C9"))), "CJ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finesse_fails_against_a_marked_card),
        cmocka_unit_test(a_needless_round_of_trumps_shortens_them),
        cmocka_unit_test(a_suit_that_both_opponents_ruff_is_not_kept_to),
        cmocka_unit_test(what_is_known_outranks_what_a_discard_suggests),
        cmocka_unit_test(nobody_overtrumps_with_one_trump_out),
        cmocka_unit_test(a_card_that_misleads_partner_is_remarked_on),
        cmocka_unit_test(a_ruff_of_partners_winner_is_filed_under_its_own_cause),
        cmocka_unit_test(exchanging_unseen_cards_changes_no_word),
        cmocka_unit_test(a_reason_parts_unequal_cards_in_its_example_and_nothing_known_is_false),
        cmocka_unit_test(the_usual_opening_lead_is_not_called_a_mistake),
        cmocka_unit_test(near_the_end_of_a_game_the_chance_of_winning_it_comes_before_tricks),
        cmocka_unit_test(a_lead_is_not_said_to_deny_what_it_places_with_the_leader),
        cmocka_unit_test(clearing_one_hand_of_two_does_not_mark_a_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
