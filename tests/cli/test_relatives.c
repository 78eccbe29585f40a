#include "support/check.h"
#include "support/shell.h"

#define PLAY "whist play --level book --seed 5 "

TEST(solve_answers_for_each_kind_of_line) {
    write_file(folder, "lines",
               "N:2..2.3 .QJ6.. .AT.3. K..K.K H W CK C3 HQ alone=S\n"
               "N:.K7..3 .Q9..6 92..A. 54...8 N W C8 C3 C6 Misère=south\n"
               "N:.K7..3 .Q9..6 92..A. 54...8 N W misere=S\n"
               "N:A2... K3... Q4... J5... H N WINS=Low\n"
               "N:A2... K3... Q4... J5... H N partners=NE\n");
    assert_int_equal(run("whist solve --all lines"), 0);
    assert_string_equal(
        out,
        "2\tHA=1 HT=1 D3=2\n1\tS9=1 S2=0 DA=0\n1\tS5=1 S4=1 C8=0\n1\tSA=1 S2=1\n2\tSA=2 S2=2\n");
    assert_int_equal(run("whist convert --to xml lines | whist convert --to lines | sed 's/.* //'"),
                     0);
    assert_string_equal(out, "alone=S\nmisere=S\nmisere=S\nwins=low\npartners=NE\n");
}

TEST(terms_that_make_no_sense_are_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"whist solve", "N:A... K... Q... J... H N alone=SW|give one seat"},
        {"whist solve", "N:A... K... Q... J... H N alone=S wins=low|keep one"},
        {"whist solve", "N:A... ... Q... ... H N misere=S|need four hands"},
        {"whist solve", "N:A... K... Q... J... H N alone=S hide=EW|hide does not go with alone"},
        {"whist explain", "N:A2... K3... Q4... J5... N N SA misere=S goal=1|its own goal"},
        {"whist convert --to pbn", "N:A... K... Q... J... H N alone=S|only ordinary Whist"},
        {"whist review -", "N:A... K... Q... J... H N SA wins=low|only ordinary Whist"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) parts = g_strsplit(cases[i][1], "|", 2);
        g_autofree char *command = g_strdup_printf("echo '%s' | %s", parts[0], cases[i][0]);
        assert_int_equal(run(command), 1);
        assert_has(err, parts[1]);
    }
}

TEST(skip_plays_each_game_to_its_end) {
    assert_int_equal(run("yes skip | " PLAY "--game solo --deals 2"), 0);
    assert_has(out, "The coach says");
    assert_int_equal(count_in(out, "Game over."), 1);
    assert_int_equal(run("yes skip | " PLAY "--game drive --deals 1"), 0);
    assert_has(out, "the other tables took");
    assert_has(out, "Game over.");
    write_file(folder, "two.rules", "fewest tricks\npass left, fewest\n");
    assert_int_equal(run("yes skip | " PLAY "--sheet two.rules"), 0);
    assert_int_equal(count_in(out, "The coach cannot judge"), 2);
    assert_has(out, "The hands are passed");
    assert_has(out, "Game over.");
    assert_lacks(out, "You can review");
}

TEST(a_bad_call_is_stopped_once_and_the_calling_is_resumed) {
    assert_int_equal(
        run("printf 'abundance declared\\nMISERE\\nhint\\nmisere\\nquit\\n' | " PLAY "--game solo"),
        0);
    assert_int_equal(count_in(out, "Mistake."), 2);
    assert_has(out, "Hint: You can expect");
    assert_int_equal(count_in(out, "South calls misère."), 1);
    assert_int_equal(run("whist play --game solo --seed 99 </dev/null"), 0);
    assert_has(out, "Going on with the game that you left.");
    assert_has(out, "East passes. South calls misère.");
}

/* The cards from the eighth turn on are the same, whether or not the game was left before it. */
static void assert_resumes(const char *game) {
    g_autofree char *command = g_strdup_printf(
        "yes skip | head -24 | " PLAY "%s --profile whole | grep ' plays [SHDC]' > whole; "
        "{ yes skip | head -17 | " PLAY "%s --profile part; yes skip | head -7 | " PLAY
        "%s --profile part; } | grep ' plays [SHDC]' > parts; "
        "test $(wc -l < whole) -gt 60 && head -70 whole > a && head -70 parts > b && cmp a b",
        game, game, game);
    assert_int_equal(run(command), 0);
}

TEST(each_game_goes_on_where_it_was_left) {
    write_file(folder, "odd.rules", "lowest card wins\npass hands left\nplain\n");
    assert_resumes("--game solo");
    assert_resumes("--game drive");
    assert_resumes("--sheet odd.rules");
}

TEST(a_deal_of_solo_is_reviewed_with_its_call) {
    assert_int_equal(
        run("yes skip | " PLAY "--game solo --deals 1 >/dev/null && yes '' | whist review"), 0);
    assert_has(out, "Your call:");
    assert_has(out, "Review: the whole deal");
    assert_int_equal(run("whist convert --last --to lines"), 0);
    assert_has(out, " alone=N");
    assert_int_equal(run("whist convert --last --to pbn"), 1);
}

