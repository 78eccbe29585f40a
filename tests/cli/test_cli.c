#include "support/shell.h"
#include <jansson.h>

#define FINESSE "N:AQ..2. 76..4. 32..A. K5..3. H S S3 S5"

TEST(solve_prints_a_line_for_each_position) {
    write_file(folder, "in",
               "\uFEFF# a note\r\n\r\n" FINESSE
               "\r\nN:K3.A.. ... AQ.2.. ... N S\rN:A... ... K... ... H N SA SK");
    assert_int_equal(run("whist solve --all in"), 0);
    assert_string_equal(out, "3\tSA=2 SQ=3\n2\tSA=1 SQ=1 H2=2\n0\t\n");
    assert_int_equal(run("whist solve --jobs 3 - in < in"), 0);
    assert_string_equal(out, "3\n2\n0\n3\n2\n0\n");
}

TEST(solve_reports_a_bad_line_and_goes_on) {
    g_autofree char *long_line = g_strnfill(5000, 'A');
    g_autofree char *text = g_strconcat("N:\033[2J\n" FINESSE "\n", long_line, "\n" FINESSE, NULL);
    write_file(folder, "in", text);
    assert_int_equal(run("whist solve in absent"), 1);
    assert_string_equal(out, "error\n3\nerror\n3\n");
    assert_has(err, "in:1: error: ");
    assert_has(err, "in:3: error: the line is longer than 4096 bytes");
    assert_has(err, "absent: error: cannot read");
    assert_lacks(err, "\033");
}

TEST(solve_answers_before_its_input_ends) {
    assert_int_equal(
        run("mkfifo back; { echo '" FINESSE
            "'; read -r answer < back; echo \"$answer\" > got; } | whist solve > back; cat got"),
        0);
    assert_string_equal(out, "3\n");
}

TEST(solve_reads_puzzles_from_a_file_or_a_pipe) {
    write_file(folder, "p.xml",
               "<puzzles format='1'>\n<puzzle id='p' trump='H' lead='S' goal='3' played='S3 S5'>"
               "<deal pbn='N:AQ..2. 76..4. 32..A. K5..3.'/></puzzle></puzzles>");
    assert_int_equal(run("cat p.xml | whist solve --all - p.xml"), 0);
    assert_string_equal(out, "3\tSA=2 SQ=3\n3\tSA=2 SQ=3\n");
    assert_int_equal(run("whist check ."), 0);
}

TEST(list_shows_progress_for_a_profile) {
    assert_int_equal(run("whist learn --profile Zoë"), 0);
    assert_int_equal(run("whist list lessons --profile Zoë"), 0);
    assert_true(g_str_has_prefix(out, "pack\ttried\tThe pack and its ranks\npartners\tnew\t"));
    assert_int_equal(run("whist list lessons"), 0);
    assert_true(g_str_has_prefix(out, "pack\tnew\t"));
    assert_int_equal(run("whist list principles"), 0);
    assert_has(out, "\nfinesse\t-\tThe finesse\n");
}

TEST(a_broken_lesson_is_reported_and_the_others_still_open) {
    write_file(folder, "whist/lessons/bad.xml",
               "<lesson format='1' id='bad' title='Bad'>\n<say></lesson>");
    write_file(folder, "whist/lessons/twin.xml",
               "<lesson format='1' id='pack' title='Twin'><say>A</say></lesson>");
    assert_int_equal(run("whist learn pack"), 0);
    assert_has(err, "bad.xml:2: error: ");
    assert_has(err, "twin.xml:1: error: the id 'pack' is already used");
    assert_has(out, "The pack and its ranks");
    assert_int_equal(run("whist learn whist/lessons/bad.xml"), 1);
    assert_int_equal(run("whist check whist"), 1);
}

TEST(the_home_screen_works_in_plain_mode) {
    assert_int_equal(run("printf '2\\n2\\nback\\nback\\n' | whist"), 0);
    assert_has(out, "2. Partners, cutting and dealing (tried)");
    assert_has(out, "1. Continue (Partners, cutting and dealing)");
}

