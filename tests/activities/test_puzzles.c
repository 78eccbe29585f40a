#include "activities/progress_report.h"
#include "activities/puzzle_series.h"
#include "activities/puzzles_from_games.h"
#include "course/practice_session.h"
#include "menus/all_menus.h"
#include "progress/rating.h"
#include "progress/review_schedule.h"
#include "steps/puzzle_picker.h"
#include "support/answers.h"

#define RATED                                                                                      \
    "<puzzles format='1'><puzzle id='p' trump='H' lead='S' goal='2' rating='1000' "                \
    "themes='draw-trumps'>"                                                                        \
    "<deal pbn='N:43... 65... A.K.. .Q.2.'/></puzzle></puzzles>"
#define SOLUTION "hk\ns3\nsa\ns4\n"

static const char *attempt(const char *input) {
    return run_document(document_of(RATED), input);
}

static int rating(void) {
    return strength_rating(ratings_of(test_tutor()->store).overall);
}

TEST(glicko_gives_the_figures_of_the_paper) {
    const Glicko after =
        glicko_update((Glicko){1500, 200, 0.06},
                      (GlickoGame[]){{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}, 3);
    assert_float_equal(after.rating, 1464.0507, 2e-4);
    assert_float_equal(after.deviation, 151.5165, 1e-4);
    assert_float_equal(after.volatility, 0.059996, 1e-6);
}

TEST(only_an_unaided_first_attempt_wins) {
    assert_has(attempt("d2\n" SOLUTION), "Your rating: 1175 (+175).");
    assert_has(attempt(SOLUTION), "Only a first attempt is rated.");
    assert_int_equal(rating(), 1175);
    const char *const slips[] = {"hint\n" SOLUTION, "sa\n" SOLUTION, "show\n" SOLUTION,
                                 "skip\nagain\n" SOLUTION, "sa\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(slips); i++) {
        reset_tutor(NULL);
        attempt(slips[i]);
        attempt(SOLUTION);
        assert_int_equal(rating(), 825);
    }
}

TEST(a_theme_that_was_asked_for_counts_half) {
    record_puzzle_result(test_tutor()->store, (PuzzleResult){.puzzle = "p",
                                                             .theme = &themes.topics[THEME_RUFF],
                                                             .rating = 1000,
                                                             .told = true,
                                                             .won = true});
    assert_in_range(rating(), 1087, 1088);
    assert_int_equal(strength_rating(ratings_of(test_tutor()->store).by_theme[THEME_RUFF]), 1175);
}

TEST(three_hints_give_the_danger_the_resource_and_the_card) {
    const char *out = attempt("hint\nhint\nhint\n" SOLUTION);
    assert_has(out, "Hint: West has no spades, and is waiting to ruff SA.\n");
    assert_has(out, "Hint: West cannot ruff without a trump.\n");
    assert_has(out, "Hint: Play HK. It draws West's last trump before it can ruff a spade.\n");
    assert_has(out, "The theme: drawing trumps. First lead HK: it draws West's last trump");
}

TEST(a_puzzle_is_explored_only_once_it_is_over) {
    assert_lacks(attempt("explore\nvalues\n"), "tricks in all");
    const char *out = attempt(SOLUTION "explore\nsa\nhk\nd2\nundo\nagain\nback\n");
    assert_has(out, "after each card:\n2 for HK\n1 for SA\n");
    assert_has(out, "after each card:\n1 for HQ\n2 for D2\n");
    assert_has(out, "SA costs a trick. West has no spades, and ruffs the winning SA.");
    assert_has(out, "Not allowed. It is West's turn");
    assert_has(out, "West plays D2.");
}

TEST(picks_are_near_the_rating_and_never_repeat_while_there_are_others) {
    g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
    for (int wanted = 800; wanted <= 2000; wanted += 20) {
        const PuzzleEntry *entry = pick_near(test_tutor(), NULL, wanted);
        assert_in_range(entry->rating, wanted - 120, wanted + 120);
        assert_true(g_hash_table_add(met, (gpointer)entry->id));
        store_record(test_tutor()->store,
                     (Attempt){.kind = KIND_PUZZLE, .item = entry->id, .outcome = OUTCOME_SKIPPED});
    }
    assert_true(g_str_has_prefix(pick_near(test_tutor(), "Squeeze", 1500)->themes, "squeeze "));
    assert_null(pick_near(test_tutor(), "ruf", 1500));
}

TEST(the_daily_puzzle_depends_on_the_day_alone) {
    const PuzzleEntry *today = pick_for_day(test_tutor(), NULL, 20000);
    store_record(test_tutor()->store,
                 (Attempt){.kind = KIND_PUZZLE, .item = today->id, .outcome = OUTCOME_SOLVED});
    assert_ptr_equal(pick_for_day(test_tutor(), NULL, 20000), today);
    assert_ptr_not_equal(pick_for_day(test_tutor(), NULL, 20001), today);
}

/* The answers, found with hints by a learner who is then forgotten. */
static char *answers_to(Activity *(*make)(const Tutor *, const char *)) {
    reset_tutor(NULL);
    g_autoptr(GPtrArray) answers = right_answers(make(test_tutor(), NULL), NULL, NULL);
    reset_tutor(NULL);
    g_ptr_array_add(answers, g_strdup(""));
    g_ptr_array_add(answers, NULL);
    return g_strjoinv("\n", (char **)answers->pdata);
}

TEST(a_streak_grows_until_the_first_slip) {
    g_autofree char *first = answers_to(puzzle_streak);
    g_autofree char *input = g_strconcat(first, "\nskip\n\n", NULL);
    const char *out = run_activity(puzzle_streak(test_tutor(), NULL), input);
    assert_has(out, "Your streak is 1. Your best is 1.");
    assert_has(out, "The streak ends at 1. Your best is 1.");
    assert_int_equal(count_in(out, "== Streak"), 2);
}

TEST(a_failure_waits_to_be_retried_until_it_is_solved_unaided) {
    g_autofree char *answers = answers_to(daily_puzzle);
    assert_has(run_activity(puzzles_to_retry(test_tutor(), NULL), ""),
               "There is nothing to retry.");
    run_activity(daily_puzzle(test_tutor(), NULL), "skip\n");
    const int after_failing = rating();
    assert_has(run_activity(puzzles_to_retry(test_tutor(), NULL), answers), "Solved.");
    assert_has(run_activity(puzzles_to_retry(test_tutor(), NULL), ""),
               "There is nothing to retry.");
    assert_int_equal(rating(), after_failing);
}

TEST(a_failed_theme_is_practised_and_shown_in_the_stats) {
    attempt("sa\n");
    const char *stats = run_activity(stats_activity(test_tutor()), "");
    assert_has(stats, "Your puzzle rating: 825.");
    assert_has(stats, "Drawing trumps: 825, won 0 of 1.");
    assert_has(run_activity(home_menu(test_tutor()), ""), "1 topic due today");
    const char *practice = run_activity(practice_activity(test_tutor()), "skip\n\nskip\n");
    assert_has(practice, "Puzzle 2 of 2: Drawing trumps.");
    assert_has(practice, "Practice complete.");
    assert_has(run_activity(home_menu(test_tutor()), ""), "Nothing is due today");
}

static void assert_stats_count(int solved, int of) {
    g_autofree char *line = g_strdup_printf("Puzzles: %d of %d solved.", solved, of);
    assert_has(run_activity(stats_activity(test_tutor()), ""), line);
}

TEST(a_withdrawn_puzzle_counts_in_the_stats_only_once_it_is_solved) {
    const GArray *puzzles = puzzle_index_all(test_tutor()->library->index);
    int served = 0;
    const char *withdrawn = NULL;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzles) {
        served += !entry->optional;
        withdrawn = entry->optional ? entry->id : withdrawn;
    }
    assert_stats_count(0, served);
    store_record(test_tutor()->store,
                 (Attempt){.kind = KIND_PUZZLE, .item = withdrawn, .outcome = OUTCOME_SOLVED});
    assert_stats_count(1, served + 1);
}

