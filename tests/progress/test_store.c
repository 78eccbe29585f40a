#include <sqlite3.h>

#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "progress/export_import.h"
#include "progress/review_schedule.h"
#include "progress/saved_work.h"
#include "support/check.h"

static const Attempt solved = {
    .kind = KIND_PUZZLE, .item = "p'; DROP TABLE attempt; --", .outcome = OUTCOME_SOLVED};

static const char *new_path(void) {
    return write_file(scratch_folder(), "progress.db", "");
}

TEST(progress_is_kept_and_each_profile_has_its_own) {
    const char *path = new_path();
    Store *store = store_open(path, "one");
    store_record(store, solved);
    store_record(store,
                 (Attempt){.kind = KIND_PUZZLE, .item = solved.item, .outcome = OUTCOME_MISTAKE});
    store_record(
        store,
        (Attempt){.kind = KIND_LESSON, .item = "a", .step = "step", .outcome = OUTCOME_SOLVED});
    store_set_place(store, "b", "first");
    store_set_place(store, "a", "second");
    store_set_place(store, "b", "third");

    Store *again = store_open(path, "one");
    Store *other = store_open(path, "two");
    assert_int_equal(store_status(again, KIND_PUZZLE, solved.item), STATUS_DONE);
    assert_int_equal(store_status(again, KIND_LESSON, "a"), STATUS_TRIED);
    assert_int_equal(store_status(again, KIND_PUZZLE, "a"), STATUS_NEW);
    assert_int_equal(store_status(other, KIND_PUZZLE, solved.item), STATUS_NEW);
    g_autofree char *last = store_last_lesson(again);
    g_autofree char *place = store_place(again, "b");
    assert_string_equal(last, "b");
    assert_string_equal(place, "third");
    store_close(store);
    store_close(again);
    store_close(other);
}

static void assert_refused_untouched(const char *path, const char *cause) {
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;
    gsize lengths[2] = {0};
    assert_true(g_file_get_contents(path, &before, &lengths[0], NULL));
    Store *store = store_open(path, "one");
    store_record(store, solved);
    assert_int_equal(store_status(store, KIND_PUZZLE, solved.item), STATUS_DONE);
    g_autofree char *trouble = store_take_trouble(store);
    assert_has(trouble, cause);
    assert_null(store_take_trouble(store));
    store_close(store);
    assert_true(g_file_get_contents(path, &after, &lengths[1], NULL));
    assert_int_equal(lengths[0], lengths[1]);
    assert_memory_equal(before, after, lengths[0]);
}

static void alter(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

TEST(a_store_that_cannot_be_used_is_left_alone_and_reported_once) {
    const char *foreign = new_path();
    alter(foreign, "CREATE TABLE recipes (name)");
    assert_refused_untouched(foreign, "not a whist progress file");
    const char *newer = new_path();
    store_close(store_open(newer, "one"));
    alter(newer, "PRAGMA user_version = 99");
    assert_refused_untouched(newer, "newer version");
}

static gpointer write_many(gpointer path) {
    Store *store = store_open(path, "one");
    for (int i = 0; i < 30; i++) {
        store_record(store, solved);
    }
    char *trouble = store_take_trouble(store);
    store_close(store);
    return trouble;
}

TEST(two_writers_wait_for_each_other) {
    gpointer path = (gpointer)new_path();
    GThread *other = g_thread_new("writer", write_many, path);
    assert_null(write_many(path));
    assert_null(g_thread_join(other));
}

TEST(a_damaged_store_is_kept_aside_and_a_new_one_started) {
    const char *folder = scratch_folder();
    const char *path = write_file(folder, "progress.db", "no database at all");
    Store *store = store_open(path, "one");
    g_autofree char *trouble = store_take_trouble(store);
    g_auto(GStrv) parts = g_regex_split_simple("kept as |, and a new", trouble, 0, 0);
    g_autofree char *kept = NULL;
    assert_true(g_file_get_contents(parts[1], &kept, NULL, NULL));
    assert_string_equal(kept, "no database at all");
    store_record(store, solved);
    store_close(store);
    store = store_open(path, "one");
    assert_int_equal(store_status(store, KIND_PUZZLE, solved.item), STATUS_DONE);
    store_close(store);
}

static void count_row(void *count, const char *const fields[HISTORY_COLUMNS] G_GNUC_UNUSED) {
    ++*(int *)count;
}

static int results_in(Store *store) {
    int count = 0;
    store_history(store, count_row, &count);
    return count;
}

TEST(with_a_full_disk_the_learner_is_told_once_and_nothing_is_lost) {
    Store *store = store_open(new_path(), "one");
    store_record(store, solved);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, limit.rlim_max});
    store_record(store, solved);
    g_autofree char *first = store_take_trouble(store);
    store_record(store, solved);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_has(first, "not being saved");
    assert_null(store_take_trouble(store));
    store_record(store, solved);
    g_autofree char *second = store_take_trouble(store);
    assert_has(second, "being saved again");
    assert_int_equal(results_in(store), 4);
    store_close(store);
}

