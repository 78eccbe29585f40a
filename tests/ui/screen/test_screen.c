#include <signal.h>
#include <sys/wait.h>

#include "activities/puzzle_series.h"
#include "support/answers.h"
#include "support/shell.h"
#include "support/terminal.h"

static const char lesson[] =
    "<lesson format='1' id='t' title='Café 紙牌'>"
    "<play id='a' lead='S' turn-up='H9'><deal south='K85.73.KJ742.Q96'/><say>Your "
    "<term>lead</term>.</say>"
    "<line><expect card='D4'><hint>Think long.</hint></expect></line></play>"
    "<quiz id='b'><ask>Which?</ask><choice><text>Alpha</text></choice><choice "
    "right='yes'><text>Beta</text></choice></quiz>"
    "<play id='c' trump='H' lead='S' open='yes' goal='3'><deal pbn='N:AQ..2. 76..4. 32..A. "
    "K5..3.'/>"
    "<line><expect card='S3'/><auto card='S5'/></line></play></lesson>";

/* Its first question takes seconds to solve. */
static const char freak[] =
    "<puzzles format='1'><puzzle id='f' trump='N' lead='W' goal='7'><deal "
    "pbn='N:AJ962.KT74..Q853 "
    "Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962'/></puzzle></puzzles>";

static const char *new_home(void) {
    const char *home = scratch_folder();
    write_file(home, "whist/lessons/t.xml", lesson);
    return home;
}

static Terminal *start_lesson(const char *home, const char *settings) {
    Terminal *terminal = terminal_start(home, settings, "learn t");
    terminal_expect(terminal, "South to lead.");
    return terminal;
}

static void press(Terminal *terminal, const char *keys, const char *result) {
    terminal_type(terminal, keys);
    terminal_expect(terminal, result);
}

static void quit(Terminal *terminal) {
    terminal_type(terminal, "q");
    assert_int_equal(terminal_finish(terminal), 0);
    assert_true(terminal_is_restored(terminal));
}

TEST(the_home_screen_leads_everywhere_and_back) {
    g_autoptr(Terminal) terminal = terminal_start(scratch_folder(), "", "");
    terminal_expect(terminal, "▸ Start");
    press(terminal, KEYS_DOWN "\r", "The rules");
    press(terminal, "?", "Take back your last card");
    press(terminal, " q", "▸ Learn");
    terminal_click(terminal, "Puzzles");
    terminal_expect(terminal, "The classics");
    press(terminal, "q8y", "no card above a nine");
    press(terminal, "q1", "1 of ");
    press(terminal, "q", "▸ Continue");
    quit(terminal);
}

TEST(arrows_choose_a_card_and_the_cursor_follows) {
    g_autoptr(Terminal) terminal = start_lesson(new_home(), "");
    press(terminal, KEYS_DOWN KEYS_DOWN KEYS_DOWN "\r", "Mistake.");
    press(terminal, KEYS_RIGHT KEYS_RIGHT KEYS_RIGHT KEYS_RIGHT "h", "Hint: Think long.");
    assert_true(g_str_has_prefix(terminal_at_cursor(terminal), "4 "));
    press(terminal, "\r", "Solved.");
    quit(terminal);
}

TEST(the_mouse_plays_cards_and_answers_and_opens_terms) {
    g_autoptr(Terminal) terminal = start_lesson(new_home(), "");
    terminal_click(terminal, "lead.");
    terminal_expect(terminal, "Lead: The first card");
    terminal_click(terminal, "4 │2");
    terminal_click(terminal, "Enter go on");
    terminal_click(terminal, "Beta");
    terminal_expect(terminal, "✓ 2. Beta");
}

TEST(a_finished_trick_stays_until_it_has_been_seen) {
    g_autoptr(Terminal) terminal = start_lesson(new_home(), "");
    press(terminal, "n\rn\r/3 of spades\r", "North to play.");
    press(terminal, "/d2\r", "Not allowed. North must");
    press(terminal, "sa\rv", "North wins the trick with ♠A.");
    assert_has(terminal_expect(terminal, "Enter go on"), "What if");
    press(terminal, "\r", "South wins the trick with ♦A.");
    press(terminal, "\r", "Here is the difference");
    press(terminal, "\r", "Back to your turn.");
}

TEST(the_screen_survives_being_made_tiny) {
    g_autoptr(Terminal) terminal = start_lesson(new_home(), "");
    terminal_resize(terminal, 10, 3);
    terminal_expect(terminal, "Enlarge");
    terminal_resize(terminal, 160, 50);
    terminal_expect(terminal, "╭─────╮");
    terminal_resize(terminal, 80, 24);
    press(terminal, "/d4\r", "Solved.");
    quit(terminal);
}

