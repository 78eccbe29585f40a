#include "activities/retry_deal.h"
#include "activities/review_deal.h"
#include "activities/whole_game.h"
#include "games/all_games.h"
#include "rules/deal.h"
#include "support/tutor.h"

static const GameRules short_whist = {.game = &four_handed_whist, .scoring = {SHORT_GAME, false}};
static GString *said;

static const Scene *send(App *app, Command command) {
    app_send(app, command);
    const Scene *scene = app_scene(app);
    g_string_truncate(said, 0);
    for (guint i = scene ? scene->fresh : 0; scene && i < scene->events->len; i++) {
        const Event *event = scene_event(scene, i);
        g_string_append_printf(said, "%s %s\n", tone_label(event->tone),
                               event->text ? event->text : "");
    }
    return scene;
}

static const Scene *ask(App *app, CommandKind kind) {
    return send(app, (Command){.kind = kind});
}

static App *start(Activity *activity) {
    said = said ? said : g_string_new(NULL);
    App *app = app_new(activity);
    ask(app, COMMAND_CONTINUE);
    return app;
}

static App *start_game(GameRules rules, bool coached) {
    return start(game_activity(
        test_tutor(), rules,
        (DealOptions){LEVEL_BOOK, coached ? COACH_NORMAL : COACH_OFF, false, 0}, false));
}

static const Scene *play_any_card(App *app) {
    const Scene *scene = app_scene(app);
    return scene->prompt == PROMPT_CARD
               ? send(app, (Command){.kind = COMMAND_CARD, .card = cards_first(scene->legal)})
               : ask(app, COMMAND_CONTINUE);
}

