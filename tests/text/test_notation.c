#include "support/check.h"
#include "text/render_notation.h"

static void assert_reads(Notation notation, const char *prose, const char *expected) {
    g_autofree char *text = notation_text(notation, prose);
    assert_string_equal(text, expected);
}

TEST(cards_are_written_in_each_notation) {
    assert_reads(NOTATION_LETTERS, "West plays \001HT.", "West plays HT.");
    assert_reads(NOTATION_SYMBOLS, "West plays \001HT.", "West plays ♥10.");
    assert_reads(NOTATION_WORDS, "West plays \001S5.", "West plays the five of spades.");
}

TEST(a_card_in_words_gets_one_article) {
    assert_reads(
        NOTATION_WORDS, "\001SA beats West's \001SK. \002\001C2\003 is the \001C2",
        "The ace of spades beats West's king of spades. The two of clubs is the two of clubs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_written_in_each_notation),
        cmocka_unit_test(a_card_in_words_gets_one_article),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