TEST(a_plain_terminal_gets_ascii_and_no_colour) {
    const char *const settings[] = {"LC_ALL=C NO_COLOR=1", "LC_ALL=C TERM=vt100"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(Terminal) terminal = start_lesson(new_home(), settings[i]);
        terminal_expect(terminal, "East turned H9");
        press(terminal, "/d4\r", "Solved.");
        quit(terminal);
        assert_true(g_str_is_ascii(terminal->raw->str));
        assert_false(g_regex_match_simple("\\[(38;5|3[0-7]m)", terminal->raw->str, 0, 0));
    }
}

TEST(a_terminal_that_cannot_draw_gets_plain_mode) {
    const char *const settings[] = {"TERM=dumb", "TERM=no-such-terminal"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(Terminal) terminal = terminal_start(new_home(), settings[i], "learn t");
        terminal_expect(terminal, "South to play> ");
        terminal_type(terminal, "\004");
        assert_int_equal(terminal_finish(terminal), 0);
    }
}

TEST(however_it_is_stopped_the_terminal_is_restored_and_progress_is_kept) {
    enum { CONTROL_C = -1, CONTROL_D = -2, LINE_DROPPED = -3, DROPPED_UNSIGNALLED = -4 };
    const int endings[] = {CONTROL_C,    CONTROL_D,          SIGHUP, SIGTERM, SIGKILL,
                           LINE_DROPPED, DROPPED_UNSIGNALLED};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        const int ending = endings[i];
        const char *home = new_home();
        g_autoptr(Terminal) terminal =
            start_lesson(home, ending == DROPPED_UNSIGNALLED ? "setsid -w" : "");
        press(terminal, "/d4\r", "Solved.");
        if (ending > 0) {
            kill(terminal->child, ending);
        } else if (ending >= CONTROL_D) {
            terminal_type(terminal, ending == CONTROL_C ? "\003" : "\004");
        } else {
            terminal_hang_up(terminal);
        }
        const int status = terminal_finish(terminal);
        assert_true(ending <= 0 || WTERMSIG(status) == ending);
        assert_true(ending == SIGKILL || ending <= LINE_DROPPED || terminal_is_restored(terminal));
        g_autoptr(Terminal) again = terminal_start(home, "", "learn t");
        terminal_expect(again, "Which?");
    }
}

TEST(a_long_search_can_be_stopped_from_the_keyboard) {
    const char *home = scratch_folder();
    write_file(home, "whist/puzzles/f.xml", freak);
    g_autoptr(Terminal) terminal = terminal_start(home, "", "puzzle f");
    terminal_expect(terminal, "Thinking");
    quit(terminal);
}

static void type_through(const char *command, const char *id, Activity *activity, const Step *steps,
                         const char *ending) {
    test_tutor()->random->state = 1;
    g_autoptr(GPtrArray) answers = right_answers(activity, steps, NULL);
    g_autofree char *arguments = g_strdup_printf("%s %s --seed 1", command, id);
    g_autoptr(Terminal) terminal = terminal_start(scratch_folder(), "", arguments);
    terminal_expect(terminal, "? help");
    for (guint i = 0; i < answers->len; i++) {
        const char *answer = answers->pdata[i];
        g_autofree char *keys = *answer ? g_strdup_printf("/%s\r", answer) : g_strdup("n");
        terminal_type(terminal, keys);
    }
    terminal_type(terminal, "/\033");
    terminal_expect(terminal, ending);
}

TEST(a_lesson_of_each_kind_and_a_puzzle_can_be_played_to_the_end) {
    const char *const lessons[] = {"pack", "scoring",    "whole-deal",   "voids",
                                   "echo", "two-handed", "phileas-fogg", "habit-trumps"};
    for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++) {
        const Library *library = test_tutor()->library;
        g_autoptr(Document) lesson = document_load(
            library->schema, library_lesson(library, lessons[i])->heading->path, library->faults);
        reset_tutor(NULL);
        type_through("learn", lesson->id, activity_of(lesson),
                     &g_array_index(lesson->steps, Step, 0), "Lesson complete.");
    }
    type_through("puzzle", "whitfeld-six",
                 puzzles_listed(test_tutor(),
                                puzzle_index_find(test_tutor()->library->index, "whitfeld-six"), 1,
                                0),
                 NULL, "x explore");
}

TEST(a_game_is_played_and_reviewed_on_the_screen) {
    g_autoptr(Terminal) terminal = terminal_start(scratch_folder(), "", "play --two --seed 1");
    terminal_expect(terminal, "Stock: 26");
    press(terminal, "m", "Still out");
    press(terminal, "nnnnnnnnnnnnnnnnnnnnnnnnnn/\033", "e review");
    press(terminal, "e", "Tricks to expect");
    press(terminal, "r", "Try again");
}

