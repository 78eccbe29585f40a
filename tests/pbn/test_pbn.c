#include "pbn/pbn.h"
#include "support/positions.h"
#include "support/tutor.h"

#define HANDS "N:AQ..2. 76..4. 32..A. K5..3."
#define DEAL "[Deal \"" HANDS "\"]"
#define SUITS_APART "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. "

static void add_position(void *text, const FoundPosition *found) {
    g_autofree char *line = position_line_text(&found->play);
    g_string_append_printf(text, "%s%s%s\n", line, found->turn_up ? " turned " : "",
                           found->turn_up ? card_code(found->turn_up).text : "");
}

static void add_faults(void *text, GPtrArray *faults, bool in_place G_GNUC_UNUSED) {
    g_autofree char *lines = faults_text(faults);
    g_string_append(text, lines);
    g_ptr_array_unref(faults);
}

static char *read_with(const char *pbn, PositionSink sink) {
    sink.position = add_position;
    sink.trouble = add_faults;
    sink.data = g_string_new(NULL);
    g_autoptr(PbnReader) reader = pbn_reader_new("t.pbn", pbn, strlen(pbn), 1, &sink);
    while (pbn_read_more(reader)) {
    }
    return g_string_free(sink.data, FALSE);
}

TEST(games_are_read_as_real_files_write_them) {
    const char *const cases[][2] = {
        {"[Site \"Caf\xe9; \\\"back\\\"\"]\r\n" DEAL
         "\r\n[Declarer \"^e\"]\t[Contract \"3nx\"]\r\n\x1a",
         HANDS " N S\n"},
        {"[Deal\n  \"s:23..a. 5k..3. qa..2. 67..4.\"] ; [Contract \"S\"]\n%x\n{a\n\n[Deal "
         "\"no\"]}[Contract \"H\"][Play \"S\"]",
         HANDS " H S\n"},
        {DEAL "[Contract \"H\"][Play \"S\"]\n\n[Deal \"#\"][Contract \"#\"][Play \"W\"]",
         HANDS " H S\n" HANDS " H W\n"},
        {DEAL "[Contract \"##H\"][Play \"S\"]\n\n" DEAL "[Play \"N\"]",
         HANDS " H S\n" HANDS " H N\n"},
        {"[Dealer \"E\"]" DEAL "[Contract \"H\"]\n[Dealer \"S\"]" DEAL
         "[Contract \"D\"][Contract \"C\"]",
         HANDS " H S\n" HANDS " D W\n"},
        {DEAL "[Contract \"Pass\"][TurnUp \"d4\"][Dealer \"E\"][Auction \"E\"]\nPass 1S AP",
         HANDS " D S turned D4\n"},
        {DEAL "[Contract \"H\"][Play \"S\"]\ns3! =1= S5 {x} $2 SQ?! S6\nSA S7 - SK\nDA\n*",
         HANDS " H S S3 S5 SQ S6 SA S7\n"},
        {"[Deal \"" SUITS_APART "-\"][Contract \"1C\"][Declarer \"N\"][Play \"\"]",
         SUITS_APART "...AKQJT98765432 C E\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = read_with(cases[i][0], (PositionSink){0});
        assert_string_equal(text, cases[i][1]);
    }
}

TEST(the_options_fill_in_only_what_a_game_leaves_out) {
    const PositionSink options = {
        .has_trump = true, .trump = CLUBS, .has_leader = true, .leader = WEST};
    g_autofree char *text =
        read_with(DEAL "[Dealer \"N\"]\n\n" DEAL "[Contract \"2D\"][Declarer \"N\"]", options);
    assert_string_equal(text, HANDS " C W\n" HANDS " D E\n");
}

TEST(a_bad_game_gets_its_line_and_cause_and_the_next_is_read) {
    const char *const cases[][2] = {
        {"[Dealer \"N\"]\n" DEAL, "t.pbn:2: error: this game has no trump suit"},
        {DEAL "[Contract \"H\"]", "t.pbn:1: error: this game has no leader"},
        {"\n[Dealer \"N\"]", "t.pbn:2: error: this game has no cards"},
        {DEAL "\n[Contract \"4Z\"]", "t.pbn:2: error: '4Z' is not a contract"},
        {"[Deal \"N:A... - - 2...\"]", "t.pbn:1: error: East's hand is not given"},
        {DEAL "[Contract \"H\"]\n[Play \"S\"]\nS3 ^R D3 SA S6",
         "t.pbn:3: warning: West revokes with D3"},
        {DEAL "[Contract \"H\"]\n[Play \"S\"]\nS3 CA SA S6",
         "t.pbn:3: error: CA is in the play, but nobody holds it"},
        {"\n{ open", "t.pbn:2: error: this { is never closed"},
        {"[Deal “N:A... K... Q... J...”]",
         "t.pbn:1: error: this tag's value must be between straight quotes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *pbn =
            g_strconcat(cases[i][0], "\n\n" DEAL "[Contract \"S\"][Play \"E\"] {fine}", NULL);
        g_autofree char *text = read_with(pbn, (PositionSink){0});
        assert_has(text, cases[i][1]);
        assert_true(g_str_has_suffix(text, HANDS " S E\n"));
    }
}

TEST(any_position_survives_a_round_trip) {
    Random random = {71};
    g_autoptr(GString) pbn = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    pbn_write_header(pbn);
    for (int i = 0; i < 400; i++) {
        FoundPosition found = {.play = i % 5 ? random_position(&random, 1 + i % HAND_SIZE)
                                             : random_two_hands(&random, 1 + i % HAND_SIZE)};
        while (!play_over(&found.play) && random_below(&random, 12)) {
            play_card(&found.play, deal_draw(&random, play_legal(&found.play)));
        }
        found.turn_up =
            cards_lowest(cards_in(found.play.dealt[play_dealer(&found.play)], found.play.trump));
        pbn_write_game(pbn, &found, i + 1);
        add_position(expected, &found);
    }
    g_autofree char *text = read_with(pbn->str, (PositionSink){0});
    assert_string_equal(text, expected->str);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_read_as_real_files_write_them),
        cmocka_unit_test(the_options_fill_in_only_what_a_game_leaves_out),
        cmocka_unit_test(a_bad_game_gets_its_line_and_cause_and_the_next_is_read),
        cmocka_unit_test(any_position_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