TEST(wrong_usage_is_status_two_and_every_command_has_an_example) {
    const char *const misuses[] = {"whist dance",
                                   "whist play --to 6",
                                   "whist play --two --rubber",
                                   "whist play --count all",
                                   "whist advise --level god",
                                   "whist solve --fast",
                                   "whist solve --jobs 0",
                                   "whist list cats",
                                   "whist learn a b",
                                   "whist learn --notation morse",
                                   "whist --seed x",
                                   "whist mine",
                                   "whist mine --count 1 --theme cats",
                                   "whist mine --count 1 --theme squeeze --cards 2",
                                   "whist puzzle --daily --streak"};
    for (size_t i = 0; i < G_N_ELEMENTS(misuses); i++) {
        assert_int_equal(run(misuses[i]), 2);
        assert_string_equal(out, "");
    }
    assert_int_equal(run("whist learn no-such-lesson"), 1);
    assert_int_equal(
        run("for command in '' learn puzzle play review list solve advise check new "
            "record convert drill practice stats export import recover mine settings; do "
            "whist $command --help; done"),
        0);
    assert_int_equal(count_in(out, "Example:"), 20);
}

TEST(advise_answers_each_line_the_same_way_and_goes_on_after_a_bad_one) {
    const char *line = "S K85.73.KJ742.Q96 E H9 D4 D3 DA D5 DT D6 DJ DQ C2 C3 C4";
    g_autofree char *text = g_strdup_printf(
        "s k85.73.kj742.q96 east 9h score=3-4 to=7 honours=yes\r\nS nonsense\n%s\n%s\n", line,
        line);
    write_file(folder, "in", text);
    assert_int_equal(run("whist advise in"), 1);
    g_auto(GStrv) answers = g_strsplit(out, "\n", -1);
    assert_true(g_str_has_prefix(answers[0], "D4\tfourth-best\tOpen your strongest new suit"));
    assert_string_equal(answers[1], "error");
    assert_true(g_str_has_prefix(answers[2], "C"));
    assert_string_equal(answers[2], answers[3]);
    assert_has(err, "in:2: error: ");
}

TEST(a_deal_that_was_played_can_be_reviewed) {
    assert_int_equal(run("whist review"), 1);
    assert_int_equal(run("yes skip | head -26 | whist play --two --seed 1 && whist review"), 0);
    assert_has(out, "The stock is gone.");
    assert_has(out, "Tricks to expect, once the stock had gone: ");
    assert_int_equal(run("echo 'N:AQ.2.. 76.3.. 32.A.. K5.4.. N S S2 SK SQ' > deal; whist review "
                         "deal --seat north"),
                     0);
    assert_has(out, "Trick 1, SQ: mistake.");
    assert_int_equal(run("whist review deal --seat E"), 1);
}

TEST(starter_files_pass_a_strict_check_and_overwrite_nothing) {
    assert_int_equal(run("whist new lesson 'My <First> Café.xml' && whist new puzzles p.xml && "
                         "whist check --strict . && cat My*"),
                     0);
    assert_has(out, "id=\"my-first-café\"");
    assert_has(out, "schema/whist.xsd");
    assert_int_equal(run("whist new lesson p.xml"), 1);
    assert_int_equal(run("whist solve p.xml"), 0);
    assert_string_equal(out, "3\n2\n");
}

TEST(check_shows_the_line_at_fault_and_strict_fails_on_a_warning) {
    write_file(folder, "p.xml",
               "<puzzles format='1'>\n  <puzzle id='p' trump='H' lead='S' goal='2' title='\xc2\x9b"
               "2J'>\n"
               "<deal pbn='N:AQ..2. 76..4. 32..A. K5..3.'/></puzzle></puzzles>");
    assert_int_equal(run("whist check p.xml"), 0);
    assert_has(err, "[low-goal]\n");
    assert_has(err, "     2 | <puzzle id='p' trump='H' lead='S' goal='2' title='2J'>\n");
    assert_int_equal(run("whist check --strict p.xml"), 1);
}

TEST(positions_go_round_through_pbn_and_xml_and_open_everywhere) {
    write_file(folder, "in", FINESSE "\n" FINESSE "\nN:K3.A.. ... AQ.2.. ... N S\n");
    assert_int_equal(run("whist convert --to pbn in > a.pbn && whist convert --to xml < a.pbn > "
                         "b.xml && whist check b.xml >&2 && "
                         "whist convert --to lines b.xml | cmp - in && whist solve a.pbn"),
                     0);
    assert_string_equal(out, "3\n3\n2\n");
    assert_int_equal(run("echo sq | whist puzzle a.pbn"), 0);
    assert_has(out, "Goal: 3 more tricks.");
    assert_has(out, "\nGood. ");
    assert_int_equal(run("whist review a.pbn"), 0);
    assert_has(out, "== Review");
    assert_int_equal(run("yes skip | head -14 | whist play --seed 1 --level book --no-coach >&2; "
                         "whist convert --to pbn --last"),
                     0);
    assert_has(out, "[TurnUp \"");
}

