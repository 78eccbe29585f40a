#include "inference/card_meaning.h"
#include "inference/hand_summary.h"
#include "rules/deal.h"
#include "support/check.h"

static const char *meaning(const char *line, const char *played) {
    const View seen = view_line(line);
    g_autoptr(Reading) reading = reading_new(&seen, LAYOUTS_FOR_CHANCES);
    return told(tell_card_meaning(reading, card(played)));
}

TEST(a_card_is_read_by_the_conventions_and_the_cards_seen) {
    assert_has(meaning("S K82.8653.432.543 W C9 S7 S5", "S7"),
               "hands had 4 higher, and you were dealt 2 of them");
    assert_has(meaning("S Q82.8653.432.543 W C9 SK S5", "SK"), "North probably has \001SA");
    assert_has(meaning("S 982.8653.432.543 W C9 SK S5", "SK"),
               "from ace and king or from king and queen");
    assert_has(meaning("S AK2.8653.432.543 E C9 SK S3 H2 S4", "H2"),
               "North has no spades left, for certain");
    assert_has(meaning("S AK2.8653.432.543 E C9 SK S3 S8 S4 SA S5 S6 S7", "S6"),
               "the call for trumps");
}

TEST(cards_that_did_not_touch_are_not_called_equals) {
    const View seen = view_line(
        "S JT985..832.QJ764 N D7 CA C6 C9 C5 C3 C4 D4 CK DK D7 D6 D8 HA H2 H4 D2 ST S3 SQ SK C8");
    g_autoptr(Reading) reading = reading_new(&seen, LAYOUTS_FOR_CHANCES);
    assert_int_equal(clue_in_card(reading, card("SQ"), holding_card(NORTH, card("SA"))).id,
                     NO_FINDING);
    assert_lacks(told(tell_card_meaning(reading, card("HA"))), "sequence");
}

TEST(a_card_that_shows_nothing_is_said_to) {
    assert_has(meaning("S K82.8653.432.543 W C9 S7 S3", "S3"), "nothing can be inferred");
}

TEST(what_is_certain_of_a_hand_is_told_apart_with_its_trick) {
    const View seen = view_line("S AK2.8653.432.543 E C9 SK S3 H2 S4");
    g_autoptr(Reading) reading = reading_new(&seen, LAYOUTS_FOR_CHANCES);
    assert_has(told(tell_hand_summary(reading, NORTH)), "Certain: no spades left (trick 1)");
    assert_has(told(tell_hand_summary(reading, EAST)), "\001C9 (the turn-up)");
}

static int assert_certain_is_true(const Play *play, Card turn_up) {
    const View view = view_of(play, (PublicFacts){.pack = WHOLE_PACK, .turn_up = turn_up});
    const Hands real = {
        {play->hands[NORTH], play->hands[EAST], play->hands[SOUTH], play->hands[WEST]}};
    g_autoptr(Reading) reading = reading_new(&view, 1);
    int count = 0;
    for (int place = 1; place < SEATS; place++) {
        const Inferences found = inferences_about(reading, seat_after(view.seat, place), true);
        for (int i = 0; i < found.count; i++, count++) {
            const HandFact fact = holding_as_fact(&view, found.items[i].holding);
            assert_true(holding_is_true(found.items[i].holding, &real));
            assert_true(fact.kind == NO_FACT || fact_is_true(fact, play->dealt[fact.seat]));
        }
    }
    return count;
}

TEST(nothing_certain_is_false_however_wildly_the_cards_are_played) {
    Random random = {71};
    int facts = 0;
    for (int i = 0; i < 12; i++) {
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        const Deal deal = deal_pack(pack, NORTH, HAND_SIZE);
        for (Play play = deal_play(&deal); !play_over(&play);
             play_card(&play, deal_draw(&random, play_legal(&play)))) {
            facts += play.played % 3 ? 0 : assert_certain_is_true(&play, deal.turn_up);
        }
    }
    assert_true(facts > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_is_read_by_the_conventions_and_the_cards_seen),
        cmocka_unit_test(cards_that_did_not_touch_are_not_called_equals),
        cmocka_unit_test(a_card_that_shows_nothing_is_said_to),
        cmocka_unit_test(what_is_certain_of_a_hand_is_told_apart_with_its_trick),
        cmocka_unit_test(nothing_certain_is_false_however_wildly_the_cards_are_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