TEST(being_killed_loses_no_result_that_was_shown) {
    const char *path = new_path();
    Random random = {81};
    int shown = 0;
    for (int round = 0; round < 15; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        for (Store *store = child ? NULL : store_open(path, "one"); store;) {
            store_record(store, solved);
            store = write(ends[1], "+", 1) == 1 ? store : NULL;
        }
        close(ends[1]);
        char byte = 0;
        shown += (int)read(ends[0], &byte, 1);
        g_usleep((gulong)random_below(&random, 20000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &byte, 1) == 1) {
            shown++;
        }
        close(ends[0]);
        Store *store = store_open(path, "one");
        assert_in_range(results_in(store), shown, shown + round + 1);
        assert_null(store_take_trouble(store));
        store_close(store);
    }
}

static void note(Store *store, Kind kind, Outcome outcome, int day) {
    store_record_on(
        store, (Attempt){.kind = kind, .item = "x", .principle = "finesse", .outcome = outcome},
        day);
}

static bool is_due(Store *store, int today) {
    g_auto(Standing) standing = standing_on(store, today);
    return standing.skills->len && skill_is_due(standing.skills->pdata[0], today);
}

TEST(the_published_fsrs_vector_is_met) {
    const int days[] = {0, 0, 1, 3, 8, 21};
    Memory memory = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++) {
        memory = fsrs_review(memory, i ? RECALL_GOOD : RECALL_AGAIN, days[i]);
    }
    assert_true(fabs(memory.stability - 53.62691) < 1e-4);
    assert_true(fabs(memory.difficulty - 6.3574867) < 1e-4);
    assert_int_equal(fsrs_interval(memory), 54);
}

TEST(intervals_grow_and_a_mistake_comes_back_at_once) {
    Store *store = store_open(":memory:", "one");
    note(store, KIND_LESSON, OUTCOME_RIGHT, 100);
    assert_false(is_due(store, 101));
    assert_true(is_due(store, 102));
    note(store, KIND_PRACTICE, OUTCOME_RIGHT, 102);
    assert_false(is_due(store, 108));
    note(store, KIND_GAME, OUTCOME_MISTAKE, 108);
    assert_true(is_due(store, 108));
    note(store, KIND_PRACTICE, OUTCOME_RIGHT, 108);
    assert_false(is_due(store, 108));
    store_close(store);
}

TEST(a_wrong_clock_or_a_new_time_zone_does_no_harm) {
    Store *store = store_open(":memory:", "one");
    note(store, KIND_LESSON, OUTCOME_RIGHT, 5000);
    note(store, KIND_LESSON, OUTCOME_RIGHT, 101);
    note(store, KIND_LESSON, OUTCOME_RIGHT, 100);
    g_auto(Standing) standing = standing_on(store, 100);
    const Skill *skill = standing.skills->pdata[0];
    assert_int_equal(standing.streak, 2);
    assert_true(skill_mastery(skill, 100) > 0.8 && skill_mastery(skill, 100) < 1);
    assert_true(is_due(store, 130));
    g_auto(Standing) later = standing_on(store, 103);
    assert_int_equal(later.streak, 0);
    store_close(store);
}