TEST(a_recorded_line_is_a_puzzle_that_passes_the_check) {
    assert_int_equal(run("printf 'da\\nundo\\ns3\\ns5\\nvalues\\nsa\\nsq\\n' | whist record "
                         "'N:AQ..2. 76..4. 32..A. K5..3. H S' -o r.xml"),
                     0);
    assert_has(out, "Tricks for North's side from here: SA=2 SQ=3");
    assert_has(out, "\nMistake. ");
    assert_int_equal(run("whist check --strict r.xml && cat r.xml"), 0);
    assert_has(out, "goal=\"3\"");
    assert_has(out, "<auto card=\"S5\"/>\n      <expect card=\"SQ\">");
    assert_has(out, "<mistake card=\"SA\"><card>SA</card> is higher than this trick needs");
    assert_lacks(out, "card=\"DA\"");
}

TEST(the_users_own_files_join_the_menus) {
    assert_int_equal(
        run("mkdir -p 'whist/lessons/club night' whist/puzzles && whist new lesson "
            "'whist/lessons/club night/a.xml' && "
            "whist new puzzles whist/puzzles/b.xml && printf '2\\nback\\n3\\n' | whist"),
        0);
    assert_has(out, "Club night:\n");
    assert_has(out, ". My puzzles\n");
}

TEST(practice_takes_topics_and_play_a_table) {
    assert_int_equal(
        run("printf 'skip\\n\\nskip\\n\\nskip\\n\\n' | whist practice --topic 'Voids, ruff'"), 0);
    assert_has(out, "Who has shown out: question 1 of 3");
    assert_has(out, "Puzzle 1 of 3: Ruff.");
    assert_int_equal(run("whist practice --topic finese 2>&1"), 1);
    assert_has(out, "there is no topic 'finese'");
    assert_int_equal(run("whist play --table 2; whist play --rehearse"), 0);
    assert_has(out, "== Table 2: ");
    assert_has(out, "== Rehearsal");
    assert_int_equal(run("whist play --table 6"), 2);
    assert_int_equal(run("whist play --table 2 --two"), 2);
}

TEST(a_mistake_comes_back_in_practice_and_shows_in_the_stats) {
    write_file(folder, "t.xml",
               "<lesson format='1' id='=t,\"' title='T'><play id='p' lead='S' turn-up='H9'><deal "
               "south='K85.73.KJ742.Q96'/>"
               "<line><expect card='D4' principle='fourth-best'/></line></play></lesson>");
    assert_int_equal(run("printf 'dk\\nd4\\n' | whist learn t.xml >&2; whist; whist practice; "
                         "whist stats; whist stats --csv"),
                     0);
    assert_has(out, "Practice (1 topic due today)");
    assert_has(out, "Practice 1 of 2. ");
    assert_has(out, "Your streak: 1 day.");
    assert_has(out, "\"Fourth best\" is what you are likeliest to forget.");
    assert_has(out, ",lesson,\"'=t,\"\"\",p,fourth-best,mistake,0,");
    assert_int_equal(run("whist export copy && export XDG_DATA_HOME=\"$PWD/other\" && whist import "
                         "copy && whist"),
                     0);
    assert_has(out, "1 topic due today");
}

TEST(every_drill_runs_to_its_end_and_a_game_can_ask_too) {
    assert_int_equal(run("for kind in $(whist list drills | cut -f1); do yes skip | whist drill "
                         "$kind --seed 1; done"),
                     0);
    assert_int_equal(count_in(out, "Drill complete."), 14);
    assert_int_equal(run("echo sq | whist drill winning-card --level 1 --seed 3"), 0);
    assert_has(out, "the card would be DK.\nSouth plays SQ.\n");
    assert_int_equal(run("yes skip | head -20 | whist play --memory --level book --seed 1"), 0);
    assert_has(out, "\nQuestion: ");
}

