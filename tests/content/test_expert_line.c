#include "content/free_play_paths.h"
#include "support/tutor.h"

static const Exercise *exercise_with(const char *line) {
    g_autofree char *xml = g_strdup_printf(
        "<lesson format='1' id='t' title='T'><play id='p' trump='H' lead='S' learner='S N'><deal "
        "pbn='N:AQ..2. 76..4. 32..A. K5..3.'/><line>%s</line></play></lesson>",
        line);
    return &g_array_index(document_of(xml)->steps, Step, 0).exercise;
}

static bool note_due(const Turn *turn G_GNUC_UNUSED, Due due, void *dues) {
    g_string_append_c(dues, "RQZSE"[due]);
    return true;
}

TEST(a_line_is_followed_until_it_leaves_a_card_open) {
    Turn turn = turn_opening(
        exercise_with("<say>Look</say><expect card='S2'/><auto card='S5'/><expect card='SQ'/>"));
    g_autoptr(GString) dues = g_string_new(NULL);
    assert_int_equal(line_follow(&turn, note_due, dues), DUE_COMPUTERS_CARD);
    assert_string_equal(dues->str, "RESE");
    assert_int_equal(trick_cards(&turn.state.play.trick), cards("S2 S5 SQ"));
}

TEST(a_card_that_stands_in_changes_places_with_the_written_one) {
    Turn turn =
        turn_opening(exercise_with("<expect card='S2'/><auto card='S5'/><expect card='SQ'/>"));
    line_accept(&turn, card("S3"), card("S2"));
    assert_int_equal(line_cards(&turn, cards("S2 SQ")), cards("S3 SQ"));
    assert_int_equal(line_item(&turn)->kind, ITEM_AUTO);
}

TEST(a_card_that_the_line_does_not_list_ends_it) {
    Turn turn = turn_opening(exercise_with("<expect card='S2'/><auto card='S5'/>"));
    line_accept(&turn, card("DA"), NO_CARD);
    assert_null(line_item(&turn));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_line_is_followed_until_it_leaves_a_card_open),
        tutor_test(a_card_that_stands_in_changes_places_with_the_written_one),
        tutor_test(a_card_that_the_line_does_not_list_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
