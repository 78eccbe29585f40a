#include "games/all_games.h"
#include "games/solo_calls.h"
#include "rules/deal.h"
#include "support/check.h"

enum { PASS = CALL_PASS, PROP = CALL_PROPOSE, COP = CALL_ACCEPT, SOLO = CALL_SOLO, END = 99 };

/* North deals, so East is the eldest. */
static GameState after_calls(const int *calls) {
    Card pack[PACK_SIZE];
    deal_shuffle(&(Random){5}, WHOLE_PACK, pack);
    GameState now =
        game_deal(series_rules(&solo_whist, 1, NULL), pack, NORTH, (int[]){0, 0}, &(ScoreSheet){0});
    for (; *calls != END; calls++) {
        assert_true(calls_have(solo_whist.calling->legal(&now), (Call)*calls));
        solo_whist.calling->make(&now, (Call)*calls);
    }
    return now;
}

#define AFTER(...) after_calls((const int[]){__VA_ARGS__, END})

static void assert_turn(GameState now, Seat seat, CallSet legal) {
    assert_int_equal(solo_whist.calling->turn(&now), seat);
    assert_int_equal(solo_whist.calling->legal(&now), legal);
}

static CallSet pass_or_from(int least) {
    return 1U << PASS | ((1U << SOLO_BIDS) - (1U << least));
}

static void assert_contract(GameState now, Seats callers, int tricks, Seat leader) {
    assert_false(game_is_calling(&now));
    assert_int_equal(now.known.contract.callers, callers);
    assert_int_equal(now.known.contract.tricks, tricks);
    assert_int_equal(play_turn(&now.play), leader);
    assert_int_equal(seating_side_of(now.play.seating, seats_first(callers)), callers);
}

TEST(the_eldest_calls_first_and_calls_ascend) {
    assert_turn(after_calls((const int[]){END}), EAST, pass_or_from(PROP) & ~(1U << COP));
    assert_turn(AFTER(PROP), SOUTH, pass_or_from(COP));
    assert_turn(AFTER(PROP, COP), WEST, pass_or_from(SOLO));
    static const int ascending[] = {SOLO,
                                    CALL_MISERE,
                                    CALL_ABUNDANCE,
                                    CALL_ABUNDANCE_IN_TRUMPS,
                                    CALL_MISERE_OUVERTE,
                                    CALL_ABUNDANCE_DECLARED};
    for (size_t i = 0; i < G_N_ELEMENTS(ascending); i++) {
        CallSet higher = 1U << PASS;
        for (size_t j = i + 1; j < G_N_ELEMENTS(ascending); j++) {
            higher |= 1U << ascending[j];
        }
        assert_turn(AFTER(ascending[i]), SOUTH, higher);
    }
}

TEST(a_pass_is_final_but_the_eldest_may_still_accept) {
    assert_contract(AFTER(PASS, SOLO, PASS, PASS), 1U << SOUTH, 5, EAST);
    assert_turn(AFTER(PASS, PASS, PROP, PASS), EAST, 1U << PASS | 1U << COP);
    assert_contract(AFTER(PASS, PASS, PROP, PASS, COP), 1U << EAST | 1U << WEST, 8, EAST);
    /* South has passed too, and gets no second chance. */
    assert_int_equal(solo_whist.calling->turn((GameState[]){AFTER(PASS, PASS, PROP, PASS, PASS)}),
                     WEST);
    /* Having passed, the eldest cannot come back against an accepted proposal. */
    assert_contract(AFTER(PASS, PROP, COP, PASS), 1U << SOUTH | 1U << WEST, 8, EAST);
}

TEST(a_proposer_whom_nobody_accepts_may_raise_or_throw_the_deal_in) {
    assert_turn(AFTER(PROP, PASS, PASS, PASS), EAST, pass_or_from(SOLO));
    assert_contract(AFTER(PROP, PASS, PASS, PASS, SOLO), 1U << EAST, 5, EAST);
    const GameState lapsed[] = {AFTER(PROP, PASS, PASS, PASS, PASS), AFTER(PASS, PASS, PASS, PASS)};
    for (size_t i = 0; i < G_N_ELEMENTS(lapsed); i++) {
        assert_false(game_is_calling(&lapsed[i]));
        assert_true(play_over(&lapsed[i].play));
        assert_int_equal(lapsed[i].known.contract.callers, 0);
    }
}

TEST(a_player_who_is_overcalled_may_raise) {
    assert_turn(AFTER(SOLO, CALL_MISERE, PASS, PASS), EAST, pass_or_from(CALL_ABUNDANCE));
    assert_contract(AFTER(SOLO, CALL_MISERE, PASS, PASS, PASS), 1U << SOUTH, 0, EAST);
    assert_turn(AFTER(PROP, COP, SOLO, PASS, PASS), SOUTH, pass_or_from(CALL_MISERE));
    assert_contract(AFTER(PROP, COP, SOLO, PASS, PASS, CALL_MISERE, PASS), 1U << SOUTH, 0, EAST);
}