TEST(a_trick_given_away_in_a_game_becomes_a_puzzle) {
    const Play sound = position("N:43... 65... A.K.. .Q.2. H S HK HQ S3 S5 SA D2 S4 S6");
    const Play careless = position("N:43... 65... A.K.. .Q.2. H S SA HQ S3 S5 D2 S4 S6 HK");
    keep_own_puzzle(test_tutor(), &sound);
    assert_has(run_activity(puzzles_from_games(test_tutor()), ""),
               "There are no puzzles from your games");
    keep_own_puzzle(test_tutor(), &careless);
    const char *out = run_activity(puzzles_from_games(test_tutor()), SOLUTION);
    assert_has(out,
               "In a game you played SA here. Now that you can see every hand, take 2 tricks.");
    assert_has(out, "Solved.");
    assert_null(own_puzzles(test_tutor()));
}

TEST(the_menu_leads_to_each_way_each_collection_and_each_theme) {
    const char *out =
        run_activity(puzzle_menu(test_tutor()),
                     "1\nback\n2\nback\n3\nback\n4\n5\nthe classics\n1\nback\nback\nsqueeze\n");
    const char *const seen[] = {
        "== Puzzles: Take", "== Today's puzzle: Take",    "== Streak: Take",
        "nothing to retry", "no puzzles from your games", "== Three cards to go (1 of 19)",
        "== Squeeze: Take"};
    for (size_t i = 0; i < G_N_ELEMENTS(seen); i++) {
        assert_has(out, seen[i]);
    }
}

