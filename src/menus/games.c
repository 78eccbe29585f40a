/* The kinds of game. */
#include "activities/last_deal.h"
#include "activities/puzzle_series.h"
#include "activities/rehearsal.h"
#include "activities/review_deal.h"
#include "activities/whole_game.h"
#include "course/practice_session.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "players/ladder.h"
#include "progress/game_results.h"
#include "real_deals/enter_deal.h"
#include "text/prose.h"

/* The ladder and the rehearsal are listed first, and numbered last. */
enum { REHEARSAL = LADDER_TABLES, FIRST_GAME };

static const struct {
    const char *label;
    const char *detail;
    GameRules rules; /* with no score for the house rules */
} games[] = {
    {"Whist", "By your house rules, which Settings can change.", {.game = &four_handed_whist}},
    {"A rubber of Short Whist",
     "The best of three games, as Cavendish played.",
     {.game = &four_handed_whist, .scoring = {SHORT_GAME, true}, .rubber = true}},
    {"American Whist",
     "Only tricks score.",
     {.game = &four_handed_whist, .scoring = {AMERICAN_GAME, false}}},
    {"Long Whist",
     "The older, slower game.",
     {.game = &four_handed_whist, .scoring = {LONG_GAME, true}}},
    {"Two-handed Whist",
     "Win good cards from the stock, then play out your hand.",
     {.game = &two_handed_whist}},
    {"Dummy Whist: hold the dummy",
     "Your partner's hand is face up, and you play both.",
     {.game = &dummy_whist, .dummy = 1U << NORTH}},
    {"Dummy Whist: dummy on your left",
     "You defend, and play before the faced hand.",
     {.game = &dummy_whist, .dummy = 1U << WEST}},
    {"Dummy Whist: dummy on your right",
     "You defend, and play after the faced hand.",
     {.game = &dummy_whist, .dummy = 1U << EAST}},
};

static GameRules rules_of(const Tutor *tutor, guint game) {
    GameRules rules = preferred_rules(tutor->preferences, games[game].rules.game);
    rules.dummy = games[game].rules.dummy;
    return games[game].rules.scoring.to ? games[game].rules : rules;
}

/* Returns the place of the table above the highest at which a game has been won. */
static int add_ladder(Menu *menu) {
    /* Tricks a deal above the table below, from docs/performance.md. */
    static const char *const gaps[LADDER_TABLES] = {NULL, "0.5", "0.5", "0.4", "0.2"};
    Store *store = menu->base.tutor->store;
    int suggested = 0;
    for (int i = 0; i < LADDER_TABLES; i++) {
        const Name name = ladder_game_name(i + 1);
        const GameRecord record = game_record(store, name.text);
        g_autofree char *saved = store_saved(store, name.text);
        g_autofree char *label = g_strdup_printf(
            "Table %d: %s%s", i + 1, ladder_tables.topics[i].title, saved ? " (resume)" : "");
        g_autofree char *gap =
            i ? g_strdup_printf(" They beat table %d by about %s tricks a deal.", i, gaps[i])
              : NULL;
        g_autofree char *detail = g_strconcat(ladder_tables.topics[i].maxim, gap ? gap : "",
                                              " Game to 5, and your partner is sound.", NULL);
        g_autofree char *tally = g_strdup_printf("won %d, lost %d", record.won, record.lost);
        Option *option = menu_add(menu, "The ladder", label, detail);
        option->value = record.won + record.lost ? g_intern_string(tally) : NULL;
        option->edition = 1;
        suggested = record.won ? MIN(i + 1, LADDER_TABLES - 1) : suggested;
    }
    return suggested;
}

/* A row of the last group: a game of so many deals or by a host's sheet, or else its puzzles or its
 * drill. */
typedef struct {
    const ListedGame *listed;
    enum { ROW_GAME, ROW_PUZZLES, ROW_DRILL } kind;
    int deals;
    const WrittenSheet *written; /* may be NULL */
} FamilyRow;

static GArray *family_rows(const Library *library) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(FamilyRow));
    for (const ListedGame *listed = listed_games; listed < listed_games + LISTED_GAMES; listed++) {
        const Series *series = listed->game->series;
        for (int i = 0; series && i < USUAL_LENGTHS && (i == 0 || series->lengths[i]); i++) {
            g_array_append_vals(rows, &(FamilyRow){listed, ROW_GAME, series->lengths[i], NULL}, 1);
        }
        if (listed->game->calling) {
            g_array_append_vals(rows, &(FamilyRow){listed, ROW_DRILL, 0, NULL}, 1);
            g_array_append_vals(rows, &(FamilyRow){listed, ROW_PUZZLES, 0, NULL}, 1);
        }
        if (series && series->own_sheet) {
            FOR_EACH_ELEMENT (const WrittenSheet, written, library->sheets) {
                g_array_append_vals(rows, &(FamilyRow){listed, ROW_GAME, 0, written}, 1);
            }
        }
    }
    return rows;
}

