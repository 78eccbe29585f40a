#include "activities/rehearsal.h"
#include "activities/whole_game.h"
#include "cli/series_options.h"
#include "cli/tutor_setup.h"
#include "players/ladder.h"
#include "text/typed_cards.h"

enum { UNSET = G_MININT };

static char *game;
static char *dummy;
static gboolean two;
static char *counting;
static int to = UNSET;
static gboolean honours = UNSET;
static gboolean rubber = UNSET;
static char *level;
static gboolean coach = UNSET;
static gboolean memory;
static gboolean afresh;
static int table = UNSET;
static gboolean rehearse;
static int deals = USUAL_DEALS;
static char *sheet;

static bool is_named(const char *name) {
    return game && g_ascii_strcasecmp(game, name) == 0;
}

/* Sets `two` and the seat of any dummy. Returns what is wrong, or NULL. */
static const char *choose_game(Seats *faced) {
    Seat seat = NORTH;
    if (game && !game_named(game)) {
        return "there is no such game: see `whist list games`";
    }
    if (two && game && !is_named("two")) {
        return "give --two or --game, not both";
    }
    if (dummy && (!is_named("dummy") || !typed_seat(dummy, &seat, NULL) || seat == SOUTH)) {
        return "--dummy goes with --game dummy: north to hold it, east or west to defend";
    }
    two = two || is_named("two");
    *faced = is_named("dummy") ? 1U << seat : 0;
    return NULL;
}

/* NULL unless a game of a set number of deals is asked for. */
static const Game *series_wanted(void) {
    const Game *named = game ? game_named(game)->game : sheet ? game_with_sheet() : NULL;
    return named && named->series ? named : NULL;
}

static const char *fault_of_series(void) {
    const Game *series = series_wanted();
    if (sheet && (!series || !series->series->own_sheet || two)) {
        return "--sheet is for the game that is played by a sheet of rules: leave --game and --two "
               "out";
    }
    if (series && (to != UNSET || honours == TRUE || rubber == TRUE)) {
        return "this game has its own scoring: leave out --to, --honours and --rubber";
    }
    return fault_in_deals(series, deals);
}

static const char *fault_of_table(void) {
    const bool has_rules = two || series_wanted() || is_named("dummy") || to != UNSET ||
                           honours == TRUE || rubber == TRUE || level;
    if (table != UNSET && (table < 1 || table > LADDER_TABLES)) {
        return "--table must be from 1 to 5";
    }
    if (rehearse && (has_rules || table != UNSET || memory || coach == TRUE)) {
        return "a rehearsal has its own rules and no coach: give --rehearse alone";
    }
    return table != UNSET && has_rules
               ? "a table of the ladder has its own rules and players: leave the others out"
               : NULL;
}

/* An option stands in for its setting during this run. Returns what is wrong, or NULL. */
static const char *apply_options(Preferences *preferences) {
    g_autofree char *points = g_strdup_printf("%d", to);
    if (counting && !prefer(preferences, PREFER_TWO_HANDED_COUNT, counting)) {
        return "--count must be last or all";
    }
    if (counting && !two) {
        return "--count is for the two-handed game: add --two";
    }
    if (two && (honours == TRUE || rubber == TRUE)) {
        return "the two-handed game has no honours or rubbers";
    }
    if (to != UNSET && !prefer(preferences, two ? PREFER_TWO_HANDED_GAME : PREFER_GAME, points)) {
        return two ? "with --two, --to must be 5, 10 or 15" : "--to must be 5, 7, 9 or 10";
    }
    if (level && !prefer(preferences, PREFER_LEVEL, level)) {
        return "the level must be novice, book or expert";
    }
    if (honours != UNSET) {
        prefer(preferences, PREFER_HONOURS, honours ? "yes" : "no");
    }
    if (rubber != UNSET) {
        prefer(preferences, PREFER_RUBBER, rubber ? "yes" : "no");
    }
    if (coach == FALSE || (coach == TRUE && preferred(preferences, PREFER_COACH) == COACH_OFF)) {
        prefer(preferences, PREFER_COACH, coach ? "normal" : "off");
    }
    return NULL;
}

