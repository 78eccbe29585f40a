#include "progress/attempt_log.h"
#include "progress/export_import.h"
#include "progress/store_internal.h"
#include "support/check.h"

static void assert_rows(Store *store, const char *columns, const char *where,
                        const char *expected) {
    g_autofree char *sql =
        g_strdup_printf("SELECT group_concat(text, ', ') FROM (SELECT %s AS text FROM attempt "
                        "WHERE profile = ?1 AND %s ORDER BY id)",
                        columns, where);
    g_autofree char *rows = store_text(store, sql, (Values){0});
    assert_string_equal(rows, expected);
}

static void assert_values_have_their_columns(Store *store) {
    assert_rows(store, "theme || ' ' || told || ' ' || rating || ' ' || level",
                "kind = 'result' AND step IS NULL", "ruff 1 980 0, ruff 1 900 0, force 0 1390 0");
    assert_rows(store, "tricks_lost || ' ' || level", "kind = 'deal'", "1 0");
    assert_rows(store, "level", "kind = 'drill' AND rating IS NULL", "0, 1");
    assert_rows(store, "'any'", "card IS NULL AND item = 'p-07a23b8285'", "any, any, any");
}

static char *copy_of_released(const char *name) {
    g_autofree char *from = g_build_filename(source_file("tests/progress/released"), name, NULL);
    char *to = g_build_filename(scratch_folder(), name, NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(from, &bytes, &length, NULL) &&
                g_file_set_contents(to, bytes, (gssize)length, NULL));
    return to;
}

TEST(the_values_of_a_version_1_store_move_to_columns_of_their_own) {
    g_autofree char *path = copy_of_released("store-1.db");
    for (int opening = 0; opening < 2; opening++) {
        g_autoptr(Store) store = store_open(path, "default");
        assert_values_have_their_columns(store);
    }
}

TEST(so_do_those_of_a_version_1_export) {
    g_autofree char *path = copy_of_released("export-1.whist");
    g_autoptr(Store) store = store_open(":memory:", "default");
    int added = 0;
    assert_true(store_import(store, (Import){.path = path}, &added, NULL));
    assert_values_have_their_columns(store);
}

TEST(a_new_attempt_keeps_its_card) {
    g_autoptr(Store) store = store_open(":memory:", "default");
    store_record(store, (Attempt){.item = "a", .outcome = OUTCOME_MISTAKE, .card = card("HT")});
    store_record(store, (Attempt){.item = "a", .outcome = OUTCOME_HINT});
    assert_rows(store, "ifnull(card, 'none')", "item = 'a'", "HT, none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_values_of_a_version_1_store_move_to_columns_of_their_own),
        cmocka_unit_test(so_do_those_of_a_version_1_export),
        cmocka_unit_test(a_new_attempt_keeps_its_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
