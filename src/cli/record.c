#include "author/record_expert_line.h"

#include "cli/position_input.h"
#include "cli/tutor_setup.h"
#include "xml/write_exercise.h"

static char *output;
static gboolean as_play;

static bool find_position(const char *argument, PositionSink defaults, FoundPosition *found) {
    if (names_a_file(argument)) {
        return read_one_deal(argument, defaults, found, &(bool){false});
    }
    g_autoptr(GError) error = NULL;
    if (!position_line_parse(argument, &found->play, &error)) {
        cli_fail("%s", error->message);
    }
    return !error;
}

static ExitStatus run(const Invocation *invocation) {
    PositionSink defaults = {0};
    g_autoptr(GError) error = NULL;
    if (invocation->argument_count == 0 || !take_pbn_options(&defaults, &error) ||
        !check_board_has_file(names_a_file(invocation->arguments[0]), &error)) {
        return cli_misuse(invocation, "%s",
                          error ? error->message : "give a position line in quotes, or a file");
    }
    if (output && g_file_test(output, G_FILE_TEST_EXISTS)) {
        return cli_fail("%s exists already: choose another name", output);
    }
    FoundPosition found = {0};
    if (!find_position(invocation->arguments[0], defaults, &found)) {
        return EXIT_BAD_INPUT;
    }
    if (play_over(&found.play)) {
        return cli_fail("every card of this deal has been played: remove some from the end");
    }
    g_autoptr(TutorSetup) setup = setup_open_for_author(invocation);
    if (!setup) {
        return EXIT_BAD_INPUT;
    }
    Play recorded = found.play;
    setup_run(setup, record_activity(&setup->tutor, &recorded));
    g_autoptr(GString) xml = g_string_new(NULL);
    if (!as_play) {
        write_puzzles_start(xml, "Recorded");
    }
    write_recording(xml, setup->tutor.solver, as_play ? "play" : "puzzle", &found.play, &recorded,
                    found.turn_up);
    if (!as_play) {
        write_puzzles_end(xml);
    }
    /* If the file cannot be written, the recording is printed rather than lost. */
    const ExitStatus status = cli_write_new_file(output ? output : "-", xml->str);
    if (status != EXIT_DONE) {
        cli_write_new_file("-", xml->str);
    }
    return status;
}

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output,
     "Write to this new file, not standard output", "FILE"},
    {"play", 0, 0, G_OPTION_ARG_NONE, &as_play,
     "Write a <play> to paste into a lesson, not a puzzle file", NULL},
    {0},
};

const Subcommand record_command = {
    .name = "record",
    .arguments = "POSITION|FILE",
    .summary = "Play a line at the table, and get it as XML.\nThe solver fills in the goal and the "
               "losing cards.",
    .example = "whist record 'N:AQ..2. 76..4. 32..A. K5..3. H S' --output finesse.xml",
    .most_arguments = 1,
    .options = options,
    .more_options = one_deal_options,
    .run = run,
};