static void save_watched(const char *home, const char *before, const char *hand) {
    g_autofree char *xml =
        g_strdup_printf("<lesson format='1' id='w' title='W'>%s<say>First page</say>\n"
                        "<play id='p' trump='H' lead='S' open='yes' goal='3'><deal pbn='N:AQ..2. "
                        "76..4. %s K5..3.'/></play></lesson>",
                        before, hand);
    write_file(home, "w.xml", xml);
}

TEST(a_long_verdict_hides_neither_the_first_choices_nor_the_selected_one) {
    g_autoptr(Terminal) terminal =
        terminal_start(scratch_folder(), "", "play --game solo --seed 3");
    terminal_expect(terminal, "8. Abundance declared");
    press(terminal, "6", "PgDn: more");
    assert_has(terminal_expect(terminal, "Mistake."), "1. Pass");
    press(terminal, "2", "North calls solo.");
    assert_lacks(terminal_expect(terminal, "PgDn: more"), "Abundance declared");
    press(terminal, KEYS_UP KEYS_UP, "▸ 6. Abundance declared");
    quit(terminal);
}

TEST(a_watched_file_reloads_on_its_step_and_keeps_no_progress) {
    const char *const modes[] = {"", "--plain"};
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        const char *home = scratch_folder();
        save_watched(home, "", "32..A.");
        g_autofree char *arguments = g_strdup_printf("learn '%s/w.xml' --watch %s", home, modes[i]);
        g_autoptr(Terminal) terminal = terminal_start(home, "", arguments);
        terminal_expect(terminal, "First page");
        press(terminal, i ? "\rvalues\r" : "\r=", "♦A=3");
        save_watched(home, "<oops", "32..A.");
        terminal_expect(terminal, "w.xml:1: error:");
        save_watched(home, "", "A2..A.");
        terminal_expect(terminal, "w.xml:2: error: SA is dealt");
        save_watched(home, "<say id='new'>Added</say>", "42..A.");
        terminal_expect(terminal, "3 of 3");
        g_autofree char *store = g_build_filename(home, "whist", "progress.db", NULL);
        assert_false(g_file_test(store, G_FILE_TEST_EXISTS));
    }
}

TEST(text_is_folded_by_its_width_on_the_screen) {
    const char *home = scratch_folder();
    g_autoptr(GString) xml = g_string_new("<lesson format='1' id='t' title='T'><say>");
    for (int i = 0; i < 32; i++) {
        g_string_append(xml, "牌");
    }
    write_file(home, "whist/lessons/t.xml", g_string_append(xml, "終</say></lesson>")->str);
    g_autoptr(Terminal) terminal = terminal_start(home, "", "learn t");
    terminal_expect(terminal, "\n        終");
}

TEST(a_timed_drill_turns_its_own_tricks_and_takes_a_typed_answer) {
    g_autoptr(Terminal) terminal =
        terminal_start(scratch_folder(), "", "drill leads --level 1 --timed --seed 1");
    terminal_expect(terminal, "level 1");
    press(terminal, "\r", "Type a number>");
    press(terminal, "13\r", "Replay");
    press(terminal, "\r", "Type a number>");
    press(terminal, "show\r", "Eleven less");
}

TEST(a_setting_takes_effect_at_once) {
    g_autoptr(Terminal) terminal = terminal_start(scratch_folder(), "", "");
    press(terminal, "9", "Four-colour pack");
    assert_lacks(terminal->raw->str, "38;5;26m");
    assert_lacks(terminal->raw->str, "1000l");
    press(terminal, KEYS_DOWN "\r" KEYS_DOWN KEYS_DOWN "\rq", "one trick at a time");
    assert_has(terminal->raw->str, "38;5;26m");
    assert_has(terminal->raw->str, "1000l");
}

static int count_logged(const char *home, const char *outcome) {
    folder = home;
    assert_int_equal(run("whist stats --csv"), 0);
    return count_in(out, outcome);
}

TEST(a_spare_enter_plays_no_card_and_gives_no_answer) {
    const char *home = new_home();
    g_autoptr(Terminal) terminal = start_lesson(home, "");
    press(terminal, "\r", "Choose a card first");
    press(terminal, KEYS_RIGHT "\r\r\r/d4\r\r\r\r", "Choose an answer first");
    press(terminal, KEYS_DOWN KEYS_DOWN "\r", "✓ 2. Beta");
    assert_int_equal(count_logged(home, ",mistake,"), 1);
}

