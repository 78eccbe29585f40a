/* A file is read as it was meant, or else the cause is named. */
#include "support/shell.h"

#define HANDS "N:AQ..2. 76..4. 32..A. K5..3."
#define DEAL "<deal pbn='" HANDS "'/>"
#define LESSON(steps) "<lesson format='1' id='t' title='T'>\n" steps "</lesson>"
#define OPEN(line)                                                                                 \
    LESSON("<play id='p' trump='H' lead='S' open='yes' goal='3'>" DEAL "\n" line "</play>")
#define PUZZLE(id) "<puzzle id='" id "' trump='H' lead='S' goal='3'>" DEAL "</puzzle>"
#define GAME "[Deal \"" HANDS "\"]\n[Declarer \"E\"]\n[Contract \"H\"]\n"

static int run_on(const char *text, const char *command) {
    write_file(folder, "f", text);
    return run(command);
}

static void assert_faults(const char *const (*cases)[2], size_t count, const char *command) {
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(run_on(cases[i][0], command), 1);
        assert_has(err, cases[i][1]);
    }
}

TEST(a_second_line_or_deal_is_refused) {
    const char *const cases[][2] = {
        {OPEN("<line><expect card='S3'/></line>\n<line><auto card='S5'/></line>"),
         "f:4: error: this is a second <line>"},
        {LESSON("<quiz id='q'>" DEAL DEAL
                "<ask>A</ask><choice right='yes'><text>B</text></choice></quiz>"),
         "f:2: error: this is a second <deal>"},
    };
    assert_faults(cases, G_N_ELEMENTS(cases), "whist learn ./f");
}

TEST(a_recall_that_passes_the_check_is_asked_at_every_level_and_seed) {
    write_file(folder, "f",
               LESSON("<play id='p' turn-up='C9' lead='N' learner='S' played='H3 H2 HA H6'><deal "
                      "south='7643.A95.Q85.J32'/><line><recall kind='who'/><recall kind='voids'/>"
                      "</line></play>"));
    assert_int_equal(run("whist check f && for seed in 1 2 3 4 5 6; do yes skip | whist learn ./f "
                         "--seed $seed; done"),
                     0);
    assert_int_equal(count_in(out, "Question: "), 12);
}

TEST(check_proves_what_follows_free_play) {
    const char *const cases[][2] = {
        {OPEN("<line><free tricks='1'/><expect card='S3'><mistake "
              "card='S3'>No</mistake></expect></line>"),
         "S3 is called a mistake, but it makes the goal"},
        {OPEN("<line><free/><expect card='S3'/></line>"), "whatever was played freely"},
        {OPEN("<line><free tricks='1'/><recall kind='leads'/></line>"), "nothing of this kind"},
        {OPEN("<line><free tricks='2'/><recall kind='voids'/><expect card='S3'><mistake "
              "card='SK'/></expect></line>"),
         "SK is called a mistake, but it cannot be played"},
        {OPEN("<line><expect card='S3'/><auto card='S5'/><expect card='SQ'><mistake "
              "card='SA'>A</mistake><mistake card='SA'>B</mistake></expect></line>"),
         "[unreached]"},
    };
    assert_faults(cases, G_N_ELEMENTS(cases), "whist check --strict f");
    assert_int_equal(
        run_on(OPEN("<line><free tricks='1'/><expect card='S3'/><auto card='S5'/><expect "
                    "card='SQ'><mistake card='SA'>No</mistake></expect></line>"),
               "whist check --strict f"),
        0);
}

TEST(a_puzzle_with_a_schema_hint_opens_from_the_library) {
    write_file(folder, "whist/puzzles/a.xml",
               "<puzzles format='1' xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'><puzzle "
               "id='hinted' xsi:noNamespaceSchemaLocation='x' trump='H' lead='S' goal='3'>" DEAL
               "</puzzle></puzzles>");
    assert_int_equal(run("whist puzzle hinted"), 0);
    assert_has(out, "South to play> ");
}

TEST(converted_puzzles_never_share_an_id) {
    assert_int_equal(run_on("<puzzles format='1'>" PUZZLE("a") PUZZLE("a-2") "</puzzles>",
                            "whist convert --to xml f f f | whist check"),
                     0);
}

