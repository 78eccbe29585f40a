#include "library/file_cache.h"
#include "support/check.h"

static GBytes *read_and_count(const char *path, void *count) {
    char *text = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(path, &text, &length, NULL));
    ++*(int *)count;
    return g_bytes_new_take(text, length);
}

static int reads_to_get(const char *cache_folder, const char *path, const char *expected) {
    int count = 0;
    g_autoptr(FileCache) cache = file_cache_open(cache_folder, "subject");
    g_autoptr(GBytes) bytes = file_cache_get(cache, path, read_and_count, &count);
    assert_int_equal(g_bytes_get_size(bytes), strlen(expected));
    assert_memory_equal(g_bytes_get_data(bytes, NULL), expected, strlen(expected));
    return count;
}

TEST(a_file_is_read_again_only_when_it_or_the_cache_has_changed) {
    const char *folder = scratch_folder();
    const char *cache = scratch_folder();
    const char *path = write_file(folder, "a", "one");
    assert_int_equal(reads_to_get(cache, path, "one"), 1);
    assert_int_equal(reads_to_get(cache, path, "one"), 0);
    write_file(folder, "a", "two");
    assert_int_equal(reads_to_get(cache, path, "two"), 1);
    g_autoptr(GDir) listing = g_dir_open(cache, 0, NULL);
    write_file(cache, g_dir_read_name(listing), "damage");
    assert_int_equal(reads_to_get(cache, path, "two"), 1);
    assert_int_equal(reads_to_get(cache, path, "two"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_again_only_when_it_or_the_cache_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