TEST(every_kind_of_game_is_played_to_its_end_and_shows_no_other_hand) {
    const GameRules kinds[] = {
        short_whist,
        {.game = &four_handed_whist, .scoring = {AMERICAN_GAME, false}},
        {.game = &four_handed_whist, .scoring = {LONG_GAME, true}},
        {.game = &four_handed_whist, .scoring = {SHORT_GAME, true}, .rubber = true},
        {.game = &two_handed_whist, .scoring = {15, false}},
        {.game = &two_handed_whist, .counting = COUNT_ALL_TRICKS, .scoring = {SHORT_GAME, false}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        App *app = start_game(kinds[i], false);
        const Scene *scene = app_scene(app);
        for (int turns = 0; scene->prompt != PROMPT_END; turns++) {
            assert_in_range(turns, 0, 2000);
            assert_true(game_is_saved(test_tutor(), kinds[i]));
            scene = play_any_card(app);
            assert_int_equal(
                scene->board.hands[NORTH] | scene->board.hands[EAST] | scene->board.hands[WEST], 0);
        }
        assert_int_equal(MAX(scene->score.points[0], scene->score.points[1]), kinds[i].scoring.to);
        assert_has(said->str, kinds[i].rubber ? "win the rubber, by" : "win the game.");
        assert_false(game_is_saved(test_tutor(), kinds[i]));
        app_free(app);
    }
}

TEST(a_game_that_is_left_is_resumed_at_the_same_card) {
    const GameRules kinds[] = {short_whist, {.game = &two_handed_whist, .scoring = {15, false}}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        App *app = start_game(kinds[i], false);
        for (int turn = 0; turn < (i ? 45 : 5); turn++) {
            play_any_card(app);
        }
        App *again = start_game(kinds[i], false);
        const Scene *left = app_scene(app);
        const Scene *resumed = app_scene(again);
        assert_int_equal(resumed->board.hands[SOUTH], left->board.hands[SOUTH]);
        assert_int_equal(trick_cards(&resumed->board.trick), trick_cards(&left->board.trick));
        assert_memory_equal(resumed->board.won, left->board.won, sizeof left->board.won);
        assert_memory_equal(resumed->score.points, left->score.points, sizeof left->score.points);
        app_free(app);
        app_free(again);
    }
}

TEST(the_tracker_shows_what_is_out_only_when_asked) {
    App *app = start_game(short_whist, false);
    const Scene *scene = ask(app, COMMAND_CONTINUE);
    assert_int_equal(scene->board.unseen, 0);
    scene = ask(app, COMMAND_TRACK);
    assert_int_equal(scene->board.unseen,
                     WHOLE_PACK & ~scene->board.hands[SOUTH] & ~trick_cards(&scene->board.trick));
    app_free(app);
}

TEST(a_review_leads_to_another_try_in_which_a_stopped_card_can_be_played_anyway) {
    const Play played =
        position("N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ S6 S5 SA S7 S3 H2 H3 HA H4");
    const GameState game = game_state_of(&played, (PublicFacts){0});
    App *app = start(review_activity(test_tutor(), &game, NORTH, LEVEL_EXPERT, 0));
    assert_has(said->str, "To take from this deal:");
    assert_has(said->str, "Trick 1, \001SQ: mistake.");
    assert_int_equal(app_scene(app)->chart.count, 3);
    assert_int_equal(ask(app, COMMAND_CONTINUE)->board.hands[EAST], cards("S7 S6 H3"));
    assert_has(said->str, "\001SA would have taken 1 more trick");

    assert_int_equal(ask(app, COMMAND_AGAIN)->board.hands[EAST], 0);
    ask(app, COMMAND_WHY);
    assert_has(said->str, "South led \001S2 at trick 1.");
    const Command queen = {.kind = COMMAND_CARD, .card = card("SQ")};
    assert_int_equal(send(app, queen)->legal, cards("SA SQ"));
    assert_has(said->str, "Mistake. \001SQ leaves West's \001SK winning");
    assert_int_equal(ask(app, COMMAND_SHOW)->legal, cards("SA SQ"));
    assert_has(said->str, "West wins the trick");
    send(app, queen);
    assert_has(said->str, "North plays \001SQ.");
    ask(app, COMMAND_UNDO);
    send(app, (Command){.kind = COMMAND_CARD, .card = card("SA")});
    ask(app, COMMAND_SKIP);
    ask(app, COMMAND_SKIP);
    assert_has(said->str, "This time your side took 3 tricks.\n The first time it took 2.");
    assert_has(ask(app, COMMAND_CONTINUE)->title, "Review");
    app_free(app);
}

TEST(practice_deals_as_many_positions_as_it_says) {
    const char *out =
        run_steps("<practice id='p' principle='fourth-best' count='2'/>", "show\nskip\n\nskip\n\n");
    assert_has(out, "Practice 1 of 2. ");
    assert_has(out, "Practice 2 of 2. ");
    assert_has(out, "Lesson complete.");
    assert_has(
        faults_of(
            "<lesson format='1' id='t' title='T'><practice id='p' principle='coups'/></lesson>"),
        "cannot be dealt for the principle 'coups'");
}

static const char *verdict_from(const char *coach, const char *line, const char *played) {
    const Play from = position(line);
    assert_true(prefer(test_tutor()->preferences, PREFER_COACH, coach));
    const GameState game = game_state_of(&from, (PublicFacts){.pack = play_dealt_cards(&from)});
    App *app = start(retry_activity(test_tutor(), &game, from.played, LEVEL_BOOK));
    send(app, (Command){.kind = COMMAND_CARD, .card = card(played)});
    g_autofree char *verdict = g_strdup(said->str);
    ask(app, COMMAND_SHOW);
    app_free(app);
    return g_string_prepend(said, verdict)->str;
}

static char *position_with_a_small_mistake(Card *slip) {
    for (Random random = {1};;) {
        const Play play = deal_random_play(&random, 5);
        const View view = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
        Forecast forecast = coach_forecast(&test_tutor()->forecaster, &view);
        *slip = cards_first(view.hand);
        const Grade grade = grade_card(&view, &forecast, *slip);
        forecast_clear(&forecast);
        if (grade.kind == GRADE_MISTAKE && grade.loss.tricks < 0.5) {
            return position_line_text(&play);
        }
    }
}

TEST(a_strict_coach_stops_a_wrong_message_and_a_lenient_one_only_a_blunder) {
    const char *const equals = "N:KQ2.2.. 76.3.A. 43.A.K. A5.4.2. N S S3 S5";
    assert_has(verdict_from("strict", equals, "SK"), "Mistake.");
    assert_has(said->str, "There is no lost trick to show");
    assert_has(verdict_from("normal", equals, "SK"), "Convention:");
    assert_lacks(verdict_from("lenient", equals, "SK"), "Convention:");
    Card slip = NO_CARD;
    g_autofree char *line = position_with_a_small_mistake(&slip);
    assert_has(verdict_from("normal", line, card_code(slip).text), "Mistake.");
    assert_lacks(verdict_from("lenient", line, card_code(slip).text), "Mistake.");
    assert_has(verdict_from("lenient", "N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK", "SQ"),
               "Mistake.");
}

TEST(a_cancelled_hint_is_not_logged) {
    const GameRules rules = {.game = &four_handed_whist, .scoring = {SHORT_GAME, false}};
    App *app = app_new(
        game_activity(test_tutor(), rules, (DealOptions){LEVEL_BOOK, COACH_OFF, false, 0}, true));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    assert_int_equal(app_scene(app)->prompt, PROMPT_CARD);
    app_cancel(app);
    app_send(app, (Command){.kind = COMMAND_HINT});
    app_free(app);
    assert_int_equal(store_status(test_tutor()->store, KIND_GAME, "four-handed"), STATUS_NEW);
}

TEST(the_last_trick_can_be_seen_at_a_memory_question) {
    const GameRules rules = {.game = &four_handed_whist, .scoring = {SHORT_GAME, false}};
    const char *out = run_activity(
        game_activity(test_tutor(), rules, (DealOptions){LEVEL_BOOK, COACH_OFF, true, 0}, true),
        "\nskip\nskip\nskip\nskip\nlast\n");
    assert_has(strstr(out, "Question: "), "The last trick: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(every_kind_of_game_is_played_to_its_end_and_shows_no_other_hand),
        tutor_test(a_game_that_is_left_is_resumed_at_the_same_card),
        tutor_test(the_tracker_shows_what_is_out_only_when_asked),
        tutor_test(a_review_leads_to_another_try_in_which_a_stopped_card_can_be_played_anyway),
        tutor_test(practice_deals_as_many_positions_as_it_says),
        tutor_test(a_strict_coach_stops_a_wrong_message_and_a_lenient_one_only_a_blunder),
        tutor_test(a_cancelled_hint_is_not_logged),
        tutor_test(the_last_trick_can_be_seen_at_a_memory_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
