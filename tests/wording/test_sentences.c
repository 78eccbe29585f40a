#include "support/check.h"
#include "text/render_notation.h"
#include "wording/sentence_tables.h"
#include "wording/topic_titles.h"

static const char *sentence_of(FindingId id) {
    const char *found = NULL;
    for (size_t i = 0; sentence_tables[i]; i++) {
        assert_false(found && sentence_tables[i][id]);
        found = found ? found : sentence_tables[i][id];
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
                                 .key = ace,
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

TEST(every_cause_has_a_listed_id_and_words_whose_places_can_be_filled) {
    const FindingId uses[] = {CAUSE_FLAW, CAUSE_POINT, CAUSE_DANGER, CAUSE_RESOURCE};
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    const Card ace = card("SA");
    for (Cause cause = NO_CAUSE + 1; cause < CAUSES; cause++) {
        const Topic *topic = topic_find(causes, cause_id(cause));
        assert_non_null(topic);
        g_hash_table_add(used, (gpointer)topic);
        assert_true(words_for_cause(cause)->flaw || words_for_cause(cause)->point);
        for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
            const Finding facts =
                FINDING(uses[i], .cause = cause, .parts = 1, .card = ace, .other = ace, .best = ace,
                        .gain = ace, .honour = ace, .key = ace);
            assert_null(
                strpbrk(told(findings_of(facts, FINDING(GAIN_MAKES, .gain = ace))), "{}[]"));
        }
    }
    assert_int_equal(g_hash_table_size(used), causes.count);
}

TEST(a_supposed_finding_is_told_as_what_would_happen) {
    Finding clause = FINDING(GAIN_CASHES, .seat = WEST, .cards = cards("DK"));
    assert_told(ONLY(clause), "West cashes DK");
    clause.supposed = true;
    assert_told(ONLY(clause), "West would cash DK");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_finding_has_one_sentence_whose_places_can_be_filled),
        cmocka_unit_test(places_take_the_form_that_the_sentence_asks_for),
        cmocka_unit_test(every_cause_has_a_listed_id_and_words_whose_places_can_be_filled),
        cmocka_unit_test(a_supposed_finding_is_told_as_what_would_happen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
