#include "activities/review_deal.h"

#include "activities/last_deal.h"
#include "cli/position_input.h"
#include "cli/tutor_setup.h"
#include "games/all_games.h"

static char *seat_text;

static ExitStatus run(const Invocation *invocation) {
    Seat seat = SOUTH;
    g_autoptr(GError) error = NULL;
    PositionSink defaults = {.only_ordinary = true};
    if ((seat_text && !typed_seat(seat_text, &seat, &error)) ||
        !take_pbn_options(&defaults, &error) ||
        !check_board_has_file(invocation->argument_count > 0, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    const char *path = invocation->arguments[0];
    FoundPosition found = {0};
    bool faulty = false;
    if (path && !read_one_deal(path, defaults, &found, &faulty)) {
        return EXIT_BAD_INPUT;
    }
    GameState played =
        path ? game_state_of(&found.play, (PublicFacts){.turn_up = found.turn_up}) : (GameState){0};
    if (!path && !last_deal(&setup->tutor, &played)) {
        return cli_fail(
            "there is no deal to review yet: finish one with `whist play`, or name a file");
    }
    seat = seat_text || played.play.dealt[SOUTH] ? seat : WEST;
    if (played.play.hands[seat] == played.play.dealt[seat]) {
        return cli_fail(
            "%s has played no card in this deal: add the cards played, or choose another --seat",
            seat_name(seat));
    }
    setup_run(setup, review_activity(&setup->tutor, &played, seat, LEVEL_EXPERT, 0));
    return faulty ? EXIT_BAD_INPUT : EXIT_DONE;
}

static const GOptionEntry options[] = {
    {"seat", 0, 0, G_OPTION_ARG_FILENAME, (void *)&seat_text,
     "Whose cards to judge (default: South)", "S"},
    {0},
};

const Subcommand review_command = {
    .name = "review",
    .arguments = "[FILE]",
    .summary = "Go through a played deal; with no file, the last one.\nThe file is PBN or a "
               "position line, with the cards played.",
    .example = "whist review --seat N",
    .most_arguments = 1,
    .options = options,
    .more_options = one_deal_options,
    .run = run,
};