TEST(mined_puzzles_pass_the_check_and_join_the_library) {
    assert_int_equal(
        run("whist mine --count 3 --theme Finesse --cards 4 --seed 1 | whist check --strict"), 0);
    assert_int_equal(
        run("whist mine --count 4 --cards 3 --seed 1 --into whist/puzzles && ls whist/puzzles"), 0);
    assert_int_equal(count_in(out, ".xml\n"), 4);
    assert_has(out, "\nruff.xml\n");
    assert_int_equal(run("id=$(whist list puzzles | tail -1 | cut -f1) && grep -q $id "
                         "whist/puzzles/ruff.xml && echo skip | whist puzzle $id && whist puzzle "
                         "--retry && whist puzzle --daily && whist puzzle --own"),
                     0);
    assert_has(out, "== Retry: Take");
    assert_has(out, "== Today's puzzle: Take");
    assert_int_equal(run("whist puzzle --theme cats"), 1);
}

TEST(settings_are_saved_and_used_and_an_option_overrides_them) {
    assert_int_equal(
        run("printf '1\\n1\\n1\\n7\\n8\\n10\\n' | whist settings >&2; cat whist/settings.ini"), 0);
    assert_string_equal(out, "notation = words\ngame = 7\nhonours = yes\nlast-trick = no\n");
    assert_int_equal(run("printf '\\nlast\\n' | whist play --level book --seed 1"), 0);
    assert_has(out, "game to 7 with honours");
    assert_has(out, "turns up the ");
    assert_has(out, "By your house rules");
    assert_int_equal(run("echo | whist play --to 5 --no-honours --notation letters --level book"),
                     0);
    assert_has(out, "game to 5.");
    assert_lacks(out, "turns up the ");
    assert_int_equal(run("echo 'game = 6' > whist/settings.ini; whist"), 0);
    assert_has(err, "settings.ini:1: error: game cannot be '6': use 5, 7, 9 or 10");
    assert_has(out, "A setting was left out.");
}

TEST(an_installed_copy_works_wherever_it_is_moved) {
    assert_int_equal(
        run("meson install -C \"$WHIST_BUILD\" --no-rebuild --destdir \"$PWD/stage\" >&2 && "
            "mv \"$(dirname \"$(find stage -name bin)\")\" moved && "
            "sed -i 's/The pack and its ranks/Moved/' moved/share/whist/lessons/*/1-pack.xml && "
            "moved/bin/whist learn && moved/bin/whist --version && find moved -type f"),
        0);
    const char *const parts[] = {
        "== Moved (1 of",     "whist 1.",      "man1/whist.1\n",     "completions/whist\n",
        "/_whist\n",          "/whist.fish\n", "schema/whist.xsd\n", "puzzles/squeeze.xml\n",
        "docs/authoring.md\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_has(out, parts[i]);
    }
}

TEST(bash_completes_commands_options_and_ids) {
    write_file(
        folder, "try",
        "PATH=$WHIST_BUILD:$PATH; . \"$WHIST_BUILD/tools/describe/whist\"\n"
        "try() { COMP_WORDS=(whist \"$@\"); COMP_CWORD=$#; _whist; echo \"${COMPREPLY[*]}\"; }\n"
        "try pu; try --plain play --ru; try learn fourth; try puzzle --theme = squ; try convert "
        "--to p\n");
    assert_int_equal(run("bash try"), 0);
    assert_string_equal(out, "puzzle\n--rubber\nfourth-best fourth-hand\nsqueeze\npbn\n");
}

TEST(the_menus_lead_to_a_drill_a_game_by_the_house_rules_and_a_word) {
    write_file(folder, "whist/settings.ini", "two-handed-game = 15\n");
    assert_int_equal(
        run("printf '4\\n4\\nback\\nback\\n5\\ntwo\\nback\\nback\\n8\\nfaced\\n' | whist --seed 1"),
        0);
    assert_has(out, ": question 1 of 10, level 1.");
    assert_has(out, "game to 15.");
    assert_has(out, "5. Two-handed Whist (resume)");
    assert_has(out, "Faced card: In two-handed Whist");
}

static char *shown_after_mistake(const char *deal, const char *learner) {
    g_autofree char *lesson = g_strdup_printf(
        "<lesson format='1' id='t' title='T'><play id='p' trump='H' lead='S' learner='%s' goal='3' "
        "played='S3 S5'><deal pbn='%s'/><line><expect card='SQ'/></line></play></lesson>",
        learner, deal);
    write_file(folder, "t.xml", lesson);
    assert_int_equal(run("printf 'sa\\nshow\\n' | whist learn t.xml"), 0);
    assert_has(out, "North plays SA.");
    assert_has(out, "Back to your turn.");
    return g_strdup(out);
}

