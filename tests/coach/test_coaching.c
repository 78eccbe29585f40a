#include "coach/book.h"
#include "coach/explain.h"
#include "coach/practice.h"
#include "coach/reading.h"
#include "coach/review.h"
#include "coach/topics.h"
#include "coach/two_handed.h"
#include "rules/deal.h"
#include "support/desk.h"
#include "support/minimax.h"
#include "support/oracle.h"
#include "support/positions.h"

static const Setting whole_pack = {.pack = WHOLE_PACK};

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
        g_autofree char *hint = explain_hint(&view, player_advice(level, &desk()->mind, &view), 1);
        g_string_append(said, hint);
    }
    Forecast forecast = coach_forecast(&desk()->mind, &view);
    FOR_EACH_CARD (each, forecast.legal) {
        const Grade grade = grade_card(&view, &forecast, each);
        g_autofree char *reason = grade_reason(&view, grade, each);
        g_string_append_printf(said, "%d %f %s", grade.kind, grade.loss.tricks, reason);
    }
    forecast_clear(&forecast);
    g_autofree char *reading = read_last_card(&view, seat_partner(view.seat));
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

TEST(the_book_always_has_a_legal_card_and_a_finished_sentence) {
    Random random = {62};
    for (int deal = 0; deal < 1500; deal++) {
        for (Play play = random_position(&random, 1 + deal % HAND_SIZE); !play_over(&play);) {
            const View view = view_of(&play, (Setting){.pack = play_dealt_cards(&play)});
            const Advice advice = book_advice(&view);
            g_autofree char *reason = advice_reason(&view, advice);
            assert_int_equal(play_legality(&play, advice.card), LEGAL);
            assert_null(strpbrk(reason, "{?"));
            assert_lacks(reason, "nobody");
            assert_true(!advice.principle || topic_find(principles, advice.principle));
            play_card(&play, deal % 2 ? advice.card : deal_draw(&random, play_legal(&play)));
        }
    }
}

TEST(the_coach_stops_a_ruff_of_partners_winner_and_says_why) {
    const Play play = position("N:A2.2.. 43..3. .A.2.2 K5..4. C N SA S3");
    const View view = view_of(&play, (Setting){.pack = play_dealt_cards(&play)});
    Forecast forecast = coach_forecast(&desk()->mind, &view);
    const Grade grade = grade_card(&view, &forecast, card("C2"));
    g_autofree char *reason = grade_reason(&view, grade, card("C2"));
    assert_int_equal(grade.kind, GRADE_MISTAKE);
    assert_has(reason, "Partner's \001SA is winning");
    assert_int_equal(grade_card(&view, &forecast, card("D2")).kind, GRADE_GOOD);
    forecast_clear(&forecast);
}

TEST(a_review_tells_bad_play_from_bad_luck) {
    Review review;
    const Play blunder = position("N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ");
    review_deal(&review, &desk()->mind, desk()->solver, &blunder,
                (Setting){.pack = play_dealt_cards(&blunder)}, NORTH);
    assert_int_equal(review.moments[review.keys[0]].kind, MOMENT_MISTAKE);

    const Play finesse = position("N:AQ... K.3.. 32... 65... N S S2 S5 SQ");
    review_deal(&review, &desk()->mind, desk()->solver, &finesse,
                (Setting){.pack = play_dealt_cards(&finesse)}, NORTH);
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
        review_deal(&review, &desk()->mind, desk()->solver, &play,
                    (Setting){.pack = play_dealt_cards(&play)}, SOUTH);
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
        assert_true(practice_position(&desk()->mind, &random, *principle, &found));
        const View view = view_of(&found.play, found.setting);
        assert_int_equal(view.seat, SOUTH);
        assert_true(advice_rests_on(book_advice(&view), *principle));
        assert_int_equal(play_owner(&found.play, found.setting.turn_up), play_dealer(&found.play));
    }
}

TEST(with_two_hands_the_expert_plays_the_endgame_perfectly) {
    Random random = {64};
    for (int i = 0; i < 200; i++) {
        const Play play = random_duel(&random, 5);
        const View view = view_of(&play, (Setting){.pack = play_dealt_cards(&play)});
        const Play next = play_after(&play, player_advice(LEVEL_EXPERT, &desk()->mind, &view).card);
        const int side = play_side(&play, view.seat);
        assert_int_equal(minimax_total(&next, side), minimax_total(&play, side));
    }
}

TEST(a_two_handed_player_cannot_see_the_stock) {
    Random random = {65};
    Card pack[PACK_SIZE];
    deal_shuffle(&random, WHOLE_PACK, pack);
    StockGame game = stock_deal(pack, NORTH);
    while (game.drawn < STOCK_SIZE - 2) {
        StockGame other = game;
        other.stock[game.drawn + 1] = game.stock[STOCK_SIZE - 1];
        other.stock[STOCK_SIZE - 1] = game.stock[game.drawn + 1];
        const StockView view = stock_view(&game, COUNT_LAST_TRICKS);
        const StockView other_view = stock_view(&other, COUNT_LAST_TRICKS);
        assert_int_equal(view.view.unseen, other_view.view.unseen);
        assert_int_equal(view.taken, other_view.taken);
        assert_int_equal(view.taken & ~game.play.hands[seat_after(view.view.seat, 2)], 0);
        stock_play_card(&game, stock_advice(LEVEL_EXPERT, &view).card);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exchanging_unseen_cards_changes_no_card_hint_or_grade),
        cmocka_unit_test(the_book_always_has_a_legal_card_and_a_finished_sentence),
        cmocka_unit_test(the_coach_stops_a_ruff_of_partners_winner_and_says_why),
        cmocka_unit_test(a_review_tells_bad_play_from_bad_luck),
        cmocka_unit_test(a_lucky_escape_comes_with_a_layout_in_which_the_card_costs),
        cmocka_unit_test(every_principle_of_the_book_can_be_practised),
        cmocka_unit_test(with_two_hands_the_expert_plays_the_endgame_perfectly),
        cmocka_unit_test(a_two_handed_player_cannot_see_the_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
