#include "games/all_games.h"
#include "games/drive_room.h"
#include "rules/deal.h"
#include "support/tutor.h"

enum { GAMES = 1000 };

static GameState next_deal(GameRules rules, Random *random, const ScoreSheet *sheet) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    return game_deal(rules, pack, (Seat)(sheet->deals % SEATS), (int[]){0, 0}, sheet);
}

/* One call in eight is any legal one, so that the rare calls are played too. */
static void play_deal(GameState *now, Random *random) {
    const Calling *calling = now->rules.game->calling;
    while (game_is_calling(now)) {
        const Call wild = (Call)random_below(random, 8 * MOST_KINDS_OF_CALL);
        calling->make(now, calls_have(calling->legal(now), wild)
                               ? wild
                               : calling->choose(now, (Level)random_below(random, 2), NULL));
    }
    while (!play_over(&now->play)) {
        const Card chosen = game_advice(now, (Level)random_below(random, 2), NULL).card;
        assert_int_equal(play_legality(&now->play, chosen), LEGAL);
        game_play_card(now, chosen);
    }
}

static ScoreSheet play_series(GameRules rules, Random *random) {
    ScoreSheet sheet = {0};
    rules.level = LEVEL_BOOK;
    while (sheet.deals < rules.deals) {
        GameState now = next_deal(rules, random, &sheet);
        assert_true(*told(rules.game->announce(&now)));
        play_deal(&now, random);
        told(rules.game->series->enter(&sheet, &now, NULL));
    }
    assert_true(*told(rules.game->series->standings(&sheet, true)));
    return sheet;
}

TEST(in_a_thousand_games_of_solo_the_payments_sum_to_zero) {
    Random random = {221};
    int paid = 0;
    for (int i = 0; i < GAMES; i++) {
        const ScoreSheet sheet = play_series(series_rules(&solo_whist, 0, NULL), &random);
        for (int deal = 0; deal < sheet.deals; deal++) {
            const int *row = sheet.rows[deal];
            assert_int_equal(row[NORTH] + row[EAST] + row[SOUTH] + row[WEST], 0);
            paid += row[SOUTH] != 0;
        }
    }
    assert_true(paid > 4 * GAMES);
}

static int partner_in(const Room *room, int player) {
    const uint8_t *seated = room->seated[room_table_of(room, player)];
    Seat seat = NORTH;
    while (seated[seat] != player) {
        seat++;
    }
    return seated[seat_partner(seat)];
}

TEST(in_a_thousand_drives_every_partner_is_new_and_skill_sums_to_zero) {
    Random random = {222};
    for (int i = 0; i < GAMES; i++) {
        const ScoreSheet sheet = play_series(series_rules(&whist_drive, 0, NULL), &random);
        const int deal = 1 + i % sheet.deals;
        const Room before = room_after(&sheet, deal - 1);
        const Room room = room_after(&sheet, deal);
        int tricks = 0;
        double skill = 0;
        for (int player = 1; player <= DRIVE_PLAYERS; player++) {
            const bool won = room.tricks[player] - before.tricks[player] > BOOK;
            assert_int_not_equal(partner_in(&room, player), partner_in(&before, player));
            assert_int_equal(room_table_of(&room, player) != room_table_of(&before, player), won);
            tricks += room.tricks[player];
            skill += room.skill[player];
        }
        assert_int_equal(tricks, deal * DRIVE_PLAYERS / 2 * HAND_SIZE);
        assert_float_equal(skill, 0, 1e-4);
        assert_int_equal(room.seated[room_table_of(&room, LEARNERS_NUMBER)][SOUTH],
                         LEARNERS_NUMBER);
    }
}

TEST(skill_is_tricks_above_the_other_tables) {
    const Room room = room_after(&(ScoreSheet){1, {{9, 10, 11, 12}}}, 1);
    assert_int_equal(room.tricks[LEARNERS_NUMBER], 9);
    assert_float_equal(room.skill[LEARNERS_NUMBER], -2, 1e-6);
    assert_int_equal(room_place_by_tricks(&room, LEARNERS_NUMBER), 7);
    assert_int_equal(room_place_by_skill(&room, LEARNERS_NUMBER), 13);
}