static Library *library_with(const char *folder, const char *cache) {
    Library *library = library_new(source_file("."), cache);
    library_add_own(library, folder);
    return library;
}

TEST(a_catalogue_is_kept_until_its_file_changes_and_survives_damage) {
    const char *folder = scratch_folder();
    const char *cache = scratch_folder();
    write_file(folder, "puzzles/a.xml", RATED);
    library_free(library_with(folder, cache));
    g_autoptr(GDir) listing = g_dir_open(cache, 0, NULL);
    write_file(cache, g_dir_read_name(listing), "damage");
    g_autoptr(Library) mended = library_with(folder, cache);
    assert_int_equal(puzzle_index_find(mended->index, "p")->rating, 1000);
    write_file(folder, "puzzles/a.xml", "<puzzles format='1'><puzzle id='p'/></puzzles>");
    g_autoptr(Library) broken = library_with(folder, cache);
    assert_null(puzzle_index_find(broken->index, "p"));
    assert_int_not_equal(broken->faults->len, 0);
}

TEST(two_first_attempts_at_one_puzzle_are_rated_once_and_cards_are_counted_once) {
    attempt(SOLUTION);
    record_puzzle_result(test_tutor()->store, (PuzzleResult){.puzzle = "p", .rating = 1000});
    g_autoptr(GPtrArray) failed = failed_puzzles(test_tutor()->store);
    assert_int_equal(ratings_of(test_tutor()->store).overall.played, 1);
    assert_int_equal(failed->len, 0);
    g_auto(Standing) standing = standing_on(test_tutor()->store, store_today());
    assert_true(standing.accuracy.count == 1 && standing.accuracy.values[0] == 1);
}

TEST(a_lesson_that_ends_with_a_puzzle_ends_there) {
    const char *out = run_steps("<practice id='p' theme='ruff' count='1'/>", "skip\n\nexplore\n");
    assert_true(g_str_has_suffix(out, "Lesson complete.\n"));
}

TEST(a_hint_that_is_cancelled_is_not_held_against_the_learner) {
    App *app = app_new(activity_of(document_of(RATED)));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    app_cancel(app);
    app_send(app, (Command){.kind = COMMAND_HINT});
    app_free(app);
    assert_true(is_first_attempt(test_tutor()->store, "p"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(glicko_gives_the_figures_of_the_paper),
        tutor_test(only_an_unaided_first_attempt_wins),
        tutor_test(a_theme_that_was_asked_for_counts_half),
        tutor_test(three_hints_give_the_danger_the_resource_and_the_card),
        tutor_test(a_puzzle_is_explored_only_once_it_is_over),
        tutor_test(picks_are_near_the_rating_and_never_repeat_while_there_are_others),
        tutor_test(the_daily_puzzle_depends_on_the_day_alone),
        tutor_test(a_streak_grows_until_the_first_slip),
        tutor_test(a_failure_waits_to_be_retried_until_it_is_solved_unaided),
        tutor_test(a_failed_theme_is_practised_and_shown_in_the_stats),
        tutor_test(a_withdrawn_puzzle_counts_in_the_stats_only_once_it_is_solved),
        tutor_test(a_trick_given_away_in_a_game_becomes_a_puzzle),
        tutor_test(the_menu_leads_to_each_way_each_collection_and_each_theme),
        tutor_test(a_catalogue_is_kept_until_its_file_changes_and_survives_damage),
        tutor_test(two_first_attempts_at_one_puzzle_are_rated_once_and_cards_are_counted_once),
        tutor_test(a_lesson_that_ends_with_a_puzzle_ends_there),
        tutor_test(a_hint_that_is_cancelled_is_not_held_against_the_learner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
