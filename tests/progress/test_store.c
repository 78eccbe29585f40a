#include <sqlite3.h>

#include "progress/store.h"
#include "support/check.h"

static const Attempt solved = {KIND_PUZZLE, "p'; DROP TABLE attempt; --", NULL, NULL,
                               OUTCOME_SOLVED};

static const char *new_path(void) {
    return write_file(scratch_folder(), "progress.db", "");
}

TEST(progress_is_kept_and_each_profile_has_its_own) {
    const char *path = new_path();
    Store *store = store_open(path, "one");
    store_record(store, solved);
    store_record(store, (Attempt){KIND_PUZZLE, solved.item, NULL, NULL, OUTCOME_MISTAKE});
    store_record(store, (Attempt){KIND_LESSON, "a", "step", NULL, OUTCOME_SOLVED});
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
    assert_refused_untouched(write_file(scratch_folder(), "junk", "no database at all"),
                             "not being saved");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_is_kept_and_each_profile_has_its_own),
        cmocka_unit_test(a_store_that_cannot_be_used_is_left_alone_and_reported_once),
        cmocka_unit_test(two_writers_wait_for_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
