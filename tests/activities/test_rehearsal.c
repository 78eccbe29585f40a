#include "activities/rehearsal.h"
#include "rules/deal.h"
#include "support/scripted_player.h"
#include "support/tutor.h"

static const Event *latest(const Scene *scene, Tone tone) {
    for (guint i = scene->events->len; i-- > scene->fresh;) {
        if (scene_event(scene, i)->tone == tone) {
            return scene_event(scene, i);
        }
    }
    return NULL;
}

/* Returns the revokes. */
static int play_the_deal(App *app, bool any_card) {
    int revokes = 0;
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    for (const Scene *scene = app_scene(app); scene->prompt == PROMPT_CARD;) {
        const View view = view_of_scene(scene);
        const Card card = deal_draw(test_tutor()->random, any_card ? view.hand : view_legal(&view));
        assert_int_equal(scene->legal, view.hand);
        assert_false(scene->is_forced);
        revokes += !cards_have(view_legal(&view), card);
        app_send(app, (Command){.kind = COMMAND_CARD, .card = card});
        assert_false(cards_have(scene->board.hands[SOUTH], card));
    }
    return revokes;
}

static void answer(App *app, int first, int second) {
    g_autofree char *text =
        second < 0 ? g_strdup_printf("%d", first) : g_strdup_printf(" %d - %d", first, second);
    app_send(app, (Command){.kind = COMMAND_TYPED, .text = text});
}

TEST(the_learner_counts_the_tricks_and_scores_the_deal) {
    for (int deal = 0; deal < 20; deal++) {
        App *app = app_new(rehearsal_activity(test_tutor()));
        play_the_deal(app, false);
        const Scene *scene = app_scene(app);
        const int tricks = scene->board.won[0];
        const bool miscounts = deal % 2;
        answer(app, (tricks + miscounts) % (HAND_SIZE + 1), -1);
        assert_non_null(latest(scene, miscounts ? TONE_CORRECTION : TONE_GOOD));
        answer(app, scene->score.points[0] + MAX(tricks - 6, 0),
               scene->score.points[1] + MAX(7 - tricks, 0));
        assert_non_null(latest(scene, TONE_GOOD));
        assert_string_equal(scene->going_on, miscounts ? "rehearse" : "next lesson");
        app_free(app);
    }
}

TEST(any_card_may_be_played_and_a_revoke_is_claimed) {
    for (int deal = 0; deal < 100; deal++) {
        App *app = app_new(rehearsal_activity(test_tutor()));
        const int revokes = play_the_deal(app, true);
        const Scene *scene = app_scene(app);
        app_send(app, (Command){.kind = COMMAND_SKIP});
        assert_int_equal(latest(scene, TONE_TASK) != NULL, revokes > 0);
        app_send(app, (Command){.kind = COMMAND_SKIP});
        assert_true(!revokes || scene->score.points[0] < SHORT_GAME);
        app_free(app);
    }
}

TEST(nothing_is_counted_for_the_learner_or_taken_back) {
    const char *said =
        run_activity(rehearsal_activity(test_tutor()), "\nskip\nskip\ntable\nundo\nhint\n");
    assert_lacks(said, "Trumps:");
    assert_lacks(said, "Tricks:");
    assert_has(said, "stays played");
    assert_has(said, "You ask what trumps are");
}

TEST(the_other_side_chooses_the_harshest_of_the_three_penalties) {
    static const struct {
        int before[SIDES];
        int tricks;
        int revokes;
        Penalty harshest;
        int after[SIDES];
    } cases[] = {
        {{0, 0}, 8, 1, PENALTY_TAKE_TRICKS, {0, 2}}, {{0, 2}, 13, 1, PENALTY_ADD_POINTS, {0, 5}},
        {{3, 0}, 12, 1, PENALTY_ADD_POINTS, {4, 3}}, {{0, 0}, 6, 1, PENALTY_ADD_POINTS, {0, 4}},
        {{1, 0}, 10, 2, PENALTY_ADD_POINTS, {1, 5}},
    };
    const Scoring scoring = {SHORT_GAME, false};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Tally tally = {.tricks = {cases[i].tricks, HAND_SIZE - cases[i].tricks}};
        const Penalty penalty = harshest_penalty(scoring, cases[i].before, tally, cases[i].revokes);
        const DealScore score =
            score_with_revokes(scoring, cases[i].before, tally, cases[i].revokes, penalty);
        assert_int_equal(penalty, cases[i].harshest);
        assert_memory_equal(score.points, cases[i].after, sizeof score.points);
    }
    const DealScore deducted = score_with_revokes(scoring, (int[]){2, 1}, (Tally){.tricks = {7, 6}},
                                                  1, PENALTY_DEDUCT_POINTS);
    assert_int_equal(deducted.points[0], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(the_learner_counts_the_tricks_and_scores_the_deal),
        tutor_test(any_card_may_be_played_and_a_revoke_is_claimed),
        tutor_test(nothing_is_counted_for_the_learner_or_taken_back),
        tutor_test(the_other_side_chooses_the_harshest_of_the_three_penalties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
