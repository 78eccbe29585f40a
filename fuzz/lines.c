/* Position lines, view lines, sheets of rules, and the lines in which games and settings are saved.
 */
#include <string.h>

#include "book/book.h"
#include "causes/telling.h"
#include "formats/position_line.h"
#include "formats/rule_sheet.h"
#include "formats/saved_game.h"
#include "formats/view_line.h"
#include "fuzz.h"
#include "games/all_games.h"
#include "wording/sentence.h"

static void try_explaining(const Play *play) {
    enum { MOST_CARDS = 6 };
    Solver *solver = fuzz_tutor()->solver;
    FOR_EACH_CARD (card, play_tricks_left(play) <= MOST_CARDS ? play_legal(play) : 0) {
        Explanation explanation;
        explain_card(&explanation, solver, play, card, goal_of_most_tricks(solver, play));
        g_autofree char *verdict = findings_prose(tell_verdict(&explanation));
        fuzz_check_safe(verdict);
    }
}

static void try_position(const char *text) {
    Play play;
    Play again;
    if (position_line_parse(text, &play, NULL)) {
        g_autofree char *line = position_line_text(&play);
        if (!position_line_parse(line, &again, NULL) ||
            memcmp(play.hands, again.hands, sizeof play.hands) != 0) {
            g_error("a position does not read back");
        }
        try_explaining(&play);
    }
}

static void try_view(const char *text) {
    View view;
    if (view_line_parse(text, &view, NULL)) {
        const Advice advice = book_advice(&view);
        g_autofree char *reason = findings_prose(advice_reason(&view, advice));
        fuzz_check_safe(reason);
        if (!cards_have(view_legal(&view), advice.card)) {
            g_error("the book's card is not legal");
        }
    }
}

static void try_saved_game(const char *text) {
    SavedGame saved = {0};
    for (const ListedGame *listed = listed_games; listed < listed_games + LISTED_GAMES; listed++) {
        if (listed->game->series && saved_game_parse(text, &saved) &&
            saved.sheet.deals < series_rules(listed->game, 0, NULL).deals) {
            saved_game_state(&saved, series_rules(listed->game, 0, NULL));
            g_free(findings_prose(listed->game->series->standings(&saved.sheet, true)));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = fuzz_text(data, size);
    try_position(text);
    try_view(text);
    try_saved_game(text);
    saved_called_deal_parse(text, &(GameState){0});
    saved_deal_parse(text, &(Play){0}, &(PublicFacts){0});
    saved_stock_deal_parse(text, &(GameState){0});
    if (strchr(text, ',')) {
        g_autoptr(GPtrArray) faults = faults_new();
        WrittenSheet written;
        rule_sheet_load(fuzz_file(data, size), &written, faults);
        fuzz_check_faults(faults);
        fuzz_check_safe(written.title);
    }
    if (strchr(text, '=')) {
        g_autoptr(GPtrArray) faults = faults_new();
        preferences_load(fuzz_file(data, size), faults);
        fuzz_check_faults(faults);
    }
    return 0;
}