TEST(a_learner_of_fixed_ability_settles_near_four_right_in_five) {
    Random random = {82};
    for (int ability = 4; ability <= 9; ability++) {
        Store *store = store_open(":memory:", "one");
        int rights = 0;
        for (int i = 0; i < 400; i++) {
            const int step = drill_step(store, "trumps");
            const bool right = random_fraction(&random) < 1 / (1 + exp(level_at(step) - ability));
            store_record(store, (Attempt){.kind = KIND_DRILL,
                                          .item = "trumps",
                                          .outcome = right ? OUTCOME_RIGHT : OUTCOME_MISTAKE,
                                          .level = step});
            rights += i >= 100 && right;
        }
        assert_in_range(rights, 300 * 70 / 100, 300 * 90 / 100);
        store_close(store);
    }
}

TEST(an_import_rebuilds_the_schedule_and_adds_nothing_twice) {
    Store *here = store_open(":memory:", "one");
    Store *there = store_open(":memory:", "one");
    note(here, KIND_LESSON, OUTCOME_RIGHT, 100);
    note(here, KIND_GAME, OUTCOME_MISTAKE, 102);
    store_set_place(here, "a", "second");
    store_record(there, solved);
    g_autofree char *path = g_build_filename(scratch_folder(), "it's.whist", NULL);
    assert_true(store_export(here, path, NULL));
    int added = 0;
    assert_true(store_import(there, (Import){.path = path}, &added, NULL));
    assert_int_equal(added, 2);
    assert_true(store_import(there, (Import){.path = path}, &added, NULL));
    assert_int_equal(results_in(there), 3);
    g_auto(Standing) before = standing_on(here, 103);
    g_auto(Standing) after = standing_on(there, 103);
    assert_memory_equal(&((Skill *)before.skills->pdata[0])->memory,
                        &((Skill *)after.skills->pdata[0])->memory, sizeof(Memory));
    assert_int_equal(store_status(there, KIND_LESSON, "a"), STATUS_TRIED);
    g_autoptr(GError) refusal = NULL;
    assert_false(store_export(there, path, &refusal));
    assert_has(refusal->message, "exists already");
    const Import junk = {.path = write_file(scratch_folder(), "junk", "not progress")};
    assert_false(store_import(there, junk, &added, NULL));
    store_close(here);
    store_close(there);
}

TEST(nothing_is_written_while_work_is_cancelled) {
    g_autoptr(Store) store = store_open(":memory:", "one");
    Cancel cancel = {0};
    store_obey(store, &cancel);
    cancel_set(&cancel, true);
    store_record(store, solved);
    cancel_set(&cancel, false);
    store_flush(store);
    assert_int_equal(store_status(store, KIND_PUZZLE, solved.item), STATUS_NEW);
    store_record(store, solved);
    assert_int_equal(store_status(store, KIND_PUZZLE, solved.item), STATUS_DONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_is_kept_and_each_profile_has_its_own),
        cmocka_unit_test(a_store_that_cannot_be_used_is_left_alone_and_reported_once),
        cmocka_unit_test(two_writers_wait_for_each_other),
        cmocka_unit_test(a_damaged_store_is_kept_aside_and_a_new_one_started),
        cmocka_unit_test(with_a_full_disk_the_learner_is_told_once_and_nothing_is_lost),
        cmocka_unit_test(being_killed_loses_no_result_that_was_shown),
        cmocka_unit_test(the_published_fsrs_vector_is_met),
        cmocka_unit_test(intervals_grow_and_a_mistake_comes_back_at_once),
        cmocka_unit_test(a_wrong_clock_or_a_new_time_zone_does_no_harm),
        cmocka_unit_test(a_learner_of_fixed_ability_settles_near_four_right_in_five),
        cmocka_unit_test(an_import_rebuilds_the_schedule_and_adds_nothing_twice),
        cmocka_unit_test(nothing_is_written_while_work_is_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
