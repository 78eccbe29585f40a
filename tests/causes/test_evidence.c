/* The evidence is replayed by the rules and a naive minimax, which share nothing with the finder.
 */
#include "causes/telling.h"
#include "mining/candidates.h"
#include "support/minimax.h"
#include "support/positions.h"
#include "support/tutor.h"
#include "text/prose.h"

static Fate fate_by_the_rules(const Trick *trick, Card card) {
    const Suit led = card_suit(trick->cards[0]);
    if (card == trick->best) {
        return card_suit(card) == led ? FATE_WINS : FATE_RUFFS;
    }
    return card_suit(card) == card_suit(trick->best) ? FATE_BEATEN
           : card_suit(card) == led                  ? FATE_RUFFED
                                                     : FATE_THROWN;
}

static int value_of(const Play *play, int side) {
    return play_tricks_left(play) <= 3 ? minimax_total(play, side)
                                       : best_total(test_tutor()->solver, play, side);
}

/* Returns the side's tricks. */
static int replay(const Play *from, const Playout *line, Card first) {
    const int side = play_side(from, play_turn(from));
    assert_int_equal(playout_end(line)->history[from->played], first);
    Play play = *from;
    int value = -1;
    while (!play_over(&play)) {
        const Card card = playout_end(line)->history[play.played];
        assert_int_equal(play_legality(&play, card), LEGAL);
        play_card(&play, card);
        value = value < 0 ? value_of(&play, side) : value;
        assert_int_equal(value_of(&play, side), value);
        FOR_EACH_CARD (each, play.trick.count ? 0 : trick_cards(&play.last_trick)) {
            assert_int_equal(playout_fate(line, each), fate_by_the_rules(&play.last_trick, each));
        }
    }
    return play.won[side];
}

/* The card that a clause says wins does win in its line, and is held by the seat that it names. */
static void assert_clause_is_true(const Playout *line, Finding clause) {
    if (clause.gain != NO_CARD) {
        assert_in_range(playout_fate(line, clause.gain), FATE_WINS, FATE_RUFFS);
        assert_int_equal(playout_holder(line, clause.gain), clause.seat);
    }
}

static void assert_names_only_live_cards(const Play *play, Findings findings) {
    const char *prose = told(findings);
    for (const char *mark = strchr(prose, MARK_CARD); mark; mark = strchr(mark + 1, MARK_CARD)) {
        assert_true(cards_have(play_live_cards(play), prose_marked_card(mark)));
    }
    assert_lacks(prose, "nobody");
}

static bool check(const Play *play, Card card, Goal goal) {
    Explanation explanation;
    explain_card(&explanation, test_tutor()->solver, play, card, goal);
    assert_int_equal(card, explanation.standing == CARD_RIGHT ? explanation.right_card
                                                              : explanation.wrong_card);
    assert_true(replay(play, &explanation.right, explanation.right_card) >= goal.tricks);
    assert_true(replay(play, &explanation.wrong, explanation.wrong_card) < goal.tricks);
    assert_int_not_equal(explanation.swing, 0);
    FOR_EACH_CARD (each, explanation.swing) {
        assert_int_not_equal(playout_fate(&explanation.right, each),
                             playout_fate(&explanation.wrong, each));
    }
    assert_clause_is_true(&explanation.wrong, explanation.flaw.clause);
    assert_clause_is_true(&explanation.right, explanation.point.clause);
    assert_names_only_live_cards(play, tell_verdict(&explanation));
    for (int level = 0; level < 3; level++) {
        assert_names_only_live_cards(
            play, tell_hint(&explanation, card_bit(explanation.right_card), level));
    }
    return explanation.cause != NO_CAUSE;
}

static void check_endings(Play (*ending)(Random *, int), int count) {
    Random random = {1515};
    int cards = 0;
    int caused = 0;
    for (int i = 0; i < count; i++) {
        const Play play = ending(&random, 3 + i % 5);
        const Goal goal = goal_of_most_tricks(test_tutor()->solver, &play);
        const CardSet legal = play_legal(&play);
        FOR_EACH_CARD (card,
                       cards_making_goal(test_tutor()->solver, &play, goal) == legal ? 0 : legal) {
            cards++;
            caused += check(&play, card, goal);
        }
    }
    assert_true(cards > count / 2 && caused > cards * 85 / 100);
}

TEST(the_evidence_of_played_endings_is_true) {
    check_endings(candidate_from_deal, 300);
}

TEST(so_is_that_of_two_handed_ones) {
    check_endings(random_two_hands, 200);
}

TEST(a_cancelled_search_explains_nothing) {
    const Play play = position("N:AQ..2. 76..4. 32..A. K5..3. H S S3 S5");
    Explanation explanation;
    cancel_set(test_tutor()->cancel, true);
    explain_card(&explanation, test_tutor()->solver, &play, card("SA"), (Goal){0, 3});
    cancel_set(test_tutor()->cancel, false);
    solver_resume(test_tutor()->solver);
    assert_int_equal(tell_verdict(&explanation).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(the_evidence_of_played_endings_is_true),
        tutor_test(so_is_that_of_two_handed_ones),
        tutor_test(a_cancelled_search_explains_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
