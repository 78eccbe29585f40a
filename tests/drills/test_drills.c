#include "drills/card_by_counting.h"
#include "drills/drill_deal.h"
#include "knowledge/layout_sampler.h"
#include "support/minimax.h"
#include "support/tutor.h"

/* All that South saw, gathered without the program's own view. */
typedef struct {
    CardSet own; /* every card that South has held */
    CardSet gone;
    CardSet by[SEATS];
    CardSet failed[SEATS]; /* the suits not followed */
    Card first_leads[SEATS];
} Seen;

static Seen watch(const DrillDeal *deal) {
    Seen seen = {0};
    GameState game = deal->start;
    for (seen.own = game.play.hands[SOUTH]; game.play.played < deal->end.play.played;
         seen.own |= game.play.hands[SOUTH]) {
        const Card next = deal->end.play.history[game.play.played];
        const Seat seat = play_turn(&game.play);
        const Suit led = trick_suit(&game.play.trick);
        seen.first_leads[seat] =
            seen.first_leads[seat] || led != NO_SUIT ? seen.first_leads[seat] : next;
        seen.failed[seat] |= led == card_suit(next) ? 0 : suit_cards(led);
        seen.by[seat] |= card_bit(next);
        seen.gone |= card_bit(next);
        game_play_card(&game, next);
    }
    return seen;
}

static uint64_t shape_from(const Seen *seen, Seat seat, CardSet out) {
    uint64_t shape = 0;
    int open = 0;
    FOR_EACH_SUIT (suit) {
        const bool possible = cards_in(out & ~seen->failed[seat], suit);
        shape = shape * 16 + cards_count(cards_in(seen->by[seat], suit)) +
                (possible ? HAND_SIZE - cards_count(seen->by[seat]) : 0);
        open += possible;
    }
    assert_int_equal(open, 1);
    return shape;
}

static uint64_t seats_where(const CardSet sets[SEATS], CardSet cards) {
    return !!(sets[NORTH] & cards) << NORTH | !!(sets[EAST] & cards) << EAST |
           !!(sets[WEST] & cards) << WEST;
}

static uint64_t recompute(const DrillDeal *deal) {
    const Seen seen = watch(deal);
    const Question *question = &deal->question;
    const CardSet out = WHOLE_PACK & ~seen.own & ~seen.gone;
    const Card lead = seen.first_leads[question->seat];
    switch (question->ask) {
    case ASK_COUNT_OUT:
        return cards_count(out & question->cards);
    case ASK_TURN_UP:
        return card_bit(deal->end.known.turn_up);
    case ASK_CARDS_OUT:
        return out & question->cards;
    case ASK_MASTER:
        return card_bit(cards_highest(question->cards & ~seen.gone));
    case ASK_SHOWN_OUT:
        return seats_where(seen.failed, question->cards);
    case ASK_GONE:
        return (seen.gone & question->cards) != 0;
    case ASK_WHO:
        return seats_where(seen.by, question->cards);
    case ASK_LENGTH_DEALT:
        assert_true(seen.failed[question->seat] & question->cards);
        assert_int_equal(cards_count(deal->start.play.dealt[question->seat] & question->cards),
                         question->answer);
        return cards_count(seen.by[question->seat] & question->cards);
    case ASK_SHAPE:
        return shape_from(&seen, question->seat,
                          question->seat == play_dealer(&deal->start.play)
                              ? out
                              : out & ~card_bit(deal->end.known.turn_up));
    default:
        assert_int_equal(question->ask, ASK_HIGHER_THAN_LEAD);
        assert_int_equal(
            cards_count(cards_above(
                WHOLE_PACK & ~seen.own & ~deal->start.play.dealt[question->seat], lead)),
            question->answer);
        return cards_count(cards_above(WHOLE_PACK & ~seen.own, lead)) - 3;
    }
}

