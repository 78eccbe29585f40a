#include "analysis/deal_review.h"
#include "analysis/doubts.h"
#include "book/book.h"
#include "games/all_games.h"
#include "rules/deal.h"
#include "support/minimax.h"
#include "support/oracle.h"
#include "support/positions.h"
#include "support/tutor.h"
#include "wording/topic_titles.h"

static void review_of(Review *review, const Play *play, Seat seat) {
    const GameState played = game_state_of(play, (PublicFacts){.pack = play_dealt_cards(play)});
    review_deal(review, &test_tutor()->forecaster, test_tutor()->solver, &played, seat);
}

TEST(a_review_tells_bad_play_from_bad_luck) {
    Review review;
    const Play blunder = position("N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ");
    review_of(&review, &blunder, NORTH);
    assert_int_equal(review.keys[0]->kind, MOMENT_MISTAKE);

    const Play finesse = position("N:AQ... K.3.. 32... 65... N S S2 S5 SQ");
    review_of(&review, &finesse, NORTH);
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
        review_of(&review, &play, SOUTH);
        for (const Moment *moment = review.moments; moment < review.moments + review.count;
             moment++) {
            if (moment->kind == MOMENT_LUCKY_ESCAPE) {
                const GameState played =
                    game_state_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
                const Play before = game_state_after(&played, moment->played).play;
                const CardValues actual = oracle_card_values(&before);
                const CardValues example = oracle_card_values(&moment->example);
                assert_int_equal(actual.tricks[moment->card], actual.best);
                assert_true(example.tricks[moment->card] < example.tricks[moment->better]);
                assert_int_equal(moment->example.hands[SOUTH], before.hands[SOUTH]);
                escapes++;
            }
        }
    }
    assert_true(escapes > 0);
}

TEST(a_review_gives_what_to_take_from_the_deal_and_partners_errors) {
    Review review;
    const Play play = position("N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ");
    review_of(&review, &play, NORTH);
    assert_int_equal(review.takeaway_count, 1);
    assert_string_equal(review.takeaways[0].worst->topic.lesson, "third-hand");
    assert_int_equal(review.partners_count, 0);

    review_of(&review, &play, SOUTH);
    assert_int_equal(review.partners_count, 1);
    assert_int_equal(review.partners[0].card, card("SQ"));
}

TEST(every_cause_with_hidden_hands_is_filed_under_a_shipped_lesson) {
    for (Cause cause = NO_CAUSE + 1; cause < CAUSES; cause++) {
        const CauseTopic topic = topic_of_cause(cause);
        assert_true(!topic.lesson || library_lesson(test_tutor()->library, topic.lesson));
        assert_true(!topic.principle || topic_find(principles, topic.principle));
    }
}

static Findings doubts_of_last_card(const char *line, const char *guessed) {
    const Play play = position(line);
    const GameState played = game_state_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
    const GameState before = game_state_after(&played, play.played - 1);
    Moment moment;
    weigh_moment(&moment, &test_tutor()->forecaster, test_tutor()->solver, &before,
                 play.history[play.played - 1]);
    return doubts_about(&moment, &test_tutor()->forecaster, test_tutor()->solver, &played,
                        cards(guessed));
}

TEST(a_verdict_is_doubted_only_if_a_guessed_card_could_change_it) {
    assert_true(has_finding(doubts_of_last_card("N:.32.. 4.4.. 6..A. 5.5.. N S S6", "S6 S5 S4"),
                            DOUBT_OF_GUESSES));
    assert_int_equal(
        doubts_of_last_card("N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ", "H2 H3 H4").count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_tells_bad_play_from_bad_luck),
        cmocka_unit_test(a_lucky_escape_comes_with_a_layout_in_which_the_card_costs),
        cmocka_unit_test(a_review_gives_what_to_take_from_the_deal_and_partners_errors),
        cmocka_unit_test(every_cause_with_hidden_hands_is_filed_under_a_shipped_lesson),
        cmocka_unit_test(a_verdict_is_doubted_only_if_a_guessed_card_could_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