TEST(a_host_writes_checks_and_prints_a_sheet) {
    assert_int_equal(run("whist new rules party.txt && whist check party.txt"), 0);
    write_file(folder, "typed.txt",
               "\xef\xbb\xbf\r\nRULES: <b>Boxing Day</b>\r\n1. Hearts are trumps, Lowest card "
               "wins.\r\nDeal 2:  No-trumps and MISÈRE # fun\r\n");
    assert_int_equal(run("whist sheet typed.txt -o typed.html && cat typed.html"), 0);
    assert_has(out, "&lt;b&gt;Boxing Day");
    assert_has(out, "Hearts, lowest card wins");
    assert_has(out, "No trumps, fewest tricks");
    assert_lacks(out, "Dummy exposed");
    write_file(folder, "bad.rules", "plain\nlowest card wims\nhearts, clubs\n3.\n");
    assert_int_equal(run("whist check bad.rules"), 1);
    assert_has(err, "bad.rules:2: error: 'lowest card wims' is not a rule");
    assert_has(err, "bad.rules:3: error: trumps are named twice");
    assert_has(err, "bad.rules:4: error: this deal has no rule");
    assert_int_equal(run("yes plain | head -25 > long.rules; whist play --sheet long.rules"), 1);
    assert_has(err, "long.rules:25: error: a sheet has at most 24 deals");
}

TEST(sheets_in_the_data_folder_are_on_the_play_screen) {
    assert_int_equal(run("r=$XDG_DATA_HOME/whist/rules; mkdir -p $r; "
                         "printf 'Rules: Friday party\\nclubs, fewest\\nplain\\n' > $r/a.txt; "
                         "cp $r/a.txt $r/a.txt~; echo notes > $r/notes.txt; "
                         "echo dummy > $r/b.rules; echo wims > $r/c.rules; "
                         "printf 'play\\nfriday party\\nback\\n' | whist"),
                     0);
    assert_has(out, "Friday party: 2 deals\n");
    assert_has(out, "b.rules: 1 deal\n");
    assert_has(out, "Clubs, fewest tricks");
    assert_int_equal(count_in(out, "Friday party: 2 deals (resume)"), 1);
    assert_has(err, "c.rules:1: error: 'wims' is not a rule");
    assert_lacks(err, "notes");
}

TEST(a_drive_has_a_card_to_print) {
    assert_int_equal(run("whist sheet --game drive --deals 24 -o card.html && cat card.html"), 0);
    assert_int_equal(count_in(out, ">Hearts<"), 6);
    assert_has(out, "<th>24</th>");
    assert_int_equal(run("whist sheet --game whist -o other.html"), 2);
    assert_int_equal(run("whist play --game crazy --deals 3"), 2);
    assert_int_equal(run("whist play --game solo --rubber"), 2);
}

TEST(the_drill_on_calls_has_one_right_answer_and_a_reason_for_each) {
    assert_int_equal(run("printf '1\\n2\\n3\\n4\\n' | whist drill calls --seed 3"), 0);
    assert_int_equal(count_in(out, "Good."), 1);
    assert_has(out, "trial deals");
}

TEST(the_relatives_come_after_whist_on_the_play_screen) {
    assert_int_equal(run("echo play | whist"), 0);
    assert_has(out, "1. Whist\n");
    assert_true(strstr(out, "Whist's relatives:") > strstr(out, "Dummy Whist"));
    assert_int_equal(run("whist list puzzles | grep -c '^c-'"), 0);
    assert_true(strtol(out, NULL, 10) >= 150);
}

/* "solo" is also a call, and "drive" a verb, so it is the games' names that are looked for. */
TEST(no_relative_is_named_outside_its_own_files_and_the_list) {
    g_autofree char *command = g_strdup_printf(
        "cd '%s' && grep -rliE 'solo|crazy|whist.drive|\\<drive_|a drive|\"drive' src web",
        source_file("."));
    assert_int_equal(run(command), 0);
    g_auto(GStrv) paths = g_strsplit(g_strchomp(out), "\n", -1);
    for (char **path = paths; *path; path++) {
        if (!g_regex_match_simple(
                "^src/(games/(solo|drive|crazy|all_games)[a-z_]*\\.[ch]|meson.build)$", *path, 0,
                0)) {
            fail_msg("%s names a game", *path);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(solve_answers_for_each_kind_of_line),
        shell_test(terms_that_make_no_sense_are_refused_with_the_cause),
        shell_test(skip_plays_each_game_to_its_end),
        shell_test(a_bad_call_is_stopped_once_and_the_calling_is_resumed),
        shell_test(each_game_goes_on_where_it_was_left),
        shell_test(a_deal_of_solo_is_reviewed_with_its_call),
        shell_test(a_host_writes_checks_and_prints_a_sheet),
        shell_test(sheets_in_the_data_folder_are_on_the_play_screen),
        shell_test(a_drive_has_a_card_to_print),
        shell_test(the_drill_on_calls_has_one_right_answer_and_a_reason_for_each),
        shell_test(the_relatives_come_after_whist_on_the_play_screen),
        shell_test(no_relative_is_named_outside_its_own_files_and_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
