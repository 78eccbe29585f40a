#include "activities/whole_game.h"
#include "menus/all_menus.h"
#include "players/ladder.h"
#include "progress/game_results.h"
#include "rules/deal.h"
#include "support/scripted_player.h"
#include "support/tutor.h"

/* The tricks over six and a half that `table` takes from the one below, each deal both ways. */
static double edge_of(int table, int deals) {
    Random random = {18};
    int tricks = 0;
    for (int i = 0; i < deals; i++) {
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        const Deal deal = deal_pack(pack, NORTH, HAND_SIZE);
        for (int side = 0; side < SIDES; side++) {
            Play play = deal_play(&deal);
            while (!play_over(&play)) {
                const View view =
                    view_of(&play, (PublicFacts){.pack = WHOLE_PACK, .turn_up = deal.turn_up});
                play_card(&play,
                          ladder_card(table - (play_side(&play, view.seat) != side), NULL, &view));
            }
            tricks += play.won[side];
        }
    }
    return (double)tricks / (2 * deals) - HAND_SIZE / 2.0;
}

TEST(the_lower_tables_are_a_step_apart) {
    for (int table = 2; table <= 3; table++) {
        const double edge = edge_of(table, 400);
        assert_true(edge > 0.3 && edge < 0.8);
    }
}

TEST(a_game_is_recorded_against_its_table_and_ends_with_a_next_step) {
    Tutor tutor = *test_tutor();
    tutor.forecaster.most_layouts = 32;
    App *app = app_new(ladder_game(&tutor, 1, (DealOptions){.coach = COACH_NORMAL}, false));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    while (app_scene(app)->prompt != PROMPT_END) {
        play_deal_with_habit(app, &bad_habits[2], NULL);
    }
    const GameRecord record = game_record(tutor.store, ladder_game_name(1).text);
    assert_int_equal(record.won, app_scene(app)->score.points[0] == SHORT_GAME);
    assert_int_equal(record.won + record.lost, 1);
    assert_true(scene_has_recap(app_scene(app)));
    assert_string_equal(app_scene(app)->going_on, "practise");
    app_send(app, (Command){.kind = COMMAND_TYPED, .text = "next"});
    assert_string_equal(app_scene(app)->title, "Practice");
    app_free(app);
    const char *menu = run_activity(game_menu(&tutor), "");
    assert_has(menu,
               record.won ? "kitchen table (won 1, lost 0)" : "kitchen table (won 0, lost 1)");
    assert_has(menu, "family table\n");
}

TEST(a_lesson_that_is_offered_in_a_game_leads_back_to_it) {
    Tutor tutor = *test_tutor();
    tutor.forecaster.most_layouts = 24;
    finish_lesson("pack");
    App *app = NULL;
    for (bool offered = false; !offered;) {
        g_clear_pointer(&app, app_free);
        app = app_new(ladder_game(&tutor, 3, (DealOptions){.coach = COACH_NORMAL}, true));
        app_send(app, (Command){.kind = COMMAND_CONTINUE});
        app_send(app, (Command){.kind = COMMAND_CONTINUE});
        app_send(app,
                 (Command){.kind = COMMAND_CARD, .card = cards_highest(app_scene(app)->legal)});
        offered = app_scene(app)->offered & offer(COMMAND_OPTIONS);
    }
    const Scene *game = app_scene(app);
    app_send(app, (Command){.kind = COMMAND_OPTIONS});
    g_autofree char *title = g_strdup(scene_option(app_scene(app), 0)->label);
    app_send(app, (Command){.kind = COMMAND_CHOOSE, .choice = 0});
    assert_string_equal(app_scene(app)->title, title);
    while (app_scene(app) != game) {
        assert_false(app_scene(app)->has_next);
        app_send(app, (Command){.kind = COMMAND_SKIP});
    }
    assert_int_equal(game->board.lengths[SOUTH], HAND_SIZE - 1);
    app_free(app);
}

TEST(the_first_game_is_continued_and_its_notes_outlast_leaving) {
    finish_lessons_before("long-suit");
    Tutor tutor = *test_tutor();
    tutor.forecaster.most_layouts = 24;
    App *app = app_new(ladder_game(&tutor, 1, (DealOptions){.coach = COACH_NORMAL}, false));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    play_deal_with_habit(app, &bad_habits[2], NULL);
    app_free(app);
    const GameNotes notes = game_notes_load(&tutor, ladder_game_name(1).text);
    assert_true(notes.sound > 0);
    assert_has(run_activity(home_menu(&tutor), "1\n"), "Going on with the game that you left.");
    assert_int_equal(game_notes_load(&tutor, ladder_game_name(1).text).sound, notes.sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(the_lower_tables_are_a_step_apart),
        tutor_test(a_game_is_recorded_against_its_table_and_ends_with_a_next_step),
        tutor_test(a_lesson_that_is_offered_in_a_game_leads_back_to_it),
        tutor_test(the_first_game_is_continued_and_its_notes_outlast_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