TEST(each_call_has_its_own_trumps_and_leader) {
    const Suit turned = card_suit(AFTER(PASS).calls.turn_up);
    assert_int_equal(AFTER(PROP, COP, PASS, PASS).play.trump, turned);
    assert_int_equal(AFTER(CALL_ABUNDANCE_IN_TRUMPS, PASS, PASS, PASS).play.trump, turned);
    assert_int_equal(AFTER(CALL_MISERE, PASS, PASS, PASS).play.trump, NO_SUIT);
    assert_turn(AFTER(PASS, CALL_ABUNDANCE, PASS, PASS), SOUTH, 15U << CALL_NAMING_TRUMPS);
    const GameState named =
        AFTER(PASS, CALL_ABUNDANCE, PASS, PASS, CALL_NAMING_TRUMPS + (turned + 1) % SUITS);
    assert_contract(named, 1U << SOUTH, 9, EAST);
    assert_int_equal(named.play.trump, (turned + 1) % SUITS);
    const GameState declared = AFTER(PASS, PASS, CALL_ABUNDANCE_DECLARED, PASS);
    assert_contract(declared, 1U << WEST, 13, WEST);
    assert_int_equal(declared.play.trump, NO_SUIT);
}

static int longest_calling(Calls calls) {
    const Auction auction = auction_of(&calls);
    int most = calls.count;
    for (Call call = 0; call < (Call)SOLO_CALLS; call++) {
        if (calls_have(auction_legal(&auction), call)) {
            Calls next = calls;
            next.made[next.count++] = call;
            const int length = longest_calling(next);
            most = MAX(most, length);
        }
    }
    assert_true(auction.turn != NO_SEAT ||
                seats_count(auction.holders) ==
                    (auction.highest == COP ? 2 : auction.highest != PASS));
    assert_true(auction.turn != NO_SEAT || auction.highest != PROP);
    return most;
}

TEST(every_calling_ends_with_a_contract_or_none_and_can_be_told) {
    assert_in_range(longest_calling((Calls){.dealer = WEST, .turn_up = card("H9")}), 8,
                    MOST_FINDINGS - 4);
}

TEST(a_misere_ouverte_is_seen_only_after_the_first_trick) {
    GameState now = AFTER(PASS, CALL_MISERE_OUVERTE, PASS, PASS);
    while (now.play.played < SEATS) {
        const View view = solo_whist.view(&now, WEST);
        assert_int_equal(view_faced_cards(&view), 0);
        game_play_card(&now, game_advice(&now, LEVEL_BOOK, NULL).card);
    }
    const View view = solo_whist.view(&now, WEST);
    assert_int_equal(view_faced_cards(&view), now.play.hands[SOUTH]);
}

TEST(every_payment_is_as_the_rules_give_it) {
    /* In sixths of a unit, from each player with whom the caller settles. */
    static const struct {
        Call call;
        int tricks;
        int sixths;
    } table[] = {
        {COP, 8, 6},
        {COP, 10, 8},
        {COP, 7, -7},
        {COP, 5, -9},
        {SOLO, 5, 6},
        {SOLO, 6, 7},
        {SOLO, 13, 14},
        {SOLO, 4, -7},
        {SOLO, 0, -11},
        {CALL_MISERE, 0, 12},
        {CALL_MISERE, 1, -12},
        {CALL_MISERE, 4, -12},
        {CALL_ABUNDANCE, 9, 18},
        {CALL_ABUNDANCE, 11, 20},
        {CALL_ABUNDANCE, 8, -19},
        {CALL_ABUNDANCE_IN_TRUMPS, 9, 18},
        {CALL_ABUNDANCE_IN_TRUMPS, 10, 19},
        {CALL_ABUNDANCE_IN_TRUMPS, 6, -21},
        {CALL_MISERE_OUVERTE, 0, 24},
        {CALL_MISERE_OUVERTE, 1, -24},
        {CALL_ABUNDANCE_DECLARED, 13, 36},
        {CALL_ABUNDANCE_DECLARED, 12, -36},
        {CALL_ABUNDANCE_DECLARED, 3, -36},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        const bool shared = table[i].call == COP;
        const int each = table[i].sixths;
        int paid[SEATS];
        solo_settle(table[i].call, 1U << SOUTH | (shared ? 1U << WEST : 0), table[i].tricks, paid);
        assert_int_equal(paid[SOUTH], shared ? each : 3 * each);
        assert_int_equal(paid[WEST], shared ? each : -each);
        assert_int_equal(paid[NORTH], -each);
        assert_int_equal(paid[EAST], -each);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eldest_calls_first_and_calls_ascend),
        cmocka_unit_test(a_pass_is_final_but_the_eldest_may_still_accept),
        cmocka_unit_test(a_proposer_whom_nobody_accepts_may_raise_or_throw_the_deal_in),
        cmocka_unit_test(a_player_who_is_overcalled_may_raise),
        cmocka_unit_test(each_call_has_its_own_trumps_and_leader),
        cmocka_unit_test(every_calling_ends_with_a_contract_or_none_and_can_be_told),
        cmocka_unit_test(a_misere_ouverte_is_seen_only_after_the_first_trick),
        cmocka_unit_test(every_payment_is_as_the_rules_give_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