static GameRules rules_of_row(FamilyRow row) {
    return series_rules(row.listed->game, row.deals, row.written ? &row.written->sheet : NULL);
}

static void add_family_row(Menu *menu, FamilyRow row) {
    const Tutor *tutor = menu->base.tutor;
    const GameRules rules = rules_of_row(row);
    const LessonEntry *lesson = library_lesson(tutor->library, row.listed->lesson);
    const char *title = row.listed->title;
    g_autofree char *label =
        row.kind == ROW_GAME
            ? g_strdup_printf("%s: %s%s", row.written ? row.written->title : title,
                              prose_count(rules.deals, "deal").text,
                              game_is_saved(tutor, rules) ? " (resume)" : "")
            : g_strdup_printf("%s: %s", title, row.kind == ROW_DRILL ? "what to call" : "puzzles");
    g_autofree char *detail =
        g_strdup_printf("%s The lesson \"%s\" has the rules.",
                        row.written             ? "A host's own sheet, with a rule for each deal."
                        : row.kind == ROW_GAME  ? row.listed->summary
                        : row.kind == ROW_DRILL ? "Ten hands to judge."
                                                : "Endings with open hands, misères among them.",
                        lesson ? lesson->heading->title : title);
    menu_add(menu, "Whist's relatives", label, detail)->edition = 3;
}

static Activity *open_family_row(const Tutor *tutor, FamilyRow row) {
    return row.kind == ROW_PUZZLES ? puzzles_with_contracts(tutor)
           : row.kind == ROW_DRILL
               ? drill_activity(tutor, DRILL_CALLS, 0, false)
               : game_activity(tutor, rules_of_row(row), preferred_deal_options(tutor->preferences),
                               false);
}

static void fill_games(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Play");
    int suggested = add_ladder(menu);
    menu_add(menu, "Other games", "Rehearse for a real table",
             "One deal with no help. You can revoke, and you do the scoring.")
        ->edition = 1;
    for (guint game = 0; game < G_N_ELEMENTS(games); game++) {
        const GameRules rules = rules_of(tutor, game);
        const bool saved = game_is_saved(tutor, rules);
        g_autofree char *label = g_strconcat(games[game].label, saved ? " (resume)" : "", NULL);
        g_autofree char *detail =
            g_strdup_printf("%s Game to %d%s. Other players: %s.", games[game].detail,
                            rules.scoring.to, rules.scoring.honours ? ", with honours" : "",
                            preferred_word(tutor->preferences, PREFER_LEVEL));
        suggested = saved ? (int)scene->options->len : suggested;
        menu_add(menu, "Other games", label, detail)->edition = rules.dummy ? 2 : 0;
    }
    GameState played;
    if (last_deal(tutor, &played)) {
        menu_add(menu, NULL, "Review the last deal",
                 "The cards that mattered, with all hands open.");
    }
    menu_add(menu, NULL, "Analyse a real deal",
             "Enter the cards of a deal that you have played, and study it.");
    g_autoptr(GArray) rows = family_rows(tutor->library);
    FOR_EACH_ELEMENT (const FamilyRow, row, rows) {
        add_family_row(menu, *row);
    }
    scene->suggested = menu->chosen < 0 ? suggested : menu->chosen;
}

static void choose_game(Menu *menu, guint index) {
    const Tutor *tutor = menu->base.tutor;
    const DealOptions options = preferred_deal_options(tutor->preferences);
    g_autoptr(GArray) rows = family_rows(tutor->library);
    const guint first_of_family = menu->base.scene.options->len - rows->len;
    GameState played;
    if (index >= first_of_family) {
        menu->base.opened =
            open_family_row(tutor, g_array_index(rows, FamilyRow, index - first_of_family));
    } else if (index < LADDER_TABLES) {
        menu->base.opened = ladder_game(tutor, (int)index + 1, options, false);
    } else if (index == REHEARSAL) {
        menu->base.opened = rehearsal_activity(tutor);
    } else if (index - FIRST_GAME < G_N_ELEMENTS(games)) {
        menu->base.opened =
            game_activity(tutor, rules_of(tutor, index - FIRST_GAME), options, false);
    } else if (index == first_of_family - 1) {
        menu->base.opened = enter_deal_activity(tutor);
    } else if (last_deal(tutor, &played)) {
        menu->base.opened = review_activity(tutor, &played, SOUTH, options.level, 0);
    }
}

Activity *game_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_games, choose_game)->base;
}
