/* What the program stores is kept, and what it hands out is whole. */
#include <sqlite3.h>
#include <stdio.h>

#include "support/shell.h"
#include "support/terminal.h"

#define STORE "whist/progress.db"
#define SKIP_A_PUZZLE "echo skip | whist puzzle whitfeld-six"

static sqlite3 *connect_and(const char *sql) {
    sqlite3 *database = NULL;
    sqlite3_open(in_folder(STORE), &database);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    return database;
}

static void fill_store(void) {
    assert_int_equal(run("whist list profiles"), 0);
    sqlite3_close(connect_and(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) INSERT "
        "INTO "
        "attempt (profile, at, day, kind, item, step, outcome) SELECT 'default', i, 0, 'lesson', "
        "'item-' "
        "|| i || '.', 'step', 'right' FROM n"));
}

static void copy_in(const char *released, const char *name) {
    g_autofree char *command =
        g_strdup_printf("mkdir -p whist && cp '%s/%s' %s && chmod u+w %s",
                        source_file("tests/progress/released"), released, name, name);
    assert_int_equal(run(command), 0);
}

/* Zeroes the page that holds `text`, or the first. */
static void zero_page(const char *path, const char *text) {
    enum { PAGE = 4096 };
    g_autofree char *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    gsize at = 0;
    while (text && memcmp(bytes + at, text, strlen(text)) != 0) {
        assert_true(++at + strlen(text) < length);
    }
    memset(bytes + at / PAGE * PAGE, 0, MIN(PAGE, length - at / PAGE * PAGE));
    FILE *file = fopen(path, "r+b");
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static int results(void) {
    assert_int_equal(run("whist stats --csv"), 0);
    return count_in(out, "\n") - 1;
}

static void assert_no_backup(const char *cause) {
    assert_int_equal(run("whist export copy"), 1);
    assert_has(err, cause);
    assert_int_equal(run("whist stats --csv"), 1);
    assert_has(err, cause);
    assert_string_equal(out, "");
    assert_int_not_equal(run("ls copy*"), 0);
}

static void assert_released_progress_is_whole(void) {
    g_autofree char *history = NULL;
    assert_true(g_file_get_contents(source_file("tests/progress/released/history-1.csv"), &history,
                                    NULL, NULL));
    assert_int_equal(run("whist stats --csv | cut -d, -f1-7"), 0);
    assert_string_equal(out, history);
    assert_int_equal(run("whist stats; whist; whist list lessons --profile Zoë; whist play --to 10 "
                         "--level book; whist play --two; whist puzzle --own; whist convert --to "
                         "lines --last"),
                     0);
    const char *const parts[] = {"Your puzzle rating: 815.",
                                 "Ruff: 722, won 0 of 2.",
                                 "The rules: 1 of 9 lessons.",
                                 "1. Continue (The finesse)",
                                 "\ntricks\ttried\t",
                                 "we 0, they 4. Score: we 2, they 0, game to 10.",
                                 "South holds: SQ ST S6  HK  DQ DT D8 D4  CK\n",
                                 "The stock has 16 cards, with S9 faced.",
                                 "In a game you played",
                                 "\nN:"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_has(out, parts[i]);
    }
    assert_string_equal(err, "");
}

TEST(a_store_of_version_1_opens_whole) {
    copy_in("store-1.db", STORE);
    assert_released_progress_is_whole();
    assert_released_progress_is_whole();
}

TEST(an_export_of_version_1_is_imported_whole_and_left_as_it_was) {
    copy_in("export-1.whist", "old");
    assert_int_equal(run("cp old same && whist import old && whist import old && cmp old same"), 0);
    assert_string_equal(out, "Results added: 19.\nResults added: 0.\n");
    assert_released_progress_is_whole();
}

TEST(a_newer_damaged_or_locked_store_gives_no_backup) {
    fill_store();
    sqlite3 *holder = connect_and("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    assert_no_backup("locked");
    sqlite3_close(holder);
    zero_page(in_folder(STORE), "item-1000.step");
    assert_no_backup("damaged");
    sqlite3_close(connect_and("PRAGMA user_version = 99"));
    assert_no_backup("newer version");
}

TEST(a_file_that_cannot_be_written_whole_does_not_appear) {
    fill_store();
    assert_int_equal(run("trap '' XFSZ; (ulimit -f 100; whist export copy)"), 1);
    assert_int_equal(run("trap '' XFSZ; (ulimit -f 1; whist new lesson new.xml)"), 1);
    assert_has(err, "cannot write new.xml");
    assert_int_equal(run("ls"), 0);
    assert_string_equal(out, "whist\n");
    assert_int_equal(run("whist export copy && whist new lesson new.xml"), 0);
}

TEST(a_reader_never_blocks_a_writer) {
    fill_store();
    sqlite3 *reader = connect_and("BEGIN; SELECT count(*) FROM attempt");
    assert_int_equal(run(SKIP_A_PUZZLE), 0);
    assert_lacks(out, "not being saved");
    sqlite3_close(reader);
    assert_int_equal(run("whist stats --csv | { read -r header; " SKIP_A_PUZZLE "; }"), 0);
    assert_lacks(out, "not being saved");
    assert_int_equal(results(), 2004);
}

TEST(a_result_that_meets_a_lock_is_saved_once_the_lock_has_gone) {
    g_autoptr(Terminal) terminal = terminal_start(folder, "", "puzzle whitfeld-six --plain");
    terminal_expect(terminal, "to play> ");
    sqlite3 *writer = connect_and("BEGIN IMMEDIATE");
    terminal_type(terminal, "skip\n");
    terminal_expect(terminal, "Progress is not being saved");
    sqlite3_close(writer);
    terminal_type(terminal, "quit\n");
    assert_int_equal(terminal_finish(terminal), 0);
    assert_int_equal(results(), 2);
}

TEST(what_can_be_read_of_a_damaged_store_is_recovered) {
    fill_store();
    zero_page(in_folder(STORE), NULL);
    assert_int_equal(run("whist"), 0);
    assert_has(out, "Results recovered: 2000.");
    zero_page(in_folder(STORE), "item-1000.step");
    assert_int_equal(run("cp " STORE " hurt && whist recover"), 0);
    const int left = results();
    assert_in_range(left, 1900, 1999);
    assert_has(out, "item-1.");
    assert_has(out, "item-2000.");
    assert_int_equal(run("whist import hurt --profile other"), 1);
    assert_has(err, "whist recover");
    assert_int_equal(
        run("whist recover hurt --profile other >&2 && whist stats --csv --profile other"), 0);
    assert_int_equal(count_in(out, "\n") - 1, left);
}

TEST(two_programs_on_one_damaged_store_set_it_aside_once) {
    fill_store();
    g_autoptr(Terminal) first = terminal_start(folder, "", "puzzle whitfeld-six --plain");
    g_autoptr(Terminal) second = terminal_start(folder, "", "puzzle whitfeld-six --plain");
    terminal_expect(first, "to play> ");
    terminal_expect(second, "to play> ");
    sqlite3_close(connect_and("PRAGMA wal_checkpoint(TRUNCATE)"));
    zero_page(in_folder(STORE), "item-2000.step");
    Terminal *const both[] = {first, second};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        terminal_type(both[i], "skip\n");
        terminal_expect(both[i], "Press Enter");
    }
    assert_int_equal(run("ls whist | grep -c 'damaged-......$'; whist stats --csv"), 0);
    assert_true(g_str_has_prefix(out, "1\n"));
    assert_int_equal(count_in(out, ",skipped,"), 2);
}

TEST(a_stale_window_follows_the_game_and_does_not_overwrite_it) {
    g_autoptr(Terminal) stale =
        terminal_start(folder, "", "play --two --level book --seed 1 --plain");
    terminal_expect(stale, "to play> ");
    assert_int_equal(run("yes skip | head -4 | whist play --two --level book"), 0);
    terminal_type(stale, "skip\n");
    terminal_expect(stale, "has gone on in another window");
    assert_int_equal(run("whist play --two"), 0);
    assert_has(out, "The stock has 18 cards");
    assert_int_equal(run("yes skip | whist play --two --level book"), 0);
    terminal_type(stale, "skip\n");
    terminal_expect(stale, "finished in another window");
    assert_int_equal(run("whist play --two"), 0);
    assert_lacks(out, "Going on with");
}

TEST(a_file_of_one_profile_is_imported_under_the_name_given) {
    assert_int_equal(run(SKIP_A_PUZZLE
                         " >&2; whist export one && whist import one --profile pupil "
                         "&& whist import one --profile pupil && whist list profiles"),
                     0);
    assert_string_equal(out, "Results added: 2.\nResults added: 0.\ndefault\t-\tdefault\n"
                             "pupil\t-\tpupil\n");
    assert_int_equal(results(), 2);
    assert_int_equal(run("whist export two && whist import two --profile third"), 1);
    assert_has(err, "default, pupil");
}

/* SQLite 3.34 cannot parse a conflict clause that updates and names no columns. */
TEST(the_tables_are_ones_that_old_sqlite_can_read) {
    copy_in("store-1.db", STORE);
    assert_int_equal(
        run("whist list profiles && whist export copy && grep -c 'ON CONFLICT DO UPDATE' copy"), 1);
    assert_true(g_str_has_suffix(out, "\n0\n"));
}

TEST(relative_xdg_paths_are_ignored) {
    assert_int_equal(run("export HOME=\"$PWD/home\" XDG_DATA_HOME=a XDG_CONFIG_HOME=b "
                         "XDG_CACHE_HOME=c; echo 2 | whist settings >&2; whist puzzle >&2; ls . "
                         "home/.cache home/.config/whist home/.local/share/whist"),
                     0);
    assert_string_equal(out,
                        ".:\nhome\n\nhome/.cache:\nwhist\n\nhome/.config/whist:\nsettings.ini\n"
                        "\nhome/.local/share/whist:\nprogress.db\n");
}

TEST(a_damaged_cache_is_made_again) {
    assert_int_equal(run("export XDG_CACHE_HOME=\"$PWD/c\"; whist list puzzles > before; "
                         "f=c/whist/$(ls -S c/whist | head -1); cp $f sound; "
                         "dd if=/dev/zero of=$f bs=4096 seek=1 count=1 conv=notrunc; "
                         "whist list puzzles | cmp - before && cmp $f sound"),
                     0);
}

TEST(a_rating_is_less_sure_after_idle_time) {
    assert_int_equal(run(SKIP_A_PUZZLE " >&2; whist stats | grep -o 'give or take [0-9]*'"), 0);
    const gint64 fresh = g_ascii_strtoll(out + strlen("give or take"), NULL, 10);
    sqlite3_close(connect_and("UPDATE attempt SET at = at - 30 * 86400"));
    assert_int_equal(run("whist stats | grep -o 'give or take [0-9]*'"), 0);
    assert_in_range(g_ascii_strtoll(out + strlen("give or take"), NULL, 10), fresh + 5, 700);
}

TEST(the_log_has_the_card_of_each_verdict) {
    assert_int_equal(run("echo 'N:AQ..2. 76..4. 32..A. K5..3. H S S2 SK' >one && printf "
                         "'sq\\nsa\\n' | whist puzzle ./one"),
                     0);
    assert_int_equal(run("whist stats --csv | cut -d, -f6,8"), 0);
    assert_has(out, "outcome,card\n");
    assert_has(out, "mistake,SQ\n");
    assert_has(out, "right,SA\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        shell_test(a_store_of_version_1_opens_whole),
        shell_test(an_export_of_version_1_is_imported_whole_and_left_as_it_was),
        shell_test(a_newer_damaged_or_locked_store_gives_no_backup),
        shell_test(a_file_that_cannot_be_written_whole_does_not_appear),
        shell_test(a_reader_never_blocks_a_writer),
        shell_test(a_result_that_meets_a_lock_is_saved_once_the_lock_has_gone),
        shell_test(what_can_be_read_of_a_damaged_store_is_recovered),
        shell_test(two_programs_on_one_damaged_store_set_it_aside_once),
        shell_test(a_stale_window_follows_the_game_and_does_not_overwrite_it),
        shell_test(a_file_of_one_profile_is_imported_under_the_name_given),
        shell_test(the_tables_are_ones_that_old_sqlite_can_read),
        shell_test(relative_xdg_paths_are_ignored),
        shell_test(a_damaged_cache_is_made_again),
        shell_test(a_rating_is_less_sure_after_idle_time),
        shell_test(the_log_has_the_card_of_each_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
