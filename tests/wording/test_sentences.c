#include "support/check.h"
#include "text/render_notation.h"
#include "wording/sentence_tables.h"

static const char *sentence_of(FindingId id) {
    const char *const all[] = {advice_sentences[id], card_sentences[id],   verdict_sentences[id],
                               theme_sentences[id],  memory_sentences[id], game_sentences[id]};
    const char *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        assert_false(found && all[i]);
        found = all[i] ? all[i] : found;
    }
    assert_non_null(found);
    return found;
}

/* A place that names no member aborts. */
TEST(every_finding_has_one_sentence_whose_places_can_be_filled) {
    for (FindingId id = NO_FINDING + 1; id < FINDING_IDS; id++) {
        const char *sentence = sentence_of(id);
        const Card ace = card("SA");
        const Finding finding = {.id = id,
                                 .card = ace,
                                 .other = ace,
                                 .best = ace,
                                 .gain = ace,
                                 .honour = ace,
                                 .cards = cards("SK SQ"),
                                 .principle = "finesse"};
        assert_int_equal(count_in(sentence, "{"), count_in(sentence, "}"));
        assert_int_equal(count_in(sentence, "*") % 2, 0);
        assert_null(strpbrk(told(ONLY(finding)), "{}*%"));
    }
}

static void assert_told(Findings findings, const char *expected) {
    g_autofree char *text = notation_text(NOTATION_LETTERS, told(findings));
    assert_string_equal(text, expected);
}

TEST(places_take_the_form_that_the_sentence_asks_for) {
    assert_told(ONLY(FINDING(ASK_HOW_MANY_OUT, .suit = CLUBS, .trump = CLUBS)),
                "How many trumps do the other players still hold?");
    assert_told(ONLY(FINDING(ASK_HOW_MANY_OUT, .suit = CLUBS, .trump = HEARTS)),
                "How many clubs do the other players still hold?");
    assert_told((Findings){0}, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_finding_has_one_sentence_whose_places_can_be_filled),
        cmocka_unit_test(places_take_the_form_that_the_sentence_asks_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