TEST(pasted_text_is_not_taken_for_keys) {
    const char *home = new_home();
    g_autoptr(Terminal) terminal = start_lesson(home, "");
    g_autoptr(GString) prose = g_string_new(NULL);
    while (prose->len < 1500) {
        g_string_append(prose, "Never shun the quiet hand, nor the spade.\rsk\r");
    }
    press(terminal, prose->str, "The pasted text was not used.");
    press(terminal, "l", "No trick has been");
    press(terminal, "\033[200~sk\rnq\033[201~", "The pasted text was not used.");
    press(terminal, "\033[200~4 of diamonds\r\033[201~", "> 4 of diamonds");
    press(terminal, "\r", "Solved.");
    quit(terminal);
    assert_has(g_strrstr(terminal->raw->str, "\033[?2004h"), "\033[?2004l");
    assert_int_equal(count_logged(home, ",lesson,"), 2);
}

TEST(q_stops_a_search_though_other_keys_are_waiting) {
    const char *home = scratch_folder();
    write_file(home, "whist/puzzles/f.xml", freak);
    g_autoptr(Terminal) terminal = terminal_start(home, "", "puzzle f");
    terminal_expect(terminal, "Thinking");
    terminal_type(terminal, "n" KEYS_DOWN);
    quit(terminal);
    assert_int_equal(count_logged(home, ",skipped,"), 0);
}

TEST(typing_a_name_selects_it_in_a_menu) {
    g_autoptr(Terminal) terminal = terminal_start(scratch_folder(), "", "");
    terminal_expect(terminal, "▸ Start");
    press(terminal, "progress", "▸ Progress");
    press(terminal, "/Puz\r", "The classics");
}

TEST(red_cards_are_red_on_a_terminal_of_direct_colours) {
    g_autoptr(Terminal) terminal = start_lesson(new_home(), "TERM=xterm-direct");
    assert_has(terminal->raw->str, "38:2::215:0:0m");
    assert_has(terminal->raw->str, "48:2::238:238:238m");
}

TEST(a_watched_file_that_cannot_be_decoded_prints_nothing_over_the_screen) {
    const char *home = scratch_folder();
    const char *path =
        write_file(home, "w.xml",
                   "<?xml version='1.0' encoding='EUC-JP'?><lesson format='1' id='w' "
                   "title='W'><say>\xff\xff</say></lesson>");
    g_autofree char *arguments = g_strdup_printf("learn '%s' --watch", path);
    g_autoptr(Terminal) terminal = terminal_start(home, "", arguments);
    terminal_expect(terminal, "Mend the file");
    assert_lacks(terminal->raw->str, "0xFF");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_home_screen_leads_everywhere_and_back),
        cmocka_unit_test(arrows_choose_a_card_and_the_cursor_follows),
        cmocka_unit_test(the_mouse_plays_cards_and_answers_and_opens_terms),
        cmocka_unit_test(a_finished_trick_stays_until_it_has_been_seen),
        cmocka_unit_test(the_screen_survives_being_made_tiny),
        cmocka_unit_test(a_plain_terminal_gets_ascii_and_no_colour),
        cmocka_unit_test(a_terminal_that_cannot_draw_gets_plain_mode),
        cmocka_unit_test(however_it_is_stopped_the_terminal_is_restored_and_progress_is_kept),
        cmocka_unit_test(a_long_search_can_be_stopped_from_the_keyboard),
        cmocka_unit_test(a_lesson_of_each_kind_and_a_puzzle_can_be_played_to_the_end),
        cmocka_unit_test(a_game_is_played_and_reviewed_on_the_screen),
        cmocka_unit_test(a_watched_file_reloads_on_its_step_and_keeps_no_progress),
        cmocka_unit_test(a_long_verdict_hides_neither_the_first_choices_nor_the_selected_one),
        cmocka_unit_test(text_is_folded_by_its_width_on_the_screen),
        cmocka_unit_test(a_timed_drill_turns_its_own_tricks_and_takes_a_typed_answer),
        cmocka_unit_test(a_setting_takes_effect_at_once),
        cmocka_unit_test(a_spare_enter_plays_no_card_and_gives_no_answer),
        cmocka_unit_test(pasted_text_is_not_taken_for_keys),
        cmocka_unit_test(q_stops_a_search_though_other_keys_are_waiting),
        cmocka_unit_test(typing_a_name_selects_it_in_a_menu),
        cmocka_unit_test(red_cards_are_red_on_a_terminal_of_direct_colours),
        cmocka_unit_test(a_watched_file_that_cannot_be_decoded_prints_nothing_over_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