TEST(at_a_drive_trumps_go_round_with_no_turn_up) {
    static const Suit rotation[] = {HEARTS, CLUBS, DIAMONDS, SPADES, HEARTS};
    for (int deal = 0; deal < 5; deal++) {
        const GameState now = next_deal(series_rules(&whist_drive, 0, NULL), &(Random){1},
                                        &(ScoreSheet){.deals = deal});
        assert_int_equal(now.play.trump, rotation[deal]);
        assert_int_equal(now.known.turn_up, NO_CARD);
        assert_int_equal(game_view(&now).to_win_game, 0);
    }
}

static DealRule any_rule(Random *random) {
    const int bits = random_below(random, 32);
    return (DealRule){bits & 1,      (unsigned)random_below(random, SUITS + 1) & 7U,
                      bits >> 1 & 1, bits >> 2 & 1,
                      bits >> 3 & 1, bits >> 4 & 1};
}

TEST(in_a_thousand_crazy_games_each_deal_scores_thirteen) {
    Random random = {223};
    for (int i = 0; i < GAMES; i++) {
        const RuleSheet own = {3, {any_rule(&random), any_rule(&random), any_rule(&random)}};
        const ScoreSheet sheet =
            play_series(series_rules(&crazy_whist, 0, i % 2 ? &own : NULL), &random);
        assert_int_equal(sheet_total(&sheet, 0) + sheet_total(&sheet, 1), sheet.deals * HAND_SIZE);
    }
}

/* North and South's points a deal, where `heedless` play the book's cards for plain Whist. */
static double points_under(DealRule rule, Seats heedless) {
    enum { DEALS = 400 };
    Random random = {224};
    int points = 0;
    for (int i = 0; i < DEALS; i++) {
        ScoreSheet sheet = {0};
        GameState now =
            next_deal(series_rules(&crazy_whist, 0, &(RuleSheet){1, {rule}}), &random, &sheet);
        while (!play_over(&now.play)) {
            const View view = game_view(&now);
            game_play_card(&now,
                           (seats_have(heedless, view.seat) ? player_advice(LEVEL_BOOK, NULL, &view)
                                                            : game_advice(&now, LEVEL_BOOK, NULL))
                               .card);
        }
        crazy_whist.series->enter(&sheet, &now, NULL);
        points += sheet.rows[0][0];
    }

    return (double)points / DEALS;
}

TEST(the_players_play_to_the_rule_in_force) {
    static const struct {
        DealRule rule;
        double least_gain;
    } cases[] = {{{.low_wins = true}, 1}, {{.fewest = true}, 1}, {{.passes_hands = true}, 0.3}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_true(points_under(cases[i].rule, 1U << EAST | 1U << WEST) >
                    points_under(cases[i].rule, (1U << SEATS) - 1) + cases[i].least_gain);
    }
}

TEST(hands_go_left_after_the_fourth_trick) {
    GameState now =
        next_deal(series_rules(&crazy_whist, 0, &(RuleSheet){1, {{.passes_hands = true}}}),
                  &(Random){3}, &(ScoreSheet){0});
    while (now.play.played < 4 * SEATS) {
        assert_int_equal(now.play.hands[SOUTH] & ~now.play.dealt[SOUTH], 0);
        game_play_card(&now, game_advice(&now, LEVEL_BOOK, NULL).card);
    }
    assert_int_equal(now.play.hands[WEST] & ~now.play.dealt[SOUTH], 0);
    assert_int_equal(now.play.hands[SOUTH] & ~now.play.dealt[EAST], 0);
    assert_int_equal(game_state_after(&now, now.play.played).play.hands[WEST],
                     now.play.hands[WEST]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_thousand_games_of_solo_the_payments_sum_to_zero),
        cmocka_unit_test(in_a_thousand_drives_every_partner_is_new_and_skill_sums_to_zero),
        cmocka_unit_test(skill_is_tricks_above_the_other_tables),
        cmocka_unit_test(at_a_drive_trumps_go_round_with_no_turn_up),
        cmocka_unit_test(in_a_thousand_crazy_games_each_deal_scores_thirteen),
        cmocka_unit_test(the_players_play_to_the_rule_in_force),
        cmocka_unit_test(hands_go_left_after_the_fourth_trick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
