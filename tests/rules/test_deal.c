#include "rules/deal.h"
#include "support/check.h"

static bool decide(const char *text, Cut *cut) {
    CardList list;
    assert_true(typed_cards(text, &list, NULL));
    return cut_decide(list.cards, cut);
}

TEST(the_ace_is_low_in_the_cut) {
    Cut cut;
    assert_true(decide("SK H2 DA C9", &cut));
    assert_memory_equal(cut.order, ((int[]){2, 1, 3, 0}), sizeof cut.order);
}

TEST(only_ties_that_matter_cut_again) {
    Cut cut;
    assert_true(decide("S2 H5 DK CK", &cut));
    assert_false(decide("S2 H2 D9 CK", &cut));
    assert_false(decide("S2 H9 D9 CK", &cut));
}

TEST(every_player_is_as_likely_to_deal_and_to_partner) {
    Random random = {2};
    int pairs[SEATS][SEATS] = {0};
    for (int i = 0; i < 60000; i++) {
        const Cut cut = cut_for_partners(&random);
        pairs[cut.order[0]][cut.order[1]]++;
    }
    for (int i = 0; i < SEATS * SEATS; i++) {
        if (i / SEATS != i % SEATS) {
            assert_in_range(pairs[i / SEATS][i % SEATS], 4780, 5220);
        }
    }
}

TEST(cards_go_round_from_the_left_and_the_dealer_has_the_turn_up) {
    Random random = {3};
    Card pack[PACK_SIZE];
    assert_int_equal(deal_shuffle(&random, WHOLE_PACK, pack), PACK_SIZE);
    const Deal deal = deal_pack(pack, EAST, HAND_SIZE);
    assert_true(cards_have(deal.hands[SOUTH], pack[0]));
    assert_true(cards_have(deal.hands[WEST], pack[1]));
    assert_int_equal(deal.turn_up, pack[51]);
    assert_true(cards_have(deal.hands[EAST], deal.turn_up));
    assert_int_equal(deal.hands[0] | deal.hands[1] | deal.hands[2] | deal.hands[3], WHOLE_PACK);
}

TEST(a_layout_is_completed_round_its_voids) {
    Random random = {4};
    for (int i = 0; i < 50; i++) {
        PartDeal deal = {.hands = {[SOUTH] = cards("SA")}, .sizes = {2, 2, 2, 0}};
        deal.voids[NORTH] = suit_cards(HEARTS) | suit_cards(CLUBS);
        deal.voids[EAST] = suit_cards(CLUBS);
        assert_true(deal_complete(&deal, cards("S2 S3 H2 H3 C2"), &random));
        assert_int_equal(deal.hands[NORTH], cards("S2 S3"));
        assert_int_equal(deal.hands[SOUTH], cards("SA C2"));
    }
    PartDeal impossible = {.voids = {suit_cards(SPADES)}, .sizes = {1, 1}};
    assert_false(deal_complete(&impossible, cards("S2 S3"), &random));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ace_is_low_in_the_cut),
        cmocka_unit_test(only_ties_that_matter_cut_again),
        cmocka_unit_test(every_player_is_as_likely_to_deal_and_to_partner),
        cmocka_unit_test(cards_go_round_from_the_left_and_the_dealer_has_the_turn_up),
        cmocka_unit_test(a_layout_is_completed_round_its_voids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
