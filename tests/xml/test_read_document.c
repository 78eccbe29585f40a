#include "support/tutor.h"

#define LESSON(steps) "<lesson format='1' id='t' title='T'>\n" steps "\n</lesson>"
#define PLAY(attributes, body) LESSON("<play id='p' " attributes ">\n" body "</play>")
#define ENDING "<deal north='AQ..2.' east='76..4.' south='32..A.' west='K5..3.'/>\n"
#define OPEN "trump='H' lead='S' open='yes'"

static const Step *first_step(const char *xml) {
    return &g_array_index(document_of(xml)->steps, Step, 0);
}

TEST(a_broken_file_gets_file_line_and_cause) {
    const char *const cases[][3] = {
        {"", "1", "empty"},
        {LESSON("<say>Open"), "3", "is still open"},
        {LESSON("<say>A & B</say>"), "2", "&amp;"},
        {"\n\n<?xml version='1.0'?>\n" LESSON("<say id=“x”/>"), "5", "straight quotes"},
        {LESSON("<say>caf\xe9 noir</say>"), "2", "UTF-8"},
        {"<!DOCTYPE lesson [<!ENTITY a 'b'>]>" LESSON("<say>&a;</say>"), "1", "DOCTYPE"},
        {LESSON("<sing/>"), "2", "sing"},
        {PLAY("trump='H'", ENDING), "2", "lead"},
        {PLAY("lead='S'", ENDING), "2", "no trump suit"},
        {PLAY(OPEN, "<say>A</say>"), "2", "needs one <deal>"},
        {PLAY(OPEN, "<deal pbn='N:A... A... 2... 3...'/>"), "3", "SA is dealt twice"},
        {PLAY(OPEN, "<deal pbn='N:AK... Q... 2... 3...'/>"), "3", "uneven"},
        {PLAY(OPEN, "<deal south='AK...'/>"), "3", "missing"},
        {PLAY(OPEN " goal='4'", ENDING), "2", "only 3 tricks"},
        {PLAY(OPEN " goal='x'", ENDING), "2", "whole number"},
        {PLAY(OPEN " played='S3 D3'", ENDING), "2", "must follow suit"},
        {PLAY(OPEN " score='5-0'", ENDING), "2", "below 5"},
        {PLAY(OPEN " to='6'", ENDING), "2", "5, 7, 9 or 10"},
        {PLAY(OPEN " turn-up='S7'", ENDING), "2", "makes spades trumps"},
        {PLAY("lead='S' turn-up='SK'", ENDING), "2", "dealer, East"},
        {PLAY(OPEN, ENDING "<line><expect card='S3'/>\n<auto card='D3'/></line>"), "5",
         "West must follow suit"},
        {PLAY(OPEN, ENDING "<line><expect card='SK'/></line>"), "4", "South does not hold SK"},
        {PLAY(OPEN, ENDING "<line><auto card='S3'/></line>"), "4", "use <expect>"},
        {PLAY(OPEN, ENDING "<line><free tricks='1'/>\n<expect card='CA'/></line>"), "5",
         "does not hold it"},
        {PLAY(OPEN, ENDING "<line><expect card='S1'/></line>"), "4", "'S1' is not a card"},
        {LESSON("<say id='a'>A</say>\n<say id='a'>B</say>"), "3", "repeated"},
        {LESSON("<quiz id='q'><ask>?</ask><choice><text>A</text></choice></quiz>"), "2",
         "no right answer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *place = g_strdup_printf("t.xml:%s: error: ", cases[i][1]);
        const char *faults = faults_of(cases[i][0]);
        assert_has(faults, place);
        assert_has(faults, cases[i][2]);
    }
}

TEST(a_file_past_the_size_limit_is_refused) {
    g_autofree char *huge = g_strnfill(MOST_XML_BYTES + 1, '<');
    assert_has(faults_of(huge), "too large");
}

TEST(text_is_folded_into_paragraphs_and_loses_control_characters) {
    const Step *step = first_step(
        "\uFEFF" LESSON("<say>\r\n  One\r\n  two&#x9b;2J\r\n \r\n Three <card>10d</card>.</say>"));
    assert_string_equal(step->text, "One two2J\nThree \001DT.");
}

TEST(attributes_are_read_as_people_write_them) {
    const Exercise *exercise =
        &first_step(
             PLAY("trump='Hearts' lead=' south ' open='YES' played='3s, ♠5' goal=' 3'", ENDING))
             ->exercise;
    assert_int_equal(exercise->opening.play.trump, HEARTS);
    assert_int_equal(play_turn(&exercise->opening.play), NORTH);
    assert_int_equal(exercise->learner, 1 << NORTH | 1 << SOUTH);
    assert_int_equal(exercise->goal.tricks, 3);
}

TEST(hands_left_out_fit_the_script_and_are_the_same_each_time) {
    const char *xml =
        PLAY("lead='S' turn-up='H9'", "<deal south='A85.73.KJ742.Q96'/><line><expect card='SA'/>"
                                      "<auto card='H2 S2 C2 CA'/></line>");
    const Play first = first_step(xml)->exercise.dealt.play;
    assert_int_equal(play_owner(&first, card("H9")), EAST);
    assert_int_equal(play_owner(&first, card("CA")), WEST);
    assert_int_equal(cards_count(cards_in(first.hands[NORTH], SPADES)), 10);
    assert_int_equal(play_live_cards(&first), WHOLE_PACK);
    assert_memory_equal(first.hands, first_step(xml)->exercise.dealt.play.hands,
                        sizeof first.hands);
    assert_has(
        faults_of(PLAY("lead='S' trump='H'", "<deal south='A85.73.KJ742.Q96'/><line>"
                                             "<expect card='SA'/><auto card='H2 H4 C2'/></line>")),
        "no deal fits");
}

TEST(a_file_means_the_same_in_each_encoding) {
    const char *const encodings[] = {"UTF-16", "ISO-8859-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *xml = g_strdup_printf(
            "<?xml version='1.0' encoding='%s'?>" LESSON("<say>Café</say>"), encodings[i]);
        gsize length = 0;
        g_autofree char *bytes = g_convert(xml, -1, encodings[i], "UTF-8", NULL, &length, NULL);
        g_autoptr(GPtrArray) faults = faults_new();
        g_autoptr(Document) document =
            document_parse(test_tutor()->library->schema, "t.xml", bytes, length, faults);
        assert_int_equal(faults->len, 0);
        assert_string_equal(g_array_index(document->steps, Step, 0).text, "Café");
    }
}

TEST(nothing_is_included_and_deep_nesting_is_refused) {
    assert_has(faults_of(LESSON(
                   "<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='other.xml'/>")),
               "cannot stand in <lesson>");
    g_autoptr(GString) deep = g_string_new("<lesson format='1' id='t' title='T'><say>");
    for (int i = 0; i < 1000; i++) {
        g_string_append(deep, "<em>");
    }
    assert_has(faults_of(deep->str), "t.xml:1: error: elements are nested more than 256 deep");
    g_autoptr(GString) wide = g_string_new("<lesson");
    for (int i = 0; i < 1000; i++) {
        g_string_append_printf(wide, " a%d='>'", i);
    }
    assert_has(faults_of(wide->str), "more than 500 attributes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_broken_file_gets_file_line_and_cause),
        tutor_test(a_file_past_the_size_limit_is_refused),
        tutor_test(text_is_folded_into_paragraphs_and_loses_control_characters),
        tutor_test(attributes_are_read_as_people_write_them),
        tutor_test(hands_left_out_fit_the_script_and_are_the_same_each_time),
        tutor_test(a_file_means_the_same_in_each_encoding),
        tutor_test(nothing_is_included_and_deep_nesting_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
