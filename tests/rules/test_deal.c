#include "rules/deal.h"
#include "support/check.h"

static int ace_low(Card cut) {
    return card_rank(cut) == ACE ? 1 : (int)card_rank(cut);
}

TEST(the_cut_goes_by_rank_with_the_ace_low_and_only_ties_that_matter_cut_again) {
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        const Cut cut = cut_for_partners(&random);
        int values[SEATS];
        for (int place = 0; place < SEATS; place++) {
            values[place] = ace_low(cut.cards[cut.order[place]]);
            assert_true(place == 0 || values[place - 1] <= values[place]);
        }
        assert_int_equal(cut.cut_again, values[0] == values[1] || values[1] == values[2]);
    }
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
        cmocka_unit_test(the_cut_goes_by_rank_with_the_ace_low_and_only_ties_that_matter_cut_again),
        cmocka_unit_test(every_player_is_as_likely_to_deal_and_to_partner),
        cmocka_unit_test(cards_go_round_from_the_left_and_the_dealer_has_the_turn_up),
        cmocka_unit_test(a_layout_is_completed_round_its_voids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
