#include "progress/rating.h"
#include "support/answers.h"
#include "tutor/menus.h"
#include "tutor/own_puzzles.h"
#include "tutor/picking.h"
#include "tutor/puzzles.h"
#include "tutor/shelf.h"
#include "tutor/stats.h"
#include "tutor/workout.h"

#define RATED                                                                                      \
    "<puzzles format='1'><puzzle id='p' trump='H' lead='S' goal='2' rating='1000' "                \
    "themes='draw-trumps'>"                                                                        \
    "<deal pbn='N:43... 65... A.K.. .Q.2.'/></puzzle></puzzles>"
#define SOLUTION "hk\ns3\nsa\ns4\n"

static const char *attempt(const char *input) {
    return desk_run(desk_document(RATED), input);
}

static int rating(void) {
    return strength_rating(ratings_of(desk()->store).overall);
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
        desk_reset(NULL);
        attempt(slips[i]);
        attempt(SOLUTION);
        assert_int_equal(rating(), 825);
    }
}

TEST(a_theme_that_was_asked_for_counts_half) {
    record_puzzle_result(desk()->store,
                         (PuzzleResult){"p", &themes.topics[THEME_RUFF], 1000, true, false, true});
    assert_in_range(rating(), 1087, 1088);
    assert_int_equal(strength_rating(ratings_of(desk()->store).by_theme[THEME_RUFF]), 1175);
}

TEST(three_hints_give_the_idea_the_suit_and_the_card) {
    const char *out = attempt("hint\nhint\nhint\n" SOLUTION);
    assert_has(out, "Hint: An opponent is waiting to ruff one of your winners.\n");
    assert_has(out, "Hint: Play a heart.\n");
    assert_has(out, "Hint: Play HK.\n");
    assert_has(out, "The theme: drawing trumps. South leads HK to draw their trumps");
}

TEST(a_puzzle_is_explored_only_once_it_is_over) {
    assert_lacks(attempt("explore\nvalues\n"), "tricks in all");
    const char *out = attempt(SOLUTION "explore\nsa\nhk\nd2\nundo\nagain\nback\n");
    assert_has(out, "after each card:\n2 for HK\n1 for SA\n");
    assert_has(out, "after each card:\n1 for HQ\n2 for D2\n");
    assert_has(out, "Not allowed. It is West's turn");
    assert_has(out, "West plays D2.");
}

TEST(picks_are_near_the_rating_and_never_repeat_while_there_are_others) {
    g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
    for (int wanted = 800; wanted <= 2400; wanted += 20) {
        const PuzzleEntry *entry = pick_near(desk(), NULL, wanted);
        assert_in_range(entry->rating, wanted - 120, wanted + 120);
        assert_true(g_hash_table_add(met, (gpointer)entry->id));
        store_record(desk()->store,
                     (Attempt){KIND_PUZZLE, entry->id, NULL, NULL, OUTCOME_SKIPPED, 0});
    }
    assert_true(g_str_has_prefix(pick_near(desk(), "Squeeze", 1500)->themes, "squeeze "));
    assert_null(pick_near(desk(), "ruf", 1500));
}

TEST(the_daily_puzzle_depends_on_the_day_alone) {
    const PuzzleEntry *today = pick_for_day(desk(), NULL, 20000);
    store_record(desk()->store, (Attempt){KIND_PUZZLE, today->id, NULL, NULL, OUTCOME_SOLVED, 0});
    assert_ptr_equal(pick_for_day(desk(), NULL, 20000), today);
    assert_ptr_not_equal(pick_for_day(desk(), NULL, 20001), today);
}

/* The answers, found with hints by a learner who is then forgotten. */
static char *answers_to(Activity *(*make)(const Tutor *, const char *)) {
    desk_reset(NULL);
    g_autoptr(GPtrArray) answers = right_answers(make(desk(), NULL), NULL, NULL);
    desk_reset(NULL);
    g_ptr_array_add(answers, g_strdup(""));
    g_ptr_array_add(answers, NULL);
    return g_strjoinv("\n", (char **)answers->pdata);
}

TEST(a_streak_grows_until_the_first_slip) {
    g_autofree char *first = answers_to(puzzle_streak);
    g_autofree char *input = g_strconcat(first, "\nskip\n\n", NULL);
    const char *out = desk_run_activity(puzzle_streak(desk(), NULL), input);
    assert_has(out, "Your streak is 1. Your best is 1.");
    assert_has(out, "The streak ends at 1. Your best is 1.");
    assert_int_equal(count_in(out, "== Streak"), 2);
}