TEST(check_finds_an_id_that_a_shipped_file_has_and_new_avoids_one) {
    const char *const cases[][2] = {
        {"<lesson format='1' id='pack' title='T'><say>A</say></lesson>",
         "f:1: error: the id 'pack'"},
        {"<lesson format='1' id='echo' title='T'><say>A</say></lesson>", "[shipped-id]"},
        {"<puzzles format='1'>" PUZZLE("whitfeld-six") "</puzzles>",
         "error: the id 'whitfeld-six'"},
    };
    assert_faults(cases, G_N_ELEMENTS(cases), "whist check --strict f");
    assert_int_equal(run("whist new lesson finesse.xml && whist check --strict finesse.xml"), 0);
}

TEST(pbn_keeps_every_deal_that_can_be_kept) {
    const char *const cases[][3] = {
        {GAME "\n[Declarer \"N\"]\n[Contract \"S\"]", HANDS " H S\n" HANDS " S E\n", ""},
        {GAME "[Play \"S\"]\nDA D3 D2=1=D4$3S2!?S5SQ S6*", HANDS " H S DA D3 D2 D4 S2 S5 SQ S6\n",
         ""},
        {GAME "[Play \"S\"]\nS3 S5 SQ S6\nS2 ^R D3 SA S7", HANDS " H S S3 S5 SQ S6 SA S7 S2\n",
         "f:6: warning: West revokes with D3"},
        {GAME "[Play \"S\"]\nS3 S5 SQ S6\n^L DA D3 D2 D4", HANDS " H S S3 S5 SQ S6\n",
         "f:6: warning: North was to lead"},
        {GAME "[TurnUp \"SA\"]", HANDS " H S\n", "f:4: warning: the turn-up SA is left out"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_int_equal(run_on(cases[i][0], "whist solve f >&2 && whist convert --to lines f"), 0);
        assert_string_equal(out, cases[i][1]);
        assert_has(err, cases[i][2]);
    }
}

TEST(another_board_or_a_miswritten_deal_inherits_no_cards) {
    const char *const games[] = {"[Board \"1\"]" GAME
                                 "\n[Board \"2\"][Declarer \"N\"][Contract \"S\"]",
                                 GAME "\n[Deal “" HANDS "”]\n[Declarer \"N\"][Contract \"S\"]"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        assert_int_equal(run_on(games[i], "whist solve f"), 1);
        assert_string_equal(out, "3\nerror\n");
    }
}

TEST(boards_and_events_survive_conversion_and_stay_text) {
    assert_int_equal(run_on("[Event \"A \\\"<club>\\\" \033[2Jmatch\"][Board \"17\"]" GAME,
                            "whist convert --to xml f | tee x | whist convert --to pbn | whist "
                            "convert --to pbn; cat x; whist puzzle ./f"),
                     0);
    assert_has(out, "[Event \"A \\\"<club>\\\" [2Jmatch\"]");
    assert_has(out, "[Board \"17\"]");
    assert_has(out, "title=\"Board 17\"");
    assert_has(out, "== Board 17 ==");
    assert_lacks(out, "\033");
}

TEST(no_line_is_skipped_for_its_spaces) {
    g_autofree char *spaces = g_strnfill(5000, ' ');
    g_autofree char *text = g_strconcat("#\n", spaces, HANDS " H S", spaces, "\n", NULL);
    assert_int_equal(run_on(text, "whist solve f"), 0);
    assert_string_equal(out, "3\n");
    assert_int_equal(run("printf '#\\n%5000sS K85.73.KJ742.Q96 E H9' '' | whist advise"), 0);
    assert_true(g_str_has_prefix(out, "D4\t"));
    assert_int_equal(run("printf '\\0\\0\\0\\n' | whist solve"), 1);
}

TEST(a_number_with_a_leading_zero_is_decimal) {
    assert_int_equal(run("whist mine --count 010 --theme draw-trumps --cards 03 --seed 09"), 0);
    assert_int_equal(count_in(out, "<puzzle "), 10);
    assert_int_equal(run("whist play --to 010 --level book"), 0);
    assert_int_equal(run("whist drill --level 1.5"), 2);
}

TEST(no_cell_of_the_csv_begins_a_formula_whatever_the_separator) {
    assert_int_equal(run_on("<lesson format='1' id='a;=1+1; @b' title='T'><say>A</say></lesson>",
                            "whist learn ./f >&2; whist stats --csv"),
                     0);
    assert_has(out, ",lesson,\"a;'=1+1; '@b\",");
}

TEST(what_an_editor_does_to_a_file_is_undone) {
    const char *const files[] = {
        "<LESSON Format='1' ID='t' title='T'><Say>A</Say></LESSON>",
        LESSON("\u00a0\u00a0<say>A</say>"),
        "\uFEFF\r\n<?xml version='1.0'?>" LESSON("<say>A</say>"),
        LESSON("<play id='p' trump='H' lead='S' open='yes' goal='2'><deal north='43…' east='65…' "
               "south='A.K..' west='– Q 2 –'/></play>"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        assert_int_equal(run_on(files[i], "whist check --strict f"), 0);
    }
}

TEST(a_slip_in_the_xml_is_named_in_plain_words_at_its_own_line) {
    const char *const cases[][2] = {
        {LESSON("<say id=\"a”>\nA</say>"), "f:2: error: a value has a curly quote"},
        {LESSON("<say id=\"a>\nA</say>"), "f:2: error: a value in this tag has no closing quote"},
        {LESSON("<say\u00a0id='a'>A</say>"), "f:2: error: this tag has a no-break space"},
        {LESSON("<Say>A</say>"), "f:2: error: <Say> and </say> differ in their capital letters"},
        {LESSON("<say>A\n"), "f:3: error: the <say> of line 2 is still open at this </lesson>"},
        {LESSON("<play id='p' trump='H'>" DEAL "</play>"),
         "<play> lacks an attribute that it needs: add lead="},
        {LESSON("<say>A <ul/></say>"), "<ul> cannot stand in <say>"},
        {LESSON("Words<say>A</say>"), "there is loose text in <lesson>"},
        {LESSON(""), "this <lesson> is empty"},
        {"<lesson format='2' id='t' title='T'><say>A</say></lesson>", "reads only format=\"1\""},
    };
    assert_faults(cases, G_N_ELEMENTS(cases), "whist check f");
}

TEST(a_file_of_another_format_is_named_by_every_command) {
    const char *const foreign[][2] = {
        {"pn|a,b,c,d|md|1SAKQJ|\npg||\n", "LIN file"},
        {"{\\rtf1\\ansi <lesson>}", "rich text"},
        {"PK\003\004word/", "office document"},
    };
    const char *const commands[] = {"whist learn ./f", "whist puzzle ./f",
                                    "whist check f",   "whist solve f",
                                    "whist review f",  "whist convert --to xml f"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_faults(foreign, G_N_ELEMENTS(foreign), commands[i]);
    }
    const char *const deals[][2] = {{GAME, "a PBN file"}, {HANDS " H S", "position lines"}};
    assert_faults(deals, G_N_ELEMENTS(deals), "whist learn ./f");
}

TEST(a_lesson_under_the_wrong_name_is_reported_and_a_note_or_backup_is_not) {
    write_file(folder, "whist/lessons/x.xml.txt", LESSON("<say>A</say>"));
    write_file(folder, "whist/lessons/y", LESSON("<say>A</say>"));
    write_file(folder, "whist/lessons/x.xml.bak", LESSON("<say>A</say>"));
    write_file(folder, "whist/lessons/notes.txt", "Tuesdays");
    assert_int_equal(run("whist list lessons"), 0);
    assert_has(err, "x.xml.txt: error: the name does not end in .xml");
    assert_int_equal(count_in(err, "\n"), 2);
    assert_int_equal(run("whist check whist"), 1);
    assert_has(err, "x.xml.txt: error: ");
}

TEST(a_long_file_of_deals_is_read_as_its_puzzles_are_wanted) {
    assert_int_equal(run("{ yes '" HANDS " H S' | head -70000; echo bad; } > f.lines; printf "
                         "'skip\\n\\n' | whist puzzle f.lines"),
                     0);
    assert_has(out, "== Deal 2 ==");
    assert_int_equal(run("tail -3 f.lines > g.lines; yes skip | whist puzzle g.lines"), 1);
    assert_has(out, "== Deal 2 (2 of 2) ==");
    assert_has(err, "g.lines:3: error: ");
}

TEST(a_failed_write_ends_the_command_though_its_input_does_not) {
    const char *const commands[] = {"solve", "convert --to lines", "convert --to xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *command = g_strdup_printf(
            "yes '" HANDS " H S' | timeout 60 \"$WHIST\" %s > /dev/full", commands[i]);
        assert_int_equal(run(command), 1);
        assert_int_equal(count_in(err, "cannot write the output"), 1);
    }
}

TEST(hidden_hands_are_solved_explained_and_converted_as_they_are_typed) {
    write_file(folder, "lines",
               "N:.AQ..QJ .K5.KJ. QJ.76.. .T.7.K9 H N hide=EW E:C=0\n"
               "N:.AQ..QJ .K5.KJ. QJ.76.. .T.7.K9 H N e:clubs=0 Hide=east W\r\n");
    assert_int_equal(run("whist solve --all lines"), 0);
    assert_string_equal(out, "2\tHA=1 HQ=1 CQ=2 CJ=2\n2\tHA=1 HQ=1 CQ=2 CJ=2\n");
    assert_int_equal(run("whist convert --to xml lines | whist convert --to lines"), 0);
    assert_int_equal(count_in(out, " H N hide=EW E:C=0\n"), 2);
    assert_int_equal(run("head -1 lines | sed 's/hide/HA hide/' | whist explain --json"), 0);
    assert_has(out, "\"verdict\": \"wrong\"");
    assert_has(out, "\"layout\": \"N:.AQ..QJ ");
    assert_int_equal(run("head -1 lines | sed 's/=EW/=NE/' | whist solve"), 1);
    assert_has(err, "-:1: error: North is to play, and so cannot be hidden");
}

TEST(odds_prints_the_chance_a_tab_and_the_line) {
    assert_int_equal(run("whist odds AK102 q43 --tricks 4"), 0);
    assert_true(g_str_has_prefix(out, "60.90\tCash the ace, then the queen"));
    assert_int_equal(run("whist odds AK2 Q43 --tricks 4"), 2);
    assert_int_equal(run("whist odds AK2 K43"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(hidden_hands_are_solved_explained_and_converted_as_they_are_typed),
        shell_test(odds_prints_the_chance_a_tab_and_the_line),
        shell_test(a_second_line_or_deal_is_refused),
        shell_test(a_recall_that_passes_the_check_is_asked_at_every_level_and_seed),
        shell_test(check_proves_what_follows_free_play),
        shell_test(a_puzzle_with_a_schema_hint_opens_from_the_library),
        shell_test(converted_puzzles_never_share_an_id),
        shell_test(check_finds_an_id_that_a_shipped_file_has_and_new_avoids_one),
        shell_test(pbn_keeps_every_deal_that_can_be_kept),
        shell_test(another_board_or_a_miswritten_deal_inherits_no_cards),
        shell_test(boards_and_events_survive_conversion_and_stay_text),
        shell_test(no_line_is_skipped_for_its_spaces),
        shell_test(a_number_with_a_leading_zero_is_decimal),
        shell_test(no_cell_of_the_csv_begins_a_formula_whatever_the_separator),
        shell_test(what_an_editor_does_to_a_file_is_undone),
        shell_test(a_slip_in_the_xml_is_named_in_plain_words_at_its_own_line),
        shell_test(a_file_of_another_format_is_named_by_every_command),
        shell_test(a_lesson_under_the_wrong_name_is_reported_and_a_note_or_backup_is_not),
        shell_test(a_long_file_of_deals_is_read_as_its_puzzles_are_wanted),
        shell_test(a_failed_write_ends_the_command_though_its_input_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
