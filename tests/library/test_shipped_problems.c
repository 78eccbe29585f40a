/* Every shipped problem is won by any sure line, and lost after any other first card. */
#include "activities/puzzle_series.h"
#include "coach/grade.h"
#include "content/judge.h"
#include "problems/clues_needed.h"
#include "problems/moving_cards.h"
#include "problems/risk.h"
#include "rules/deal.h"
#include "steps/puzzle_picker.h"
#include "support/answers.h"
#include "support/sure_by_layouts.h"

typedef void ProblemTest(const PuzzleEntry *entry, const Turn *opening);

static int test_each(const char *kind, int stride, ProblemTest *test) {
    const Library *library = test_tutor()->library;
    int count = 0;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzle_index_problems(library->index)) {
        if (puzzle_has_theme(entry, kind) && count++ % stride == 0) {
            g_autoptr(Document) document = catalogue_load(library->schema, entry, library->faults);
            const Turn opening = turn_opening(&g_array_index(document->steps, Step, 0).exercise);
            test(entry, &opening);
        }
    }
    return count;
}

/* After `first`, the learner plays any sure card, or any card at all if there is none. */
static bool is_made_after(Problem problem, Card first, Random *random) {
    problem_play(&problem, first);
    while (!problem_is_decided(&problem)) {
        const Play before = problem.play;
        const CardSet sure = problem_awaits_solver(&problem) ? problem_sure_cards(&problem) : 0;
        const Card next = problem_awaits_solver(&problem)
                              ? deal_draw(random, sure ? sure : play_legal(&before))
                              : problem_next_card(&problem);
        assert_true(deal_fits(&problem.play, &before, problem.concealment));
        problem_play(&problem, next);
    }
    return goal_still_needed(problem.goal, &problem.play) <= 0;
}

static void only_sure_cards_win(const PuzzleEntry *entry, const Turn *opening) {
    g_auto(Problem) problem = turn_problem(test_tutor()->solver, opening);
    Random random = {g_str_hash(entry->id)};
    const CardSet sure = problem_sure_cards(&problem);
    assert_true(sure && sure != play_legal(&problem.play));
    assert_int_equal(sure_total(problem.search, &problem.blind), problem.goal.tricks);
    FOR_EACH_CARD (first, play_legal(&problem.play)) {
        assert_int_equal(is_made_after(problem, first, &random), cards_have(sure, first));
    }
}

static void is_a_dummy_problem(const PuzzleEntry *entry, const Turn *opening) {
    only_sure_cards_win(entry, opening);
    g_auto(Problem) problem = turn_problem(test_tutor()->solver, opening);
    assert_in_range(play_tricks_left(&problem.play), 3, 7);
    bool tempts = false;
    FOR_EACH_CARD (each, play_legal(&problem.play) & ~problem_sure_cards(&problem)) {
        const double share = tempts ? 0 : risk_of(&problem, each).share;
        tempts = tempts || (share > 0 && share < 0.5);
    }
    assert_true(tempts);
}

static void is_a_counting_problem(const PuzzleEntry *entry, const Turn *opening) {
    only_sure_cards_win(entry, opening);
    g_auto(Problem) problem = turn_problem(test_tutor()->solver, opening);
    Concealment nothing;
    const Problem forgetful = problem_knowing(&problem, &(Clues){0}, &nothing);
    assert_false(problem_is_sure(&forgetful));
    assert_int_equal(play_dealt_cards(&problem.play), WHOLE_PACK);
}

static void expects_the_books_card(const PuzzleEntry *entry G_GNUC_UNUSED, const Turn *opening) {
    const LineItem *expect = turn_expected(opening);
    assert_int_equal(expect->cards.cards[0], game_advice(&opening->state, LEVEL_BOOK, NULL).card);
    assert_true(play_legal(&opening->state.play) & ~card_list_set(&expect->cards));
}

static void refuses_just_the_coachs_mistakes(const PuzzleEntry *entry G_GNUC_UNUSED,
                                             const Turn *opening) {
    const View view = game_view(&opening->state);
    Forecast forecast = coach_forecast(&test_tutor()->forecaster, &view);
    FOR_EACH_CARD (each, view_legal(&view)) {
        assert_int_equal(grade_card(&view, &forecast, each).kind != GRADE_MISTAKE,
                         cards_have(card_list_set(&turn_expected(opening)->cards), each));
    }
    forecast_clear(&forecast);
}

static void is_solved_by_its_hints_and_lost_by_insisting(const PuzzleEntry *entry,
                                                         const Turn *opening) {
    g_autoptr(GArray) tones = g_array_new(FALSE, FALSE, sizeof(Tone));
    g_ptr_array_unref(right_answers(puzzles_listed(test_tutor(), entry, 1, 0), NULL, tones));
    assert_int_equal(count_tones(tones, TONE_SOLVED), 1);
    assert_int_equal(count_tones(tones, TONE_MISTAKE), 0);
    const Play *play = &opening->state.play;
    const Name wrong =
        card_code(cards_first(play_legal(play) & ~turn_right_cards(test_tutor()->solver, opening)));
    g_autoptr(GString) input = g_string_new(NULL);
    g_string_printf(input, "%s\n%s\n", wrong.text, wrong.text);
    for (int i = 0; i < 2 * play_tricks_left(play); i++) {
        FOR_EACH_CARD (each, play->hands[SOUTH] | play->hands[NORTH]) {
            g_string_append_printf(input, "%s\n", card_code(each).text);
        }
    }
    assert_has(run_activity(puzzles_listed(test_tutor(), entry, 1, 0), input->str), "Not solved.");
}

TEST(there_are_three_hundred_of_each_kind_and_each_is_what_it_claims) {
    assert_true(test_each("dummy", 1, is_a_dummy_problem) >= 300);
    assert_true(test_each("counting", 1, is_a_counting_problem) >= 300);
    assert_true(test_each("one-card", 1, expects_the_books_card) >= 300);
}

TEST(a_sample_of_one_card_problems_still_agrees_with_the_coach) {
    test_each("one-card", 60, refuses_just_the_coachs_mistakes);
}

TEST(a_sample_is_played_at_the_table) {
    test_each("dummy", 10, is_solved_by_its_hints_and_lost_by_insisting);
    test_each("counting", 10, is_solved_by_its_hints_and_lost_by_insisting);
    test_each("one-card", 100, is_solved_by_its_hints_and_lost_by_insisting);
}

TEST(every_theme_has_problems_and_a_lesson) {
    const Library *library = test_tutor()->library;
    for (ProblemTheme theme = PROBLEM_KINDS; theme < PROBLEM_THEMES; theme++) {
        assert_true(count_with_theme(library, problem_themes.topics[theme].id) >= 10);
        assert_non_null(lesson_teaching(library, SUBJECT_THEME, problem_themes.topics[theme].id));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(there_are_three_hundred_of_each_kind_and_each_is_what_it_claims),
        tutor_test(a_sample_of_one_card_problems_still_agrees_with_the_coach),
        tutor_test(a_sample_is_played_at_the_table),
        tutor_test(every_theme_has_problems_and_a_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
