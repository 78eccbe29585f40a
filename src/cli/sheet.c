#include "paper/deal_sheet.h"

#include <string.h>

#include "cli/position_input.h"
#include "cli/series_options.h"
#include "cli/tutor_setup.h"
#include "formats/rule_sheet.h"
#include "library/course_folder.h"
#include "paper/html.h"
#include "paper/score_card.h"

enum { MOST_DEALS = 1000 };

static char *output;
static char *title;
static gboolean answers;
static gboolean records;
static gboolean questions;
static gboolean card;
static char *game;
static int length = USUAL_DEALS;

typedef struct {
    GArray *deals; /* of FoundPosition */
    bool faulty;
} FileRead;

static void keep_deal(void *reading, const FoundPosition *found) {
    g_array_append_vals(((FileRead *)reading)->deals, found, 1);
}

static void report(void *reading, GPtrArray *faults, bool in_place_of_position G_GNUC_UNUSED) {
    ((FileRead *)reading)->faulty |= cli_report(faults) != EXIT_DONE;
    g_ptr_array_unref(faults);
}

/* Whole deals in which nobody is about to play are there to be laid out. */
static bool are_records(const GArray *deals) {
    bool laid_out = true;
    FOR_EACH_ELEMENT (const FoundPosition, deal, deals) {
        laid_out = laid_out && play_dealt_cards(&deal->play) == WHOLE_PACK &&
                   (deal->play.played == 0 || play_over(&deal->play));
    }
    return records || (laid_out && !questions);
}

/* "week_3.txt" is called "Week 3". */
static char *title_for(const char *path, const FoundPosition *first) {
    if (title || *first->event) {
        return text_printable(title ? title : first->event);
    }
    g_autofree char *name = g_filename_display_basename(strcmp(path, "-") == 0 ? "deals" : path);
    char *ending = strrchr(name, '.');
    if (ending && ending > name) {
        *ending = '\0';
    }
    name[0] = g_ascii_toupper(name[0]);
    return text_printable(g_strdelimit(name, "-_", ' '));
}

static bool add_file(Sheet *sheet, Library *library, const char *path, PositionSink sink) {
    g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(FoundPosition));
    FileRead reading = {deals, false};
    sink.position = keep_deal;
    sink.trouble = report;
    sink.data = &reading;
    g_autoptr(PositionFile) file = open_positions(path, &sink);
    while (deals->len <= MOST_DEALS && position_file_read_more(file)) {
    }
    g_autoptr(Document) document = position_file_take_document(file);
    if (deals->len > MOST_DEALS) {
        cli_fail("%s has too many deals to print: the limit is %d, so split it", path, MOST_DEALS);
        return false;
    }
    if (!reading.faulty && (document && !records ? document->steps->len : deals->len) == 0) {
        cli_fail("%s has nothing to print: give a lesson, puzzles, position lines or PBN", path);
        return false;
    }
    if (reading.faulty) {
        return false;
    }
    if (document && !records) {
        library_define_for(library, document);
        sheet_add_document(sheet, document);
        return true;
    }
    FOR_EACH_ELEMENT (const FoundPosition, deal, deals) {
        if (!play_is_ordinary(&deal->play)) {
            cli_fail("%s:%d has other sides or aims than Whist's: make puzzles of it with `whist "
                     "convert --to xml`, and print those",
                     path, deal->line);
            return false;
        }
    }
    g_autofree char *name = document && !title
                                ? g_strdup(document->title)
                                : title_for(path, &g_array_index(deals, FoundPosition, 0));
    (are_records(deals) ? sheet_add_records : sheet_add_positions)(sheet, name, deals);
    return true;
}

/* `path` is a sheet of rules, or NULL. */
static bool add_score_card(Sheet *sheet, const Game *played, const char *path) {
    GameRules rules;
    g_autofree char *own_title = NULL;
    if (!rules_for_series(played, length, path, &rules, &own_title)) {
        return false;
    }
    g_autofree char *heading = text_printable(title ? title : own_title);
    sheet_add_score_card(sheet, &rules, heading);
    return true;
}

