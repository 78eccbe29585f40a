/* Random endings with no line, played through the tutor with libdds as the judge. */
#include "support/oracle.h"
#include "support/positions.h"
#include "support/tutor.h"

static int oracle_total(const Play *play, int side) {
    if (play_over(play)) {
        return play->won[side];
    }
    const int value = oracle_value(play);
    const bool own_turn = play_side(play, play_turn(play)) == side;
    return play->won[side] + (own_turn ? value : play_tricks_left(play) - value);
}

static App *open_puzzle(const Play *play, int goal) {
    g_autofree char *xml =
        g_strdup_printf("<puzzles format='1'><puzzle id='p' trump='%c' lead='%c' goal='%d'><deal "
                        "pbn='N:%s %s %s %s'/></puzzle></puzzles>",
                        suit_letter(play->trump), seat_letter(play->first_leader), goal,
                        hand_code(play->hands[0]).text, hand_code(play->hands[1]).text,
                        hand_code(play->hands[2]).text, hand_code(play->hands[3]).text);
    App *app = app_new(activity_of(document_of(xml)));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    return app;
}

static Tone send_card(App *app, Card chosen) {
    app_send(app, (Command){.kind = COMMAND_CARD, .card = chosen});
    return scene_event(app_scene(app), app_scene(app)->fresh)->tone;
}

/* Plays the cards that the scene has just told, and checks that the defence's cost it nothing. */
static void follow(const Scene *scene, Play *play, int side) {
    for (guint i = scene->fresh; i < scene->events->len; i++) {
        const Event *event = scene_event(scene, i);
        if (event->kind == EVENT_CARD || event->kind == EVENT_OWN_CARD) {
            const int before = oracle_total(play, side);
            play_card(play, event->board.trick.cards[event->board.trick.count - 1]);
            assert_true(event->kind == EVENT_OWN_CARD || oracle_total(play, side) == before);
        }
    }
}

static int judge_every_card(App *app, const Play *play, int needed, CardSet *winning) {
    const CardValues values = oracle_card_values(play);
    int mistakes = 0;
    FOR_EACH_CARD (each, values.legal) {
        const bool wins = values.tricks[each] >= needed;
        assert_int_equal(send_card(app, each), wins ? TONE_GOOD : TONE_MISTAKE);
        if (wins) {
            app_send(app, (Command){.kind = COMMAND_UNDO});
            *winning |= card_bit(each);
        }
        mistakes += !wins;
    }
    return mistakes;
}

TEST(winning_cards_pass_and_losing_cards_are_caught_and_the_defence_gives_nothing) {
    Random random = {41};
    int mistakes = 0;
    for (int i = 0; i < 150; i++) {
        Play play = deal_random_play(&random, 2 + i % 6);
        const int side = play_side(&play, play_turn(&play));
        const int goal = oracle_value(&play) - (i % 5 == 0);
        if (goal < 1) {
            continue;
        }
        App *app = open_puzzle(&play, goal);
        while (play.won[side] < goal) {
            assert_int_equal(app_scene(app)->prompt, PROMPT_CARD);
            CardSet winning = 0;
            mistakes += judge_every_card(app, &play, goal - play.won[side], &winning);
            send_card(app, deal_draw(&random, winning));
            follow(app_scene(app), &play, side);
        }
        const Scene *scene = app_scene(app);
        assert_int_equal(scene_event(scene, scene->events->len - 1)->tone, TONE_SOLVED);
        app_free(app);
    }
    assert_true(mistakes > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(winning_cards_pass_and_losing_cards_are_caught_and_the_defence_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
