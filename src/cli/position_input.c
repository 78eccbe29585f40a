#include "cli/position_input.h"

#include "cli/file_paths.h"
#include "cli/subcommand.h"

static char *trump_text;
static char *lead_text;

const GOptionEntry pbn_options[] = {
    {"trump", 0, 0, G_OPTION_ARG_FILENAME, (void *)&trump_text,
     "Trumps for PBN games that name none", "T"},
    {"lead", 0, 0, G_OPTION_ARG_FILENAME, (void *)&lead_text,
     "The leader for PBN games with no Play or Declarer", "S"},
    {0},
};

bool take_pbn_options(PositionSink *sink, GError **error) {
    sink->has_trump = trump_text;
    sink->has_leader = lead_text;
    return (!trump_text || typed_trump(trump_text, &sink->trump, error)) &&
           (!lead_text || typed_seat(lead_text, &sink->leader, error));
}

PositionFile *open_positions(const char *path, const PositionSink *sink) {
    g_autofree char *schema = schema_path();
    return position_file_open(path, schema, sink);
}

static void keep_first(void *data, const FoundPosition *found) {
    FirstPosition *kept = data;
    if (kept->count++ == 0) {
        kept->first = *found;
        kept->first.step = NULL;
    }
}

static void report(void *data, GPtrArray *faults, bool in_place_of_position G_GNUC_UNUSED) {
    ((FirstPosition *)data)->faulty |= cli_report(faults) != EXIT_DONE;
    g_ptr_array_unref(faults);
}

FirstPosition read_first_position(const char *path, PositionSink defaults) {
    FirstPosition kept = {0};
    defaults.position = keep_first;
    defaults.trouble = report;
    defaults.data = &kept;
    g_autoptr(PositionFile) file = open_positions(path, &defaults);
    while (kept.count < 2 && position_file_read_more(file)) {
    }
    if (kept.count > 1) {
        cli_fail("%s has more than one deal; this is the first", path);
    } else if (kept.count == 0 && !kept.faulty) {
        cli_fail("%s has no deal: give a position line or a PBN game", path);
    }
    return kept;
}