/* A file, a lesson's id, or the folder of a course. */
static bool add_named(Sheet *sheet, Library *library, const char *name, PositionSink defaults) {
    if (is_rule_sheet(name)) {
        return add_score_card(sheet, game_with_sheet(), name);
    }
    if (!g_file_test(name, G_FILE_TEST_IS_DIR)) {
        const LessonEntry *lesson = looks_like_file(name) ? NULL : library_lesson(library, name);
        return add_file(sheet, library, lesson ? lesson->heading->path : name, defaults);
    }
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(GPtrArray) paths = course_paths(library->schema, name, faults);
    if (paths->len == 0) {
        faults_add(faults, name, 0, "this folder has no lesson or puzzles: name a file");
    }
    bool sound = cli_report(faults) == EXIT_DONE;
    for (guint i = 0; i < paths->len; i++) {
        sound = add_file(sheet, library, paths->pdata[i], defaults) && sound;
    }
    return sound;
}

static ExitStatus run(const Invocation *invocation) {
    PositionSink defaults = {0};
    g_autoptr(GError) error = NULL;
    if (!output || (invocation->argument_count == 0 && !card && !game)) {
        return cli_misuse(invocation, "name what to print, and a new file with --output");
    }
    const Game *played = game && game_named(game) ? game_named(game)->game : NULL;
    if (game && !(played && played->series)) {
        return cli_misuse(invocation,
                          "only the last three of `whist list games` have a score card");
    }
    if (fault_in_deals(played, length)) {
        return cli_misuse(invocation, "%s", fault_in_deals(played, length));
    }
    if (!take_pbn_options(&defaults, &error) || (records && questions)) {
        return cli_misuse(invocation, "%s",
                          error ? error->message : "choose --records or --questions");
    }
    g_autoptr(Library) library = cli_library_with_files(true);
    if (!library) {
        return EXIT_BAD_INPUT;
    }
    g_auto(Sheet) sheet = sheet_new(library, answers);
    bool sound = !played || add_score_card(&sheet, played, NULL);
    for (char **name = invocation->arguments; *name; name++) {
        sound = add_named(&sheet, library, *name, defaults) && sound;
    }
    if (!sound) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *page = !card || sheet_add_first_card(&sheet) ? sheet_page(&sheet) : NULL;
    return page ? cli_write_page(output, page) : cli_fail(STYLE_IS_MISSING);
}

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output, "Write to this new file",
     "OUT.html"},
    {"answers", 0, 0, G_OPTION_ARG_NONE, &answers,
     "Add the lines and reasons, on pages of their own", NULL},
    {"records", 0, 0, G_OPTION_ARG_NONE, &records,
     "Print every deal as a hand record, to lay out at a table", NULL},
    {"questions", 0, 0, G_OPTION_ARG_NONE, &questions, "Ask for the lead of each unplayed deal",
     NULL},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, (void *)&title, "The heading over deals", "TEXT"},
    {"card", 0, 0, G_OPTION_ARG_NONE, &card, "Add a beginner's page of rules and first habits",
     NULL},
    {"game", 0, 0, G_OPTION_ARG_FILENAME, (void *)&game, "Print the score card of this game",
     "GAME"},
    {"deals", 0, 0, G_OPTION_ARG_INT, &length, "With --game, the rows of the card", "N"},
    {0},
};

const Subcommand sheet_command = {
    .name = "sheet",
    .arguments = "FILE|FOLDER|LESSON...",
    .summary = "Make one page to print, of lessons, puzzles, deals or a score card.\nOpen it in a "
               "browser, and print "
               "it from there.",
    .example = "whist sheet my-lesson.xml --answers --output my-lesson.html",
    .most_arguments = G_MAXUINT,
    .options = options,
    .more_options = PBN_OPTIONS,
    .run = run,
};