static ExitStatus run(const Invocation *invocation) {
    Seats faced = 0;
    const char *fault = choose_game(&faced);
    fault = fault ? fault : fault_of_series();
    fault = fault ? fault : fault_of_table();
    fault = fault ? fault : apply_options(&(Preferences){0});
    if (fault) {
        return cli_misuse(invocation, "%s", fault);
    }
    GameRules series = {0};
    if (series_wanted() && !rules_for_series(series_wanted(), deals, sheet, &series, NULL)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    apply_options(&setup->preferences);
    DealOptions options = preferred_deal_options(&setup->preferences);
    options.quizzed = memory;
    if (rehearse || table != UNSET) {
        return setup_run(setup, rehearse ? rehearsal_activity(&setup->tutor)
                                         : ladder_game(&setup->tutor, table, options, afresh));
    }
    GameRules rules = preferred_rules(&setup->preferences, two     ? &two_handed_whist
                                                           : faced ? &dummy_whist
                                                                   : &four_handed_whist);
    rules.dummy = faced;
    return setup_run(setup,
                     game_activity(&setup->tutor, series.game ? series : rules, options, afresh));
}

static const GOptionEntry options[] = {
    {"game", 0, 0, G_OPTION_ARG_FILENAME, (void *)&game, "Which game", NAMES_OF_GAMES},
    {"deals", 0, 0, G_OPTION_ARG_INT, &deals, "The length of a game that has a set number of deals",
     "N"},
    {"sheet", 0, 0, G_OPTION_ARG_FILENAME, (void *)&sheet,
     "Play by this sheet of rules; see `whist new rules`", "FILE"},
    {"dummy", 0, 0, G_OPTION_ARG_FILENAME, (void *)&dummy,
     "Its seat: you hold North's, and defend against the others", "north|east|west"},
    {"two", 0, 0, G_OPTION_ARG_NONE, &two, "Two-handed Whist, with a stock", NULL},
    {"count", 0, 0, G_OPTION_ARG_FILENAME, (void *)&counting, "With --two, the tricks that count",
     "last|all"},
    {"to", 0, 0, G_OPTION_ARG_INT, &to, "Game is 5, 7, 9 or 10; with --two, 5, 10 or 15", "N"},
    {"honours", 0, 0, G_OPTION_ARG_NONE, &honours, "Count honours", NULL},
    {"no-honours", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &honours,
     "Do not, whatever the settings say", NULL},
    {"rubber", 0, 0, G_OPTION_ARG_NONE, &rubber, "The best of three games", NULL},
    {"no-rubber", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &rubber,
     "One game, whatever the settings say", NULL},
    {"level", 0, 0, G_OPTION_ARG_FILENAME, (void *)&level,
     "The other players: novice, book or expert", "L"},
    {"table", 0, 0, G_OPTION_ARG_INT, &table, "A table of the ladder, from 1, the gentlest, to 5",
     "N"},
    {"rehearse", 0, 0, G_OPTION_ARG_NONE, &rehearse, "One deal as at a real table, with no help",
     NULL},
    {"coach", 0, 0, G_OPTION_ARG_NONE, &coach, "Have the coach, whatever the settings say", NULL},
    {"no-coach", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &coach, "No comment on your cards",
     NULL},
    {"memory", 0, 0, G_OPTION_ARG_NONE, &memory, "Stop now and then for a memory question", NULL},
    {"new", 0, 0, G_OPTION_ARG_NONE, &afresh, "Give up the game left under these rules", NULL},
    {0},
};

const Subcommand play_command = {
    .name = "play",
    .summary =
        "Play a game against the computer.\nOne that was left under the same rules is resumed.",
    .example = "whist play --honours --rubber --level book",
    .options = options,
    .run = run,
};
