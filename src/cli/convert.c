#include <unistd.h>

#include "activities/last_deal.h"
#include "cli/position_input.h"
#include "cli/progress_bar.h"
#include "cli/tutor_setup.h"
#include "deal_files/puzzle_from_deal.h"
#include "pbn/pbn.h"
#include "xml/write_exercise.h"

typedef enum { FORMAT_LINES, FORMAT_PBN, FORMAT_XML } Format;

typedef struct {
    Format format;
    bool shares_terminal;
    Solver *solver;
    PuzzleNames names;
    ProgressBar bar;
    int count;
    ExitStatus status;
} Conversion;

static char *target;
static gboolean last;

static void report(void *data, GPtrArray *faults, bool in_place_of_position G_GNUC_UNUSED) {
    Conversion *conversion = data;
    progress_bar_hide(&conversion->bar);
    conversion->status = cli_report(faults) == EXIT_DONE ? conversion->status : EXIT_BAD_INPUT;
    g_ptr_array_unref(faults);
}

static void convert(void *data, const FoundPosition *found) {
    Conversion *conversion = data;
    g_autoptr(GString) text = g_string_new(NULL);
    if (conversion->format == FORMAT_LINES) {
        g_autofree char *line = position_line_text(&found->play);
        g_autofree char *hidden = concealment_text(&found->concealment);
        g_string_append_printf(text, "%s%s\n", line, hidden);
    } else if (conversion->format == FORMAT_PBN) {
        if (conversion->count == 0) {
            pbn_write_header(text);
        }
        pbn_write_game(text, found, conversion->count + 1);
    } else {
        if (conversion->count == 0) {
            write_puzzles_start(text, "Converted deals");
        }
        write_deal_as_puzzle(text, &conversion->names, conversion->solver, found);
    }
    conversion->count++;
    if (conversion->shares_terminal) {
        progress_bar_hide(&conversion->bar);
    }
    (void)fputs(text->str, stdout);
    progress_bar_draw(&conversion->bar, conversion->count, 0);
}

/* Each is flushed, so that a failed write is known before the next is read. */
static void convert_file(const char *path, const PositionSink *sink) {
    g_autoptr(PositionFile) file = cli_flush() ? open_positions(path, sink) : NULL;
    while (cli_flush() && position_file_read_more(file)) {
    }
}

static void read_last_deal(const Invocation *invocation, const PositionSink *sink) {
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    FoundPosition found = {0};
    GameState deal;
    if (setup && last_deal(&setup->tutor, &deal) && game_is_solvable(&deal, &found.play)) {
        found.turn_up =
            card_suit(deal.known.turn_up) == found.play.trump ? deal.known.turn_up : NO_CARD;
        if (sink->only_ordinary && !play_is_ordinary(&found.play)) {
            sink_fault(sink, "the last deal", 0,
                       "PBN has only two partnerships: use --to lines or --to xml", true);
        } else {
            sink->position(sink->data, &found);
        }
    }
}

static ExitStatus run(const Invocation *invocation) {
    static const char *const names[] = {"lines", "pbn", "xml"};
    size_t format = 0;
    while (target && format < G_N_ELEMENTS(names) &&
           g_ascii_strcasecmp(target, names[format]) != 0) {
        format++;
    }
    if (!target || format == G_N_ELEMENTS(names)) {
        return cli_misuse(invocation, "give --to lines, --to pbn or --to xml");
    }
    PositionSink sink = {.only_ordinary = format == FORMAT_PBN};
    g_autoptr(GError) error = NULL;
    if (!take_pbn_options(&sink, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    Conversion conversion = {
        .format = (Format)format,
        .shares_terminal = isatty(STDOUT_FILENO),
        .solver = format == FORMAT_XML ? solver_new((SolverOptions){0}) : NULL,
        .names = puzzle_names_new(),
        .bar = progress_bar_start(),
    };
    sink.position = convert;
    sink.trouble = report;
    sink.data = &conversion;
    if (last) {
        read_last_deal(invocation, &sink);
    } else if (invocation->argument_count == 0) {
        convert_file("-", &sink);
    }
    for (char **path = invocation->arguments; *path; path++) {
        convert_file(*path, &sink);
    }
    progress_bar_hide(&conversion.bar);
    if (format == FORMAT_XML && conversion.count) {
        g_autoptr(GString) end = g_string_new(NULL);
        write_puzzles_end(end);
        (void)fputs(end->str, stdout);
    }
    solver_free(conversion.solver);
    puzzle_names_clear(&conversion.names);
    if (conversion.count == 0 && conversion.status == EXIT_DONE) {
        return cli_fail("%s", last ? "no deal has been played yet: finish one with `whist play`"
                                   : "there is no deal in the input");
    }
    return conversion.status;
}

static const GOptionEntry options[] = {
    {"to", 0, 0, G_OPTION_ARG_FILENAME, (void *)&target, "The format to write", "lines|pbn|xml"},
    {"last", 0, 0, G_OPTION_ARG_NONE, &last, "Convert the last deal that you played", NULL},
    {0},
};

const Subcommand convert_command = {
    .name = "convert",
    .arguments = "[FILE...]",
    .summary = "Convert between position lines, PBN and puzzle XML.\nThe solver works out each "
               "puzzle's goal.",
    .example = "whist convert --to pbn --last > my-deal.pbn",
    .most_arguments = G_MAXUINT,
    .options = options,
    .more_options = PBN_OPTIONS,
    .run = run,
};
