/* What the full screen marks, keeps in view and does by itself. */
#include "support/terminal.h"

#define LESSON(steps)                                                                              \
    "<lesson format='1' id='t' title='T' recap='Mind the king.'>" steps "</lesson>"
#define FINESSE "trump='H' lead='S' goal='3'><deal pbn='N:AQ..2. 76..4. 32..A. K5..3.'/>"

static Terminal *start(const char *file, const char *xml, const char *arguments) {
    const char *home = scratch_folder();
    write_file(home, file, xml);
    return terminal_start(home, "", arguments);
}

static Terminal *start_lesson(const char *xml) {
    Terminal *terminal = start("whist/lessons/t.xml", xml, "learn t");
    terminal_expect(terminal, "South to ");
    return terminal;
}

static const char *press(Terminal *terminal, const char *keys, const char *result) {
    terminal_type(terminal, keys);
    return terminal_expect(terminal, result);
}

TEST(the_lead_the_winner_the_trumps_and_the_turn_up_are_marked) {
    g_autoptr(Terminal) terminal =
        start_lesson(LESSON("<play id='a' lead='W' turn-up='H9' played='S4 SQ S6'><deal "
                            "south='K85.97.KJ742.Q96'/><line><expect card='S5'/></line></play>"));
    const char *screen = terminal_expect(terminal, "Turn-up");
    assert_int_equal(count_in(screen, "╭led╮"), 1);
    assert_int_equal(count_in(screen, "╰top╯"), 1);
    assert_has(screen, "╰trumps╯");
    assert_lacks(press(terminal, "/s5\r", "╰won╯"), "Turn-up");
}

TEST(open_hands_are_cards_where_there_is_room) {
    g_autoptr(Terminal) terminal =
        start_lesson(LESSON("<play id='a' open='yes' " FINESSE "</play>"));
    assert_has(terminal_expect(terminal, "♠ A Q"), "*♥ -");
    terminal_resize(terminal, 120, 36);
    assert_lacks(terminal_expect(terminal, "│A  │Q    │"), "♠ A Q");
}

TEST(a_forced_card_plays_itself_and_undo_goes_back_past_it) {
    g_autoptr(Terminal) terminal =
        start_lesson(LESSON("<play id='a' open='yes' " FINESSE "</play>"));
    press(terminal, "/da\r", "South wins the trick");
    press(terminal, "u", "We 0 They 0");
    assert_has(terminal_expect(terminal, "South to lead."), "♦ A");
}

TEST(the_task_stays_in_view_while_replies_scroll) {
    g_autoptr(Terminal) terminal = start_lesson(
        LESSON("<play id='a' lead='S' turn-up='H9'><deal south='K85.73.KJ742.Q96'/><say>Find the "
               "lead.</say><line><expect card='D4'><mistake card='C6'>Not clubs.</mistake></expect>"
               "</line></play>"));
    const char *screen =
        press(terminal, "/sk\r/s8\r/s5\r/h7\r/h3\r/cq\r/c9\r/dk\r/c6\r", "Not clubs.");
    assert_has(screen, "Find the lead.");
    assert_has(screen, "┄┄┄");
}

TEST(a_lesson_ends_with_a_recap_whose_next_step_enter_takes) {
    g_autoptr(Terminal) terminal = start_lesson(
        LESSON("<play id='a' lead='S' turn-up='H9'><deal south='K85.73.KJ742.Q96'/><line><expect "
               "card='D4'/></line></play>"));
    assert_lacks(press(terminal, "/d4\r", "Enter recap"), "Mind the king.");
    assert_has(press(terminal, "\r", "Enter next lesson"), "★ ★ ★");
    terminal_expect(terminal, "Remember: Mind the king.");
    press(terminal, "\r", "Whist · The pack and its ranks");
}

TEST(help_that_would_cost_rating_is_given_only_when_asked_for_twice) {
    g_autoptr(Terminal) terminal =
        start("whist/puzzles/p.xml",
              "<puzzles format='1'><puzzle id='p' rating='900' " FINESSE "</puzzle></puzzles>",
              "puzzle p");
    terminal_expect(terminal, "South to lead.");
    assert_lacks(press(terminal, "h", "Ask again"), "Hint:");
    press(terminal, "h", "Hint:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lead_the_winner_the_trumps_and_the_turn_up_are_marked),
        cmocka_unit_test(open_hands_are_cards_where_there_is_room),
        cmocka_unit_test(a_forced_card_plays_itself_and_undo_goes_back_past_it),
        cmocka_unit_test(the_task_stays_in_view_while_replies_scroll),
        cmocka_unit_test(a_lesson_ends_with_a_recap_whose_next_step_enter_takes),
        cmocka_unit_test(help_that_would_cost_rating_is_given_only_when_asked_for_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
