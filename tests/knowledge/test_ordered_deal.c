#include <math.h>

#include "formats/clashing_facts.h"
#include "support/check.h"

static Concealment facts_of(const char *text) {
    Concealment facts = {0};
    assert_true(facts_read(text, &facts, NULL));
    return facts;
}

static Dealer *dealer_of(const char *text) {
    const Concealment facts = facts_of(text);
    const DealOrder order = order_of_facts(facts.facts, facts.count);
    return dealer_new(&order);
}

static double choose(int from, int taken) {
    double ways = taken >= 0 && taken <= from;
    for (int i = 0; i < taken; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

TEST(deals_are_counted_exactly) {
    g_autoptr(Dealer) any = dealer_of("");
    g_autoptr(Dealer) one = dealer_of("N:S=13 E:H=13 S:D=13");
    g_autoptr(Dealer) king = dealer_of("E:SK");
    assert_true(fabs(dealer_count(any) / 5.3644737765488792e28 - 1) < 1e-12);
    assert_true(fabs(4 * dealer_count(king) / dealer_count(any) - 1) < 1e-12);
    assert_true(dealer_count(one) == 1);
}

/* For E:SK W:H=0 N:S>=4. West takes 13 of the 38 cards that are neither hearts nor the king, with
 * `west` spades among them. North then takes 13 of the 38 that are left. */
static double ways_with_north_spades(int north) {
    double ways = 0;
    for (int west = 0; west <= 12 && north >= 4; west++) {
        ways += choose(12, west) * choose(26, 13 - west) * choose(12 - west, north) *
                choose(26 + west, 13 - north);
    }
    return ways;
}

TEST(suit_lengths_agree_with_the_exact_odds) {
    enum { DEALS = 10000 };
    g_autoptr(Dealer) dealer = dealer_of("E:SK W:H=0 N:S>=4");
    Random random = {7};
    int seen[HAND_SIZE + 1] = {0};
    int aces = 0;
    double all = 0;
    double mean = 0;
    for (int i = 0; i < DEALS; i++) {
        const Hands dealt = dealer_draw(dealer, &random);
        const CardSet *hands = dealt.hands;
        FOR_EACH_SEAT (seat) {
            assert_int_equal(cards_count(hands[seat]), HAND_SIZE);
        }
        assert_int_equal(hands[NORTH] | hands[EAST] | hands[SOUTH] | hands[WEST], WHOLE_PACK);
        assert_true(cards_have(hands[EAST], card("SK")) && !cards_in(hands[WEST], HEARTS));
        seen[cards_count(cards_in(hands[NORTH], SPADES))]++;
        aces += cards_have(hands[NORTH], card("SA"));
    }
    for (int length = 0; length <= HAND_SIZE; length++) {
        all += ways_with_north_spades(length);
    }
    for (int length = 0; length <= HAND_SIZE; length++) {
        const double expected = DEALS * ways_with_north_spades(length) / all;
        assert_true(fabs(seen[length] - expected) <= 4 * sqrt(expected));
        mean += length * expected;
    }
    /* Any of the twelve other spades is as likely as the next. */
    assert_true(fabs(aces - mean / 12) <= 4 * sqrt(mean / 12));
    assert_true(fabs(all * choose(25, 12) / dealer_count(dealer) - 1) < 1e-9);
}

TEST(facts_that_clash_are_named_with_the_cause) {
    static const char *const cases[][2] = {
        {"W:HA N:S>=7 E:S>=7", "N:S>=7 and E:S>=7 cannot hold together: that takes 14 spades"},
        {"N:SA E:sa", "would be in two hands"},
        {"N:S=0 N:SK", "North would have at least 1 spade, and at most 0"},
        {"N:S>=7 N:H>=7", "North would have at least 14 cards"},
        {"N:S<=3 N:H<=3 N:D<=3 N:C<=3", "North would have at most 12 cards"},
        {"N:S<=3 E:S<=3 S:S<=3 W:S<=3", "room for only 12 of the 13 spades"},
        {"N:S=0 N:H=0 E:S=0 E:H=0 S:CA", "the suits cannot be shared"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Concealment facts = facts_of(cases[i][0]);
        g_autoptr(GError) error = NULL;
        assert_false(facts_can_hold(&facts, &error));
        assert_has(error->message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deals_are_counted_exactly),
        cmocka_unit_test(suit_lengths_agree_with_the_exact_odds),
        cmocka_unit_test(facts_that_clash_are_named_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
