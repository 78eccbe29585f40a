#include "base/each.h"
#include "support/check.h"
#include "support/positions.h"
#include "support/sure_by_layouts.h"
#include "sure/sure_search.h"

static HandFact true_fact(Random *random, const Play *play, Seat seat) {
    const Card card = deal_draw(random, play->dealt[seat]);
    const Suit suit = card_suit(deal_draw(random, play_live_cards(play)));
    const int length = cards_count(cards_in(play->dealt[seat], suit));
    const FactKind kind = (FactKind)(HOLDS + random_below(random, 4));
    return kind == HOLDS ? fact_holds_card(seat, card)
                         : (HandFact){.kind = kind, .seat = seat, .suit = suit, .length = length};
}

/* Any two of the other seats, or all three, with up to three facts. */
static Concealment random_concealment(Random *random, const Play *play, bool three) {
    const Seat turn = play_turn(play);
    const Seat seen = three ? turn : seat_after(turn, 1 + random_below(random, 3));
    Concealment concealment = {.hidden = 15U & ~(1U << turn | 1U << seen),
                               .count = random_below(random, 4)};
    for (int i = 0; i < concealment.count; i++) {
        concealment.facts[i] =
            true_fact(random, play, seat_after(turn, 1 + random_below(random, 3)));
    }
    return concealment;
}

static CardValues values_of(SureSearch *search, const Play *play, const Concealment *concealment) {
    const Unseen unseen = unseen_of(play, concealment);
    const BlindPlay blind = blind_play_of(play, &unseen, play_side(play, play_turn(play)));
    return sure_values(search, &blind, true);
}

TEST(the_search_agrees_with_brute_force_over_layouts) {
    Random random = {19};
    g_autoptr(SureSearch) search = sure_search_new(NULL);
    for (int i = 0; i < 600; i++) {
        const bool three = i % 3 == 0;
        const Play play = random_position(&random, (three ? 2 : 3) + (i % 20 < 2));
        const Concealment concealment = random_concealment(&random, &play, three);
        const CardValues values = values_of(search, &play, &concealment);
        assert_int_equal(values.legal, play_legal(&play));
        FOR_EACH_CARD (each, values.legal) {
            assert_int_equal(values.tricks[each], sure_by_layouts(&play, &concealment, each));
        }
    }
}

TEST(when_the_facts_place_every_card_it_agrees_with_the_solver) {
    Random random = {20};
    g_autoptr(SureSearch) search = sure_search_new(NULL);
    Solver *solver = solver_new((SolverOptions){0});
    for (int i = 0; i < 100; i++) {
        const Play play = random_position(&random, 5);
        const Seat left = seat_after(play_turn(&play), 1);
        Concealment concealment = {.hidden = 1U << left | 1U << seat_partner(left)};
        FOR_EACH_CARD (each, play.hands[left]) {
            concealment.facts[concealment.count++] = fact_holds_card(left, each);
        }
        assert_int_equal(values_of(search, &play, &concealment).best, solver_value(solver, &play));
    }
    solver_free(solver);
}

/* West's jack and the ace touch, but North may then hold the ace, or only the jack. */
TEST(touching_cards_differ_while_another_hidden_hand_is_to_play) {
    const Play play = position("N:..J. ..2. ..8. ..A. H E D2");
    g_autoptr(SureSearch) search = sure_search_new(NULL);
    assert_int_equal(values_of(search, &play, &(Concealment){.hidden = 15U & ~(1U << SOUTH)}).best,
                     0);
}

TEST(every_listed_or_sampled_layout_fits) {
    Random random = {21};
    for (int i = 0; i < 200; i++) {
        const Play play = random_position(&random, 4);
        const Concealment concealment = random_concealment(&random, &play, i % 2);
        const Unseen unseen = unseen_of(&play, &concealment);
        g_auto(Layouts) layouts = unseen_layouts(&unseen, 70);
        bool has_the_real_one = false;
        FOR_EACH_ELEMENT (const Hands, layout, layouts.each) {
            const Play deal = play_with_hands(&play, layout);
            assert_true(deal_fits(&deal, &play, &concealment));
            has_the_real_one =
                has_the_real_one || memcmp(layout->hands, play.hands, sizeof play.hands) == 0;
        }
        assert_true(has_the_real_one || !layouts.complete);
    }
}

TEST(a_stopped_search_returns_and_keeps_nothing_false) {
    const Play play = position("N:.AQ..QJ .K5.KJ. QJ.76.. .T.7.K9 H N");
    const Concealment concealment = {
        1U << EAST | 1U << WEST, {{LENGTH_IS, EAST, NO_CARD, CLUBS, 0}}, 1};
    Cancel cancel = {true};
    g_autoptr(SureSearch) search = sure_search_new(&cancel);
    values_of(search, &play, &concealment);
    assert_true(sure_search_stopped(search));
    cancel_set(&cancel, false);
    sure_search_limit(search, 20);
    values_of(search, &play, &concealment);
    assert_true(sure_search_stopped(search));
    sure_search_limit(search, 0);
    const CardValues values = values_of(search, &play, &concealment);
    assert_int_equal(values.tricks[card("CQ")], 2);
    assert_int_equal(values.tricks[card("HA")], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_agrees_with_brute_force_over_layouts),
        cmocka_unit_test(when_the_facts_place_every_card_it_agrees_with_the_solver),
        cmocka_unit_test(touching_cards_differ_while_another_hidden_hand_is_to_play),
        cmocka_unit_test(every_listed_or_sampled_layout_fits),
        cmocka_unit_test(a_stopped_search_returns_and_keeps_nothing_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