TEST(what_is_shown_after_a_mistake_does_not_depend_on_the_hidden_cards) {
    const char *const learners[] = {"S N", "N"};
    for (size_t i = 0; i < G_N_ELEMENTS(learners); i++) {
        g_autofree char *one = shown_after_mistake("N:AQ..2. 76..4. 32..A. K5..3.", learners[i]);
        g_autofree char *other = shown_after_mistake("N:AQ..2. K7..3. 32..A. 65..4.", learners[i]);
        assert_string_equal(one, other);
    }
}

TEST(an_answer_after_a_hint_is_not_logged_as_right) {
    write_file(folder, "t.xml",
               "<lesson format='1' id='t' title='T'><play id='p' turn-up='C9' lead='N' learner='S' "
               "played='H3 H2 HA H6'><deal south='7643.A95.Q85.J32'/><line><recall kind='trumps'/>"
               "<expect card='H9'/></line></play></lesson>");
    assert_int_equal(
        run("printf 'hint\\n10\\nhint\\nh9\\n' | whist learn t.xml; whist stats --csv"), 0);
    assert_int_equal(count_in(out, "\nGood. "), 2);
    assert_has(out, ",drill,trumps,,,hint,");
    assert_lacks(out, ",right,");
}

TEST(the_home_screen_takes_the_start_of_a_name) {
    assert_int_equal(run("printf 'pr\\nPuz\\n' | whist"), 0);
    assert_has(out, "That could be Practice or Progress");
    assert_has(out, "== Puzzles ==");
}

TEST(the_last_deal_of_a_game_can_be_reviewed_in_plain_mode) {
    assert_int_equal(
        run("game='play --two --level book --no-coach --seed 1'; "
            "turns=$(yes skip | whist $game --profile a | sed '/^Game over/q' | grep -c '> $'); "
            "{ yes skip | head -$turns; echo review; } | whist $game"),
        0);
    assert_has(strstr(out, "Game over."), "== Review");
}

#define TENACE "N:AQ..2. 76..4. 32..A. K5..3. H S"

TEST(explain_gives_the_verdict_the_cause_and_the_words_for_the_last_card) {
    write_file(folder, "in",
               "\xef\xbb\xbf" TENACE " s3 5S sa\r\n\n# a note\n" TENACE " S3 S5 SQ\n" TENACE
               " S3 S5 SA Goal=2\n" TENACE " S3 goal=4\n" TENACE "\n" TENACE " S3 luck=1\n");
    assert_int_equal(run("whist explain in"), 1);
    g_auto(GStrv) answers = g_strsplit(out, "\n", -1);
    assert_true(g_str_has_prefix(answers[0], "wrong\tcard-wasted\tSA is higher than"));
    assert_true(g_str_has_prefix(answers[1], "right\tcard-wasted\tWest has already played"));
    assert_string_equal(answers[2], "forced\t-\t");
    assert_has(answers[3], "No card makes that goal: the side can take 3 tricks.");
    assert_string_equal(answers[4], "error");
    assert_has(err, "in:7: error: no card is played");
    assert_has(err, "in:8: error: 'luck=1' is not a setting");
    assert_int_equal(run("whist list causes"), 0);
    assert_has(out, "\ncard-wasted\t-\tA good card is wasted\n");
}

TEST(explain_gives_its_evidence_as_json) {
    assert_int_equal(run("echo '" TENACE " S3 S5 SA' | whist explain --json"), 0);
    json_t *answer = json_loads(out, 0, NULL);
    const char *first[2] = {0};
    const char *swing[3] = {0};
    assert_int_equal(json_unpack(answer, "{s[s] s[s] s[{ss ss ss}]}", "right", &first[0], "wrong",
                                 &first[1], "swing", "card", &swing[0], "right", &swing[1], "wrong",
                                 &swing[2]),
                     0);
    g_autofree char *all = g_strjoin(" ", first[0], first[1], swing[0], swing[1], swing[2], NULL);
    assert_string_equal(all, "SQ SA SK beaten wins");
    assert_int_equal(json_array_size(json_object_get(answer, "wrong")), 10);
    json_decref(answer);
    assert_int_equal(run("echo 'S K85.73.KJ742.Q96 E H9 SK' | whist explain --json"), 0);
    assert_has(out, "{\"verdict\": \"wrong\"");
    assert_has(out, " K85.73.KJ742.Q96 ");
    assert_has(out, "\"wrong\": [\"SK\", ");
}

