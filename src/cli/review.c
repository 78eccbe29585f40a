#include "tutor/review.h"

#include "cli/positions.h"
#include "cli/sitting.h"

static char *seat_text;

typedef struct {
    Play play;
    int count;
    ExitStatus status;
} Found;

static void keep_first(void *data, const Play *play) {
    Found *found = data;
    found->play = found->count++ ? found->play : *play;
}

static void report(void *data, GPtrArray *faults) {
    cli_report(faults);
    ((Found *)data)->status = EXIT_BAD_INPUT;
    g_ptr_array_unref(faults);
}

static ExitStatus run(const Invocation *invocation) {
    Seat seat = SOUTH;
    g_autoptr(GError) error = NULL;
    if (seat_text && !typed_seat(seat_text, &seat, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    if (!sitting) {
        return EXIT_BAD_INPUT;
    }
    const char *path = invocation->arguments[0];
    Found found = {0};
    Card turn_up = NO_CARD;
    if (path) {
        read_positions(path, &(PositionSink){keep_first, report, report, &found});
        if (found.count == 0) {
            return found.status
                       ? found.status
                       : cli_fail("%s has no deal: give a position line with the cards played",
                                  path);
        }
    } else if (!last_deal(&sitting->tutor, &found.play, &turn_up)) {
        return cli_fail(
            "there is no deal to review yet: finish one with `whist play`, or name a file");
    }
    if (found.count > 1) {
        cli_fail("%s has %d deals; this is the first", path, found.count);
    }
    seat = seat_text || found.play.dealt[SOUTH] ? seat : WEST;
    if (found.play.hands[seat] == found.play.dealt[seat]) {
        return cli_fail(
            "%s has played no card in this deal: add the cards played, or choose another --seat",
            seat_name(seat));
    }
    sitting_run(sitting, review_activity(&sitting->tutor, &found.play, turn_up, seat));
    return found.status;
}

static const GOptionEntry options[] = {
    {"seat", 0, 0, G_OPTION_ARG_FILENAME, (void *)&seat_text,
     "Whose cards to judge (default: South)", "S"},
    {0},
};

const Subcommand review_command = {
    .name = "review",
    .arguments = "[FILE]",
    .summary = "Go through a played deal; with no file, the last one.\nThe file holds a position "
               "line with the cards played.",
    .example = "whist review --seat N",
    .most_arguments = 1,
    .options = options,
    .run = run,
};
