#include "games/all_games.h"
#include "games/two_handed_player.h"
#include "rules/deal.h"
#include "support/minimax.h"
#include "support/positions.h"
#include "support/tutor.h"

static const GameRules last_tricks = {.game = &two_handed_whist, .scoring.to = 15};
static const int love_all[SIDES];

static GameState dealt(const Card pack[PACK_SIZE]) {
    return two_handed_whist.deal(last_tricks, pack, NORTH, love_all);
}

/* A new game is added to this list. */
TEST(every_game_keeps_the_interface) {
    const Game *const games[] = {&four_handed_whist, &two_handed_whist, &dummy_whist};
    Random random = {66};
    for (size_t i = 0; i < 20 * G_N_ELEMENTS(games); i++) {
        const Game *game = games[i % G_N_ELEMENTS(games)];
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        GameState now = game->deal((GameRules){.game = game,
                                               .scoring.to = LONG_GAME,
                                               .dummy = game == &dummy_whist ? 1U << i % SEATS : 0},
                                   pack, SOUTH, love_all);
        assert_true(game->announce(&now).count > 0);
        while (!play_over(&now.play)) {
            const Seat seat = play_turn(&now.play);
            const View view = game_view(&now);
            assert_int_equal(view.hand, now.play.hands[seat]);
            assert_int_equal(view.hand & view.unseen, 0);
            assert_int_equal(view_legal(&view), play_legal(&now.play));
            const Card card = game_advice(&now, (Level)(now.play.played % 2), NULL).card;
            assert_int_equal(play_legality(&now.play, card), LEGAL);
            game_play_card(&now, card);
        }
        assert_int_equal(play_tricks_done(&now.play), game->tricks);
        assert_true(game_is_solvable(&now, NULL));
        const DealScore ours = game->score(&now, 0, love_all).score;
        const DealScore theirs = game->score(&now, 1, love_all).score;
        assert_true(ours.points[0] + ours.points[1] > 0);
        assert_int_equal(ours.points[0], theirs.points[1]);
    }
}

TEST(the_stock_goes_to_winner_then_loser) {
    Random random = {1};
    Card pack[PACK_SIZE];
    deal_shuffle(&random, WHOLE_PACK, pack);
    GameState game = dealt(pack);
    assert_int_equal(game.play.trump, card_suit(pack[26]));
    assert_int_equal(play_turn(&game.play), SOUTH);
    for (int trick = 0; trick < 2 * HAND_SIZE; trick++) {
        const bool early = trick < HAND_SIZE;
        assert_int_equal(game_faced_card(&game), early ? pack[26 + 2 * trick] : NO_CARD);
        game_play_card(&game, deal_draw(&random, play_legal(&game.play)));
        game_play_card(&game, deal_draw(&random, play_legal(&game.play)));
        const Seat winner = game.play.last_trick.winner;
        assert_true(!early || cards_have(game.play.hands[winner], pack[26 + 2 * trick]));
        assert_true(!early ||
                    cards_have(game.play.hands[seat_after(winner, 2)], pack[27 + 2 * trick]));
    }
    assert_true(play_over(&game.play));
    assert_int_equal(game.uncounted[0] + game.uncounted[1], HAND_SIZE);
}

TEST(two_handed_points_count_the_last_tricks_or_all) {
    GameState game = {.rules = last_tricks, .play.won = {12, 14}, .uncounted = {3, 10}};
    const DealResult last = two_handed_whist.score(&game, 0, love_all);
    assert_memory_equal(last.score.points, ((int[]){3, 0}), sizeof last.score.points);
    assert_true(has_finding(last.told, WE_SCORE_OVER_SIX));
    game = (GameState){
        .rules = {.game = &two_handed_whist, .scoring.to = 15, .counting = COUNT_ALL_TRICKS},
        .play.won = {12, 14}};
    const DealResult all = two_handed_whist.score(&game, 0, love_all);
    assert_memory_equal(all.score.points, ((int[]){0, 1}), sizeof all.score.points);
    assert_true(has_finding(all.told, THEY_SCORE_OVER_THIRTEEN));
}

TEST(with_two_hands_the_expert_plays_the_endgame_perfectly) {
    Random random = {64};
    for (int i = 0; i < 200; i++) {
        const Play play = random_two_hands(&random, 5);
        const View view = view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play)});
        const Play next =
            play_after(&play, player_advice(LEVEL_EXPERT, &test_tutor()->forecaster, &view).card);
        const int side = play_side(&play, view.seat);
        assert_int_equal(minimax_total(&next, side), minimax_total(&play, side));
    }
}

TEST(a_two_handed_player_cannot_see_the_stock) {
    Random random = {65};
    Card pack[PACK_SIZE];
    deal_shuffle(&random, WHOLE_PACK, pack);
    GameState game = dealt(pack);
    while (game.drawn < game.stock.count - 2) {
        GameState other = game;
        other.stock.cards[game.drawn + 1] = game.stock.cards[game.stock.count - 1];
        other.stock.cards[game.stock.count - 1] = game.stock.cards[game.drawn + 1];
        const StockView view = stock_view(&game, play_turn(&game.play));
        const StockView other_view = stock_view(&other, play_turn(&game.play));
        assert_int_equal(view.view.unseen, other_view.view.unseen);
        assert_int_equal(view.view.taken, other_view.view.taken);
        assert_int_equal(view.view.taken & ~game.play.hands[seat_after(view.view.seat, 2)], 0);
        game_play_card(&game, stock_advice(LEVEL_EXPERT, &view).card);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_keeps_the_interface),
        cmocka_unit_test(the_stock_goes_to_winner_then_loser),
        cmocka_unit_test(two_handed_points_count_the_last_tricks_or_all),
        cmocka_unit_test(with_two_hands_the_expert_plays_the_endgame_perfectly),
        cmocka_unit_test(a_two_handed_player_cannot_see_the_stock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
