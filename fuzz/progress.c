/* Importing progress, and then using it. An input that is no database is read as rows for a fresh
 * one, because mutating bytes seldom makes a sound file with unsound values. Rows end with ~,
 * fields with |, and the first field names the table. */
#include "activities/progress_report.h"
#include "activities/puzzle_series.h"
#include "activities/whole_game.h"
#include "fuzz.h"
#include "games/all_games.h"
#include "menus/all_menus.h"
#include "progress/export_import.h"
#include "progress/store_internal.h"

static void add_row(Store *store, const char *row) {
    g_auto(GStrv) fields = g_strsplit(row, "|", MOST_VALUES + 1);
    Values values = {0};
    for (guint i = 1; i < g_strv_length(fields); i++) {
        values.texts[i - 1] = fields[i];
    }
    store_write(store,
                *row == 'p' ? "REPLACE INTO place (profile, lesson, step) VALUES (?1, ?2, ?3)"
                : *row == 's'
                    ? "REPLACE INTO saved VALUES (?1, ?2, ?3)"
                    : "INSERT INTO attempt (profile, kind, item, step, principle, outcome, level, "
                      "day, at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
                values);
}

static const char *database_from_rows(const char *text) {
    Store *source = store_open(":memory:", "fuzz");
    g_auto(GStrv) rows = g_strsplit(text, "~", -1);
    for (char **row = rows; *row; row++) {
        add_row(source, *row);
    }
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(source->database, "main", &size, 0);
    const char *path = fuzz_file(bytes, (size_t)size);
    sqlite3_free(bytes);
    store_close(source);
    return path;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint8_t pages[] = {39, 0, 39, 4, 39, 4, 39, 4, 39, 4, 39, 4};
    g_autofree char *text = fuzz_text(data, size);
    const Tutor *tutor = fuzz_tutor();
    int added = 0;
    const Import import = {g_str_has_prefix(text, "SQLite") ? fuzz_file(data, size)
                                                            : database_from_rows(text),
                           NULL, size % 2};
    if (!store_import(tutor->store, import, &added, NULL)) {
        return 0;
    }
    const GameRules two_handed = preferred_rules(tutor->preferences, &two_handed_whist);
    fuzz_drive(home_menu(tutor), pages, 2);
    fuzz_drive(stats_activity(tutor), pages, sizeof pages);
    fuzz_drive(puzzle_menu(tutor), pages, 4);
    if (game_is_saved(tutor, two_handed)) {
        fuzz_drive(game_activity(tutor, two_handed,
                                 (DealOptions){.level = LEVEL_NOVICE, .coach = COACH_OFF}, false),
                   pages, sizeof pages);
    }
    fuzz_drive(puzzles_from_games(tutor), pages, 2);
    return 0;
}