/* An answer is typed as ranks, so the same ranks in another suit are the same guess. */
static uint64_t as_guess(const Question *question) {
    const uint64_t answer = question->answer;
    return question->form == ANSWER_CARDS
               ? (answer | answer >> 16 | answer >> 32 | answer >> 48) & 0xffff
               : answer;
}

TEST(every_answer_follows_from_what_was_seen_and_no_fixed_guess_does_well) {
    enum { EACH = 60 };
    static int guesses[1 << 16];
    Random random = {91};
    for (DrillKind kind = DRILL_TRUMPS; kind < DRILL_WINNING_CARD; kind++) {
        for (int level = 1; level <= MOST_LEVEL; level++) {
            memset(guesses, 0, sizeof guesses);
            int commonest = 0;
            for (int i = 0; i < EACH; i++) {
                DrillDeal deal;
                assert_true(drill_deal(kind, level, test_tutor()->solver, &random, &deal));
                assert_int_equal(deal.question.answer, recompute(&deal));
                assert_int_equal(deal.question.evidence & ~watch(&deal).gone, 0);
                const int times = ++guesses[as_guess(&deal.question)];
                commonest = MAX(commonest, times);
            }
            /* Chance is a half for yes or no, and at most a third otherwise; the rest is noise. */
            assert_in_range(commonest, 1, EACH * (kind == DRILL_GONE ? 70 : 55) / 100);
        }
    }
}

static void assert_best_in_sampled_layouts(const View *view, Card right, Random *random) {
    Sampler sampler;
    assert_true(sampler_start(&sampler, view));
    for (int i = 0; i < 30; i++) {
        CardSet hands[SEATS];
        sampler_draw(&sampler, random, hands);
        const Play play = layout_play(view, hands);
        const Play next = play_after(&play, right);
        assert_int_equal(minimax_total(&next, 0), minimax_total(&play, 0));
    }
}

TEST(the_winning_card_is_best_in_every_layout_and_depends_on_the_play) {
    Random random = {92};
    for (int i = 0; i < 60; i++) {
        DrillDeal deal;
        assert_true(drill_deal(DRILL_WINNING_CARD, 1 + i % MOST_LEVEL, test_tutor()->solver,
                               &random, &deal));
        const View view = view_of(&deal.end.play, deal.end.known);
        const Question *question = &deal.question;
        View other;
        assert_true(view_with_card_swapped(&view, cards_lowest(question->cards & ~view.unseen),
                                           cards_lowest(question->cards & view.unseen), &other));
        const CardSet otherwise = certain_cards(test_tutor()->solver, &other);
        assert_true(otherwise && !(otherwise & question->answer));
        assert_best_in_sampled_layouts(&view, cards_lowest(question->answer), &random);
        assert_best_in_sampled_layouts(&other, cards_lowest(otherwise), &random);
    }
}

TEST(an_inference_that_is_asked_for_is_true_of_the_deal) {
    Random random = {93};
    int asked[2] = {0};
    for (int i = 0; i < 4 * MOST_LEVEL; i++) {
        DrillDeal deal;
        assert_true(
            drill_deal(DRILL_INFERENCES, 1 + i % MOST_LEVEL, test_tutor()->solver, &random, &deal));
        const Question *question = &deal.question;
        const CardSet *hands = deal.end.play.hands;
        assert_int_equal(question->answer,
                         question->ask == ASK_HOLDER
                             ? seats_where(hands, card_bit(question->text.card))
                             : (uint64_t)cards_count(hands[question->seat] & question->cards));
        assert_int_equal(question->evidence & ~watch(&deal).gone, 0);
        asked[question->ask == ASK_HOLDER]++;
    }
    assert_true(asked[0] > 0 && asked[1] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_follows_from_what_was_seen_and_no_fixed_guess_does_well),
        cmocka_unit_test(the_winning_card_is_best_in_every_layout_and_depends_on_the_play),
        cmocka_unit_test(an_inference_that_is_asked_for_is_true_of_the_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
