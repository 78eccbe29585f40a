#include "book/book.h"
#include "players/book_playout.h"
#include "players/styles.h"
#include "rules/deal.h"
#include "support/tutor.h"

static const PublicFacts whole_pack = {.pack = WHOLE_PACK};

static Play by_the_book(Play play, int cards) {
    while (play.played < cards) {
        const View view = view_of(&play, whole_pack);
        play_card(&play, book_advice(&view).card);
    }
    return play;
}

static Advice experts_advice(const char *line) {
    const View view = view_line(line);
    return player_advice(LEVEL_EXPERT, &test_tutor()->forecaster, &view);
}

TEST(a_playout_takes_the_tricks_that_four_book_players_would) {
    Random random = {171};
    for (int i = 0; i < 200; i++) {
        const Play play = by_the_book(deal_random_play(&random, HAND_SIZE), i % PACK_SIZE);
        const View view = view_of(&play, whole_pack);
        const Card first = deal_draw(&random, play_legal(&play));
        const int side = play_side(&play, view.seat);
        assert_int_equal(tricks_by_the_book(&view, play.hands, first),
                         by_the_book(play_after(&play, first), PACK_SIZE).won[side] -
                             play.won[side]);
    }
}

TEST(each_style_gives_every_legal_card_a_chance_and_they_sum_to_one) {
    Random random = {172};
    for (int i = 0; i < 200; i++) {
        const Play play = by_the_book(deal_random_play(&random, HAND_SIZE), i % PACK_SIZE);
        const View view = view_of(&play, whole_pack);
        double totals[STYLES] = {0};
        FOR_EACH_CARD (each, view_legal(&view)) {
            double chances[STYLES] = {1, 1};
            weigh_styles(&view, each, chances);
            for (Style style = 0; style < STYLES; style++) {
                assert_true(chances[style] > 0.001);
                totals[style] += chances[style];
            }
        }
        assert_float_equal(totals[STYLE_CONVENTIONAL], 1, 1e-4);
        assert_float_equal(totals[STYLE_FREE], 1, 1e-4);
    }
}

static int cards_placed_rightly(const View *view, const Play *play, const CardSet hands[SEATS]) {
    int count = 0;
    FOR_EACH_SEAT (seat) {
        count += cards_count(hands[seat] & play->hands[seat] & view->unseen);
    }
    return count;
}

TEST(the_play_places_more_cards_rightly_than_voids_alone_do) {
    enum { LAYOUTS = 32 };
    Random random = {173};
    int inferred = 0;
    int even = 0;
    for (int i = 0; i < 30; i++) {
        const Play play = by_the_book(deal_random_play(&random, HAND_SIZE), 24);
        const View view = view_of(&play, whole_pack);
        Hands layouts[LAYOUTS];
        Sampler sampler;
        infer_layouts(&view, 1, layouts, LAYOUTS);
        assert_true(sampler_start(&sampler, &view));
        for (Hands *layout = layouts; layout < layouts + LAYOUTS; layout++) {
            inferred += cards_placed_rightly(&view, &play, layout->hands);
            sampler_draw(&sampler, &random, layout->hands);
            even += cards_placed_rightly(&view, &play, layout->hands);
        }
    }
    assert_true(inferred > even * 1.2);
}

static bool north_wins_game(Random *random, Scoring scoring, const int points[SIDES]) {
    DealScore score = {.points = {points[0], points[1]}, .winner = NO_SIDE};
    while (score.winner == NO_SIDE) {
        Play play = deal_random_play(random, HAND_SIZE);
        play = by_the_book(play, PACK_SIZE);
        score = score_deal(scoring, score.points, score_tally(&play));
    }
    return score.winner == 0;
}

TEST(the_chance_of_game_is_about_as_often_as_the_book_wins_it) {
    enum { GAMES = 600 };
    static const struct {
        Scoring scoring;
        int points[SIDES];
    } cases[] = {{{SHORT_GAME, false}, {4, 0}},
                 {{SHORT_GAME, true}, {3, 4}},
                 {{AMERICAN_GAME, false}, {2, 5}},
                 {{LONG_GAME, true}, {8, 9}}};
    Random random = {174};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double won = 0;
        for (int game = 0; game < GAMES; game++) {
            won += north_wins_game(&random, cases[i].scoring, cases[i].points);
        }
        assert_float_equal(chance_of_game(cases[i].scoring, cases[i].points), won / GAMES, 0.06);
    }
}

TEST(the_stakes_follow_the_score_and_the_honours) {
    const char *lead = "S AKQJ.T98.765.432 E S2 ";
    const CardSet hands[SEATS] = {0};
    g_autofree char *love_all = g_strconcat(lead, "score=1-1", NULL);
    g_autofree char *plain = g_strconcat(lead, "score=3-3", NULL);
    g_autofree char *honours = g_strconcat(lead, "score=3-3 honours=yes", NULL);
    g_autofree char *at_four = g_strconcat(lead, "score=4-3 honours=yes", NULL);
    View view = view_line(love_all);
    assert_false(stakes_of(&view).matter);
    view = view_line(plain);
    Stakes stakes = stakes_of(&view);
    assert_float_equal(stakes_chance(&stakes, hands, 3), 0, 1e-6);
    assert_float_equal(stakes_chance(&stakes, hands, 9), 1, 1e-6);
    assert_true(stakes_chance(&stakes, hands, 6) < 0.5);
    view = view_line(honours);
    stakes = stakes_of(&view);
    assert_true(stakes_chance(&stakes, hands, 6) > 0.7);
    view = view_line(at_four);
    stakes = stakes_of(&view);
    assert_true(stakes_chance(&stakes, hands, 6) < 0.6);
}

TEST(with_five_trumps_and_a_long_suit_no_singleton_is_led) {
    const Card lead = experts_advice("W J.J.AKJ65.AT5432 S DT DK D7 D4 D2").card;
    assert_true(card_suit(lead) == DIAMONDS || card_suit(lead) == CLUBS);
}

TEST(the_book_is_left_only_for_a_gain_that_an_open_layout_shows) {
    Random random = {175};
    int departures = 0;
    for (int i = 0; i < 48; i++) {
        const Play play = by_the_book(deal_random_play(&random, HAND_SIZE), 24 + i % 4 * 4);
        const View view = view_of(&play, whole_pack);
        Forecast forecast = expert_forecast(&test_tutor()->forecaster, &view);
        const Card book = book_advice(&view).card;
        const Card chosen = expert_choice(&view, &forecast).card;
        assert_true(cards_have(forecast.legal, book));
        assert_true(chosen == book || forecast_gap(&forecast, chosen, book).tricks > 0);
        departures += chosen != book;
        forecast_clear(&forecast);
    }
    assert_in_range(departures, 5, 36);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_playout_takes_the_tricks_that_four_book_players_would),
        cmocka_unit_test(each_style_gives_every_legal_card_a_chance_and_they_sum_to_one),
        cmocka_unit_test(the_play_places_more_cards_rightly_than_voids_alone_do),
        cmocka_unit_test(the_chance_of_game_is_about_as_often_as_the_book_wins_it),
        cmocka_unit_test(the_stakes_follow_the_score_and_the_honours),
        cmocka_unit_test(with_five_trumps_and_a_long_suit_no_singleton_is_led),
        cmocka_unit_test(the_book_is_left_only_for_a_gain_that_an_open_layout_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
