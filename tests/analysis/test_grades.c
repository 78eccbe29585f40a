#include "analysis/card_meaning.h"
#include "analysis/deal_review.h"
#include "analysis/position_for_principle.h"
#include "players/book.h"
#include "rules/deal.h"
#include "support/minimax.h"
#include "support/oracle.h"
#include "support/positions.h"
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

/* Everything that a learner or a player could be told at this turn. */
static char *all_that_is_said(const Play *play) {
    const View view = view_of(play, whole_pack);
    GString *said = g_string_new(NULL);
    for (Level level = LEVEL_NOVICE; level < LEVELS; level++) {
        const Advice advice = player_advice(level, &test_tutor()->forecaster, &view);
        g_string_append(said, told(advice_hint(&view, advice, 1)));
    }
    Forecast forecast = coach_forecast(&test_tutor()->forecaster, &view);
    FOR_EACH_CARD (each, forecast.legal) {
        const Grade grade = grade_card(&view, &forecast, each);
        const char *reason = told(grade_reason(&view, grade, each));
        g_string_append_printf(said, "%d %f %s", grade.kind, grade.loss.tricks, reason);
    }
    forecast_clear(&forecast);
    const char *reading = told(last_card_meaning(&view, seat_partner(view.seat)));
    return g_string_free(g_string_append(said, reading), FALSE);
}

TEST(exchanging_unseen_cards_changes_no_card_hint_or_grade) {
    Random random = {61};
    for (int i = 0; i < 8; i++) {
        const Play play = played_by_the_book(&random, 21 + i);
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

TEST(the_coach_stops_a_ruff_of_partners_winner_and_says_why) {
    const Play play = position("N:A2.2.. 43..3. .A.2.2 K5..4. C N SA S3");
    const View view = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
    Forecast forecast = coach_forecast(&test_tutor()->forecaster, &view);
    const Grade grade = grade_card(&view, &forecast, card("C2"));
    const char *reason = told(grade_reason(&view, grade, card("C2")));
    assert_int_equal(grade.kind, GRADE_MISTAKE);
    assert_has(reason, "Partner's \001SA is winning");
    assert_int_equal(grade_card(&view, &forecast, card("D2")).kind, GRADE_GOOD);
    forecast_clear(&forecast);
}

TEST(a_review_tells_bad_play_from_bad_luck) {
    Review review;
    const Play blunder = position("N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ");
    review_deal(&review, &test_tutor()->forecaster, test_tutor()->solver, &blunder,
                (PublicFacts){.pack = play_dealt_cards(&blunder)}, NORTH);
    assert_int_equal(review.moments[review.keys[0]].kind, MOMENT_MISTAKE);

    const Play finesse = position("N:AQ... K.3.. 32... 65... N S S2 S5 SQ");
    review_deal(&review, &test_tutor()->forecaster, test_tutor()->solver, &finesse,
                (PublicFacts){.pack = play_dealt_cards(&finesse)}, NORTH);
    assert_int_equal(review.moments[0].kind, MOMENT_BAD_LUCK);
    assert_int_equal(review.moments[0].cost, 2);
}

TEST(a_lucky_escape_comes_with_a_layout_in_which_the_card_costs) {
    Random random = {66};
    int escapes = 0;
    for (int deal = 0; deal < 40; deal++) {
        Play play = deal_random_play(&random, 5);
        while (!play_over(&play)) {
            play_card(&play, deal_draw(&random, play_legal(&play)));
        }
        Review review;
        review_deal(&review, &test_tutor()->forecaster, test_tutor()->solver, &play,
                    (PublicFacts){.pack = play_dealt_cards(&play)}, SOUTH);
        for (const Moment *moment = review.moments; moment < review.moments + review.count;
             moment++) {
            if (moment->kind == MOMENT_LUCKY_ESCAPE) {
                const CardValues actual = oracle_card_values(&moment->before);
                const CardValues example = oracle_card_values(&moment->example);
                assert_int_equal(actual.tricks[moment->card], actual.best);
                assert_true(example.tricks[moment->card] <
                            example.tricks[moment->grade.advice.card]);
                assert_int_equal(moment->example.hands[SOUTH], moment->before.hands[SOUTH]);
                escapes++;
            }
        }
    }
    assert_true(escapes > 0);
}

TEST(every_principle_of_the_book_can_be_practised) {
    Random random = {63};
    for (const char *const *principle = book_principles; *principle; principle++) {
        PracticePosition found;
        assert_true(practice_position(&test_tutor()->forecaster, &random, *principle, &found));
        const View view = view_of(&found.play, found.known);
        assert_int_equal(view.seat, SOUTH);
        assert_true(advice_rests_on(book_advice(&view), *principle));
        assert_int_equal(play_owner(&found.play, found.known.turn_up), play_dealer(&found.play));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exchanging_unseen_cards_changes_no_card_hint_or_grade),
        cmocka_unit_test(the_coach_stops_a_ruff_of_partners_winner_and_says_why),
        cmocka_unit_test(a_review_tells_bad_play_from_bad_luck),
        cmocka_unit_test(a_lucky_escape_comes_with_a_layout_in_which_the_card_costs),
        cmocka_unit_test(every_principle_of_the_book_can_be_practised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
