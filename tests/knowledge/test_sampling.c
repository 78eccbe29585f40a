#include <math.h>

#include "formats/view_line.h"
#include "players/likely_layouts.h"
#include "rules/deal.h"
#include "support/check.h"

typedef struct {
    CardSet first;
    CardSet second;
    int drawn;
} Possibility;

/* Tries every way to give out the unseen cards, and keeps those in which the play was legal. */
static GArray *enumerate(const View *view) {
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Possibility));
    const PlayedCards history = view_history(view);
    for (int code = 0; code < pow(3, cards_count(view->unseen)); code++) {
        CardSet dealt[SEATS] = {0};
        int digits = code;
        FOR_EACH_CARD (each, view->unseen) {
            dealt[seat_after(view->seat, 1 + digits % 3)] |= card_bit(each);
            digits /= 3;
        }
        const Possibility possibility = {dealt[seat_after(view->seat, 1)],
                                         dealt[seat_after(view->seat, 2)], 0};
        dealt[view->seat] = view->hand;
        bool fits = true;
        FOR_EACH_SEAT (seat) {
            dealt[seat] |= view->played_by[seat];
            fits = fits && cards_count(dealt[seat]) == cards_count(view->dealt);
        }
        if (!fits) {
            continue;
        }
        Play play = play_start(dealt, view->trump, seat_after(view->dealer, 1));
        while (play.played < history.count &&
               play_legality(&play, history.cards[play.played]) == LEGAL) {
            play_card(&play, history.cards[play.played]);
        }
        g_array_append_vals(all, &possibility,
                            play.played == history.count &&
                                cards_have(dealt[view->dealer], view->turn_up));
    }
    return all;
}

static Possibility *find(GArray *all, const View *view, const CardSet hands[SEATS]) {
    for (guint i = 0; i < all->len; i++) {
        Possibility *each = &g_array_index(all, Possibility, i);
        if (each->first == hands[seat_after(view->seat, 1)] &&
            each->second == hands[seat_after(view->seat, 2)]) {
            return each;
        }
    }
    fail_msg("a layout that does not fit was drawn");
    return &g_array_index(all, Possibility, 0);
}

static View late_view(Random *random, int cards_played) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    const Deal deal = deal_pack(pack, NORTH, 5);
    Play play = deal_play(&deal);
    while (play.played < cards_played) {
        play_card(&play, deal_draw(random, play_legal(&play)));
    }
    return view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play), .turn_up = deal.turn_up});
}

TEST(the_sampler_is_even_over_exactly_the_layouts_that_fit) {
    enum { DRAWS_EACH = 40 };
    Random random = {51};
    double chi_squared = 0;
    int freedom = 0;
    for (int i = 0; i < 60; i++) {
        const View view = late_view(&random, 8 + i % 5);
        g_autoptr(GArray) all = enumerate(&view);
        Sampler sampler;
        assert_true(sampler_start(&sampler, &view));
        assert_int_equal(lround(sampler.ways[0][sampler.room[0]][sampler.room[1]]), all->len);
        for (guint draw = 0; draw < DRAWS_EACH * all->len; draw++) {
            CardSet hands[SEATS];
            sampler_draw(&sampler, &random, hands);
            find(all, &view, hands)->drawn++;
        }
        for (guint each = 0; each < all->len; each++) {
            chi_squared +=
                pow(g_array_index(all, Possibility, each).drawn - DRAWS_EACH, 2) / DRAWS_EACH;
        }
        freedom += (int)all->len - 1;
    }
    assert_true(freedom > 1000);
    assert_true(fabs(chi_squared - freedom) < 4 * sqrt(2.0 * freedom));
}

TEST(inferred_layouts_always_fit_what_is_certain) {
    Random random = {52};
    for (int i = 0; i < 60; i++) {
        const View view = late_view(&random, 8 + i % 5);
        g_autoptr(GArray) all = enumerate(&view);
        Hands layouts[20];
        infer_layouts(&view, 1, layouts, G_N_ELEMENTS(layouts));
        for (size_t each = 0; each < G_N_ELEMENTS(layouts); each++) {
            find(all, &view, layouts[each].hands);
        }
    }
}

TEST(a_convention_is_believed_but_not_blindly) {
    enum { LAYOUTS = 400 };
    View view;
    assert_true(view_line_parse("S A82.8653.432.543 W C9 SK S5", &view, NULL));
    Hands layouts[LAYOUTS];
    infer_layouts(&view, 1, layouts, LAYOUTS);
    int with_queen = 0;
    for (int i = 0; i < LAYOUTS; i++) {
        with_queen += cards_have(layouts[i].hands[NORTH], card("SQ"));
    }
    /* By chance alone North would have the queen a third of the time. */
    assert_in_range(with_queen, LAYOUTS / 2, LAYOUTS * 95 / 100);
}

TEST(the_range_of_each_length_is_that_of_the_layouts_that_fit) {
    Random random = {72};
    for (int i = 0; i < 40; i++) {
        Play play = deal_random_play(&random, 4);
        while (play.played < 8 + i % 4) {
            play_card(&play, deal_draw(&random, play_legal(&play)));
        }
        const View view =
            view_of(&play, (PublicFacts){.pack = play_dealt_cards(&play),
                                         .turn_up = cards_lowest(play.dealt[play_dealer(&play)])});
        g_autoptr(GArray) all = enumerate(&view);
        Sampler sampler;
        LengthRange lengths[SEATS][SUITS];
        assert_true(sampler_start(&sampler, &view));
        sampler_lengths(&sampler, lengths);
        FOR_EACH_SUIT (suit) {
            LengthRange found = {HAND_SIZE, 0};
            for (guint j = 0; j < all->len; j++) {
                const int count =
                    cards_count(cards_in(g_array_index(all, Possibility, j).first, suit));
                found = (LengthRange){MIN(found.least, count), MAX(found.most, count)};
            }
            assert_int_equal(lengths[seat_after(view.seat, 1)][suit].least, found.least);
            assert_int_equal(lengths[seat_after(view.seat, 1)][suit].most, found.most);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sampler_is_even_over_exactly_the_layouts_that_fit),
        cmocka_unit_test(inferred_layouts_always_fit_what_is_certain),
        cmocka_unit_test(a_convention_is_believed_but_not_blindly),
        cmocka_unit_test(the_range_of_each_length_is_that_of_the_layouts_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
