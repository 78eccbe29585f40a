#include "cli/conversion.h"
#include "cli/positions.h"
#include "cli/sitting.h"
#include "tutor/review.h"

static char *target;
static gboolean last;

static void read_last_deal(const Invocation *invocation, const PositionSink *sink) {
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    FoundPosition found = {0};
    Setting setting;
    if (sitting && last_deal(&sitting->tutor, &found.play, &setting)) {
        found.turn_up = setting.turn_up;
        sink->position(sink->data, &found);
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
    PositionSink sink = {0};
    g_autoptr(GError) error = NULL;
    if (!take_pbn_options(&sink, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    Conversion conversion;
    conversion_start(&conversion, (Format)format, stdout, &sink);
    if (last) {
        read_last_deal(invocation, &sink);
    } else if (invocation->argument_count == 0) {
        read_positions("-", &sink);
    }
    for (char **path = invocation->arguments; *path; path++) {
        read_positions(*path, &sink);
    }
    g_free(conversion_finish(&conversion));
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
    .more_options = pbn_options,
    .run = run,
};
