#include "activities/last_deal.h"
#include "activities/review_deal.h"
#include "activities/whole_game.h"
#include "analysis/deal_review.h"
#include "games/all_games.h"
#include "rules/deal.h"
#include "support/tutor.h"

static GameRules rules_with(Seat dummy) {
    return (GameRules){.game = &dummy_whist, .scoring.to = SHORT_GAME, .dummy = 1U << dummy};
}

static GameState played_for(Random *random, Seat dummy, int cards) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    GameState now = dummy_whist.deal(rules_with(dummy), pack, dummy, (int[]){0, 0});
    while (now.play.played < cards) {
        game_play_card(&now, game_advice(&now, LEVEL_BOOK, NULL).card);
    }
    return now;
}

TEST(a_seat_knows_the_faced_hand_and_nothing_more) {
    Random random = {31};
    for (int i = 0; i < 24; i++) {
        const GameState now = played_for(&random, NORTH, 24 + i % 12);
        const View view = game_view(&now);
        const Seat seen = view.seat == NORTH ? SOUTH : NORTH;
        Hands layouts[8];
        infer_layouts(&view, 0, layouts, G_N_ELEMENTS(layouts));
        assert_int_equal(view_faced_cards(&view), now.play.hands[seen]);
        const Card chosen = game_advice(&now, LEVEL_EXPERT, &test_tutor()->forecaster).card;
        for (size_t each = 0; each < G_N_ELEMENTS(layouts); each++) {
            assert_int_equal(layouts[each].hands[seen], now.play.hands[seen]);
        }
        GameState other = now;
        other.play = play_with_hands(&now.play, &layouts[G_N_ELEMENTS(layouts) - 1]);
        assert_int_equal(game_advice(&other, LEVEL_EXPERT, &test_tutor()->forecaster).card, chosen);
    }
}

TEST(third_hand_plays_only_high_enough_to_beat_dummy) {
    const Play play = position("N:432... 65.2.. AQ8... 7.43.. H N S2 S5");
    const GameState faced =
        game_state_of(&play, (PublicFacts){.pack = WHOLE_PACK, .dummy = 1U << WEST});
    const Advice advice = game_advice(&faced, LEVEL_BOOK, NULL);
    assert_int_equal(advice.card, card("S8"));
    assert_int_equal(advice.reason, DUMMY_CANNOT_BEAT_THIS);
}

static const char *play_with(Seat dummy, int skips, const char *then) {
    g_autoptr(GString) input = g_string_new(NULL);
    for (int i = 0; i < skips; i++) {
        g_string_append(input, "skip\n");
    }
    return run_activity(
        game_activity(test_tutor(), rules_with(dummy), (DealOptions){.level = LEVEL_BOOK}, true),
        g_string_append(input, then)->str);
}

TEST(dummy_deals_first_and_is_faced_before_the_lead) {
    const char *holding = play_with(NORTH, 1, "");
    assert_has(holding, "North deals");
    assert_true(strstr(holding, "North holds") < strstr(holding, "East plays"));
    assert_has(holding, "North to play> ");
    assert_lacks(holding, "West holds");
    const char *defending = play_with(WEST, 2, "know\nwhy west\n");
    assert_has(defending, "West deals");
    assert_has(defending, "West holds");
    assert_has(defending, "they carry no signals");
    assert_lacks(defending, "North to play> ");
    assert_lacks(defending, "North holds");
    assert_lacks(defending, "East holds");
}

TEST(the_last_deal_keeps_its_dummy_and_the_holder_is_reviewed_on_both_hands) {
    static Review review;
    Random random = {32};
    GameState played = played_for(&random, NORTH, PACK_SIZE);
    keep_last_deal(test_tutor(), &played);
    assert_true(last_deal(test_tutor(), &played));
    assert_ptr_equal(played.rules.game, &dummy_whist);
    Forecaster quick = test_tutor()->forecaster;
    quick.most_layouts = 8;
    review_deal(&review, &quick, test_tutor()->solver, &played, SOUTH);
    assert_int_equal(review.count, 2 * HAND_SIZE);
    for (const Moment *moment = review.moments; moment < review.moments + review.count; moment++) {
        assert_int_not_equal(moment->kind, MOMENT_CONVENTION);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_seat_knows_the_faced_hand_and_nothing_more),
        tutor_test(third_hand_plays_only_high_enough_to_beat_dummy),
        tutor_test(dummy_deals_first_and_is_faced_before_the_lead),
        tutor_test(the_last_deal_keeps_its_dummy_and_the_holder_is_reviewed_on_both_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