TEST(solve_takes_the_words_that_may_follow_the_cards) {
    assert_int_equal(
        run("echo 'N:AQ..2. 76..4. 32..A. K5..3. S S S3 goal=2 turn-up=s7' | whist solve"), 0);
    assert_string_equal(out, "0\n");
    assert_int_equal(run("echo 'N:AQ..2. 76..4. 32..A. K5..3. S S turn-up=SK' | whist solve"), 1);
    assert_has(err, "must be a trump of the dealer, East");
}

static Play line_played(const json_t *answer, const char *key, const char *before) {
    g_autoptr(GString) line = g_string_new(json_string_value(json_object_get(answer, "layout")));
    g_string_append(line, before);
    const json_t *cards = json_object_get(answer, key);
    for (size_t i = 0; i < json_array_size(cards); i++) {
        g_string_append_printf(line, " %s", json_string_value(json_array_get(cards, i)));
    }
    return position(line->str);
}

#define BEFORE_THE_FINESSE " D4 D3 D9 D5 C3 C2 CJ CQ CA S4 C4 C6 D7 D6"

TEST(the_evidence_for_a_view_is_its_facts_and_two_lines_in_a_layout_that_fits) {
    assert_int_equal(
        run("echo 'S J86.T2.AQ842.J86 E SK" BEFORE_THE_FINESSE " DQ' | whist explain --json"), 0);
    assert_has(out, "\"known\": [], \"likely\": [{\"fact\": \"W:DK\", \"chance\": 0.9");
    json_t *answer = json_loads(out, 0, NULL);
    const Play right = line_played(answer, "right", " S S" BEFORE_THE_FINESSE);
    const Play wrong = line_played(answer, "wrong", " S S" BEFORE_THE_FINESSE);
    json_decref(answer);
    assert_true(play_over(&right) && play_over(&wrong));
    assert_int_equal(play_owner(&right, card("DK")), WEST);
    assert_true(right.won[play_side(&right, SOUTH)] > wrong.won[play_side(&wrong, SOUTH)]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(solve_prints_a_line_for_each_position),
        shell_test(solve_reports_a_bad_line_and_goes_on),
        shell_test(solve_answers_before_its_input_ends),
        shell_test(solve_reads_puzzles_from_a_file_or_a_pipe),
        shell_test(list_shows_progress_for_a_profile),
        shell_test(a_broken_lesson_is_reported_and_the_others_still_open),
        shell_test(the_home_screen_works_in_plain_mode),
        shell_test(wrong_usage_is_status_two_and_every_command_has_an_example),
        shell_test(advise_answers_each_line_the_same_way_and_goes_on_after_a_bad_one),
        shell_test(a_deal_that_was_played_can_be_reviewed),
        shell_test(starter_files_pass_a_strict_check_and_overwrite_nothing),
        shell_test(check_shows_the_line_at_fault_and_strict_fails_on_a_warning),
        shell_test(positions_go_round_through_pbn_and_xml_and_open_everywhere),
        shell_test(a_recorded_line_is_a_puzzle_that_passes_the_check),
        shell_test(the_users_own_files_join_the_menus),
        shell_test(practice_takes_topics_and_play_a_table),
        shell_test(a_mistake_comes_back_in_practice_and_shows_in_the_stats),
        shell_test(every_drill_runs_to_its_end_and_a_game_can_ask_too),
        shell_test(mined_puzzles_pass_the_check_and_join_the_library),
        shell_test(settings_are_saved_and_used_and_an_option_overrides_them),
        shell_test(an_installed_copy_works_wherever_it_is_moved),
        shell_test(bash_completes_commands_options_and_ids),
        shell_test(the_menus_lead_to_a_drill_a_game_by_the_house_rules_and_a_word),
        shell_test(what_is_shown_after_a_mistake_does_not_depend_on_the_hidden_cards),
        shell_test(an_answer_after_a_hint_is_not_logged_as_right),
        shell_test(the_home_screen_takes_the_start_of_a_name),
        shell_test(the_last_deal_of_a_game_can_be_reviewed_in_plain_mode),
        shell_test(explain_gives_the_verdict_the_cause_and_the_words_for_the_last_card),
        shell_test(explain_gives_its_evidence_as_json),
        shell_test(solve_takes_the_words_that_may_follow_the_cards),
        shell_test(the_evidence_for_a_view_is_its_facts_and_two_lines_in_a_layout_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
