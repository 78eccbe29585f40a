#include "cli/position_input.h"
#include "cli/tutor_setup.h"
#include "real_deals/analysis_board.h"
#include "real_deals/choose_board.h"
#include "real_deals/enter_deal.h"

enum { MOST_BOARDS_LISTED = 500 };

static ExitStatus analyse_file(const Invocation *invocation, const char *path,
                               PositionSink defaults) {
    const DealsRead read = read_deals(path, defaults, MOST_BOARDS_LISTED);
    g_autoptr(GArray) deals = read.deals;
    g_autoptr(TutorSetup) setup = deals->len ? setup_open(invocation) : NULL;
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    if (read.more) {
        cli_fail("only the first %d deals of %s are listed: choose another with --board",
                 MOST_BOARDS_LISTED, path);
    }
    const RememberedDeal first = {.found = g_array_index(deals, FoundPosition, 0)};
    const ExitStatus status =
        setup_run(setup, deals->len > 1 ? choose_board_activity(&setup->tutor, g_array_ref(deals))
                                        : analysis_board_activity(&setup->tutor, &first));
    return read.faulty ? EXIT_BAD_INPUT : status;
}

static ExitStatus run(const Invocation *invocation) {
    const char *argument = invocation->arguments[0];
    const bool is_file = argument && names_a_file(argument);
    PositionSink defaults = {.only_ordinary = true};
    g_autoptr(GError) error = NULL;
    if (!take_pbn_options(&defaults, &error) || !check_board_has_file(is_file, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    if (is_file) {
        return analyse_file(invocation, argument, defaults);
    }
    RememberedDeal deal;
    if (argument && !remembered_deal_read(argument, &deal, &error)) {
        return cli_fail("%s", error->message);
    }
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    return setup_run(setup, argument ? analysis_board_activity(&setup->tutor, &deal)
                                     : enter_deal_activity(&setup->tutor));
}

static const GOptionEntry options[] = {WEB_OPTIONS, {0}};

const Subcommand analyse_command = {
    .name = "analyse",
    .arguments = "[POSITION|FILE]",
    .summary =
        "Study a real deal; with no argument, it asks for the cards.\nReview it, explore it, play "
        "it on or save it. In a position, x is a forgotten small card, and - is a hand to fill in.",
    .example = "whist analyse friday.pbn --board 7",
    .most_arguments = 1,
    .options = options,
    .more_options = one_deal_options,
    .run = run,
};