TEST(a_failure_waits_to_be_retried_until_it_is_solved_unaided) {
    g_autofree char *answers = answers_to(daily_puzzle);
    assert_has(desk_run_activity(puzzles_to_retry(desk(), NULL), ""), "There is nothing to retry.");
    desk_run_activity(daily_puzzle(desk(), NULL), "skip\n");
    const int after_failing = rating();
    assert_has(desk_run_activity(puzzles_to_retry(desk(), NULL), answers), "Solved.");
    assert_has(desk_run_activity(puzzles_to_retry(desk(), NULL), ""), "There is nothing to retry.");
    assert_int_equal(rating(), after_failing);
}

TEST(a_failed_theme_is_practised_and_shown_in_the_stats) {
    attempt("sa\n");
    const char *stats = desk_run_activity(stats_activity(desk()), "");
    assert_has(stats, "Your puzzle rating: 825.");
    assert_has(stats, "Drawing trumps: 825, won 0 of 1.");
    assert_has(desk_run_activity(home_menu(desk()), ""), "1 topic due today");
    const char *practice = desk_run_activity(practice_activity(desk()), "skip\n\nskip\n");
    assert_has(practice, "Puzzle 2 of 2: Drawing trumps.");
    assert_has(practice, "Practice complete.");
    assert_has(desk_run_activity(home_menu(desk()), ""), "Nothing is due today");
}

TEST(a_trick_given_away_in_a_game_becomes_a_puzzle) {
    const Play sound = position("N:43... 65... A.K.. .Q.2. H S HK HQ S3 S5 SA D2 S4 S6");
    const Play careless = position("N:43... 65... A.K.. .Q.2. H S SA HQ S3 S5 D2 S4 S6 HK");
    keep_own_puzzle(desk(), &sound);
    assert_has(desk_run_activity(puzzles_from_games(desk()), ""),
               "There are no puzzles from your games");
    keep_own_puzzle(desk(), &careless);
    const char *out = desk_run_activity(puzzles_from_games(desk()), SOLUTION);
    assert_has(out,
               "In a game you played SA here. Now that you can see every hand, take 2 tricks.");
    assert_has(out, "Solved.");
    assert_null(own_puzzles(desk()));
}

TEST(the_menu_leads_to_each_way_each_collection_and_each_theme) {
    const char *out = desk_run_activity(
        puzzle_menu(desk()),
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
    assert_int_equal(shelf_find(mended->shelf, "p")->rating, 1000);
    write_file(folder, "puzzles/a.xml", "<puzzles format='1'><puzzle id='p'/></puzzles>");
    g_autoptr(Library) broken = library_with(folder, cache);
    assert_null(shelf_find(broken->shelf, "p"));
    assert_int_not_equal(broken->faults->len, 0);
}

TEST(two_first_attempts_at_one_puzzle_are_rated_once_and_cards_are_counted_once) {
    attempt(SOLUTION);
    record_puzzle_result(desk()->store, (PuzzleResult){"p", NULL, 1000, false, false, false});
    g_autoptr(GPtrArray) failed = failed_puzzles(desk()->store);
    assert_int_equal(ratings_of(desk()->store).overall.played, 1);
    assert_int_equal(failed->len, 0);
    assert_has(desk_run_activity(stats_activity(desk()), ""), "day by day: 10.0.");
}

TEST(a_lesson_that_ends_with_a_puzzle_ends_there) {
    const char *out = desk_lesson("<practice id='p' theme='ruff' count='1'/>", "skip\n\nexplore\n");
    assert_true(g_str_has_suffix(out, "Lesson complete.\n"));
}

TEST(a_hint_that_is_cancelled_is_not_held_against_the_learner) {
    App *app = app_new(desk_activity(desk_document(RATED)));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    app_cancel(app);
    app_send(app, (Command){.kind = COMMAND_HINT});
    app_free(app);
    assert_true(is_first_attempt(desk()->store, "p"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(glicko_gives_the_figures_of_the_paper),
        desk_test(only_an_unaided_first_attempt_wins),
        desk_test(a_theme_that_was_asked_for_counts_half),
        desk_test(three_hints_give_the_idea_the_suit_and_the_card),
        desk_test(a_puzzle_is_explored_only_once_it_is_over),
        desk_test(picks_are_near_the_rating_and_never_repeat_while_there_are_others),
        desk_test(the_daily_puzzle_depends_on_the_day_alone),
        desk_test(a_streak_grows_until_the_first_slip),
        desk_test(a_failure_waits_to_be_retried_until_it_is_solved_unaided),
        desk_test(a_failed_theme_is_practised_and_shown_in_the_stats),
        desk_test(a_trick_given_away_in_a_game_becomes_a_puzzle),
        desk_test(the_menu_leads_to_each_way_each_collection_and_each_theme),
        desk_test(a_catalogue_is_kept_until_its_file_changes_and_survives_damage),
        desk_test(two_first_attempts_at_one_puzzle_are_rated_once_and_cards_are_counted_once),
        desk_test(a_lesson_that_ends_with_a_puzzle_ends_there),
        desk_test(a_hint_that_is_cancelled_is_not_held_against_the_learner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
