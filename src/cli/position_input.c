#include "cli/position_input.h"

#include "cli/file_paths.h"
#include "cli/subcommand.h"
#include <string.h>

static char *trump_text;
static char *lead_text;
static char *board_text;

const GOptionEntry one_deal_options[] = {
    {"board", 0, 0, G_OPTION_ARG_FILENAME, (void *)&board_text,
     "The board of the file with this number; without numbers, the Nth deal", "N"},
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

typedef struct {
    DealsRead read;
    guint most;
    gint64 wanted;    /* the number of --board, or 0 */
    gint64 seen;      /* deals, with those that could not be read */
    bool has_numbers; /* some deal has a board's */
    bool has_nth;
    FoundPosition nth;
    GPtrArray
        *withheld; /* faults of other boards, told only if the one that is wanted is not found */
} Search;

static gint64 board_number(const char *text) {
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    gint64 number = 0;
    return g_ascii_string_to_signed(stripped, 10, 1, G_MAXINT, &number, NULL) ? number : 0;
}

static void keep_deal(void *data, const FoundPosition *found) {
    Search *search = data;
    FoundPosition kept = *found;
    kept.step = NULL;
    search->has_numbers |= *found->board != '\0';
    if (++search->seen == search->wanted) {
        search->nth = kept;
        search->has_nth = true;
    }
    if (!board_text || g_ascii_strcasecmp(found->board, board_text) == 0 ||
        (search->wanted && board_number(found->board) == search->wanted)) {
        search->read.more = search->read.deals->len == search->most;
        g_array_append_vals(search->read.deals, &kept, !search->read.more);
    }
}

static void report(void *data, GPtrArray *faults, bool in_place_of_position) {
    enum { MOST_WITHHELD = 20 };
    Search *search = data;
    search->seen += in_place_of_position;
    if (board_text && search->withheld->len < MOST_WITHHELD) {
        g_ptr_array_extend_and_steal(search->withheld, faults);
        return;
    }
    search->read.faulty |= !board_text && cli_report(faults) != EXIT_DONE;
    g_ptr_array_unref(faults);
}

DealsRead read_deals(const char *path, PositionSink defaults, guint most) {
    g_autoptr(GPtrArray) withheld = faults_new();
    Search search = {.read.deals = g_array_new(FALSE, FALSE, sizeof(FoundPosition)),
                     .most = most,
                     .wanted = board_text ? board_number(board_text) : 0,
                     .withheld = withheld};
    GArray *deals = search.read.deals;
    defaults.position = keep_deal;
    defaults.trouble = report;
    defaults.data = &search;
    g_autoptr(PositionFile) file = open_positions(path, &defaults);
    while (!search.read.more && !(board_text && deals->len) && position_file_read_more(file)) {
    }
    if (board_text && deals->len == 0 && search.has_nth && !search.has_numbers) {
        g_array_append_val(deals, search.nth);
    }
    search.read.more = search.read.more && !board_text;
    if (deals->len == 0 && board_text) {
        cli_report(withheld);
        cli_fail("%s has no board %.40s that can be read: `whist analyse FILE` lists its boards",
                 path, board_text);
    } else if (deals->len == 0 && !search.read.faulty) {
        cli_fail("%s has no deal: give a position line or a PBN game", path);
    }
    return search.read;
}

bool read_one_deal(const char *path, PositionSink defaults, FoundPosition *found, bool *faulty) {
    const DealsRead read = read_deals(path, defaults, 1);
    g_autoptr(GArray) deals = read.deals;
    if (read.more) {
        cli_fail("%s has more than one deal; this is the first. Choose another with --board", path);
    }
    *found = deals->len ? g_array_index(deals, FoundPosition, 0) : (FoundPosition){0};
    *faulty = read.faulty;
    return deals->len > 0;
}

bool names_a_file(const char *argument) {
    return g_file_test(argument, G_FILE_TEST_EXISTS) || !strchr(argument, ':');
}

bool check_board_has_file(bool has_file, GError **error) {
    return has_file || !board_text || input_fail(error, "--board needs a file to choose from");
}
