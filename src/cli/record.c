#include "author/write_recording.h"
#include "cli/position_input.h"
#include "cli/tutor_setup.h"
#include "xml/write_exercise.h"

static char *output;
static char *step_id;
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

/* If the file cannot be written, the recording is printed rather than lost. */
static ExitStatus write_or_print(const GString *xml) {
    const ExitStatus status = cli_write_new_file(output ? output : "-", xml->str);
    if (status != EXIT_DONE) {
        cli_write_new_file("-", xml->str);
    }
    return status;
}

static ExitStatus record_branches(const Invocation *invocation) {
    g_autoptr(TutorSetup) setup = setup_open_for_author(invocation);
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) document =
        setup ? document_load(setup->library->schema, invocation->arguments[0], faults) : NULL;
    if (!document) {
        cli_report(faults);
        return EXIT_BAD_INPUT;
    }
    const guint index = document_step_index(document, step_id, G_MAXUINT);
    const Step *step = index == G_MAXUINT ? NULL : &g_array_index(document->steps, Step, index);
    if (!step || step->kind != STEP_PLAY) {
        return cli_fail("%s has no <play> or <puzzle> with the id '%.60s'", document->path,
                        step_id);
    }
    const Exercise *exercise = &step->exercise;
    if (!exercise->open || !exercise->has_goal || !exercise->line->len) {
        return cli_fail("branches are recorded for a line with open hands and a goal: write this "
                        "one by hand");
    }
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Play));
    Recorded recorded = {exercise->opening.play, exercise->goal, exercise->learner, lines};
    setup_run(setup, record_activity(&setup->tutor, &recorded));
    g_autoptr(GString) xml = g_string_new(NULL);
    write_new_branches(xml, setup->tutor.solver, exercise, &recorded);
    return xml->len ? write_or_print(xml)
                    : cli_fail("no card differed from the line or its branches, so nothing was "
                               "recorded: to lengthen one, add <expect> and <auto> to it");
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
    if (step_id) {
        return record_branches(invocation);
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
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Play));
    Recorded recorded = {.opening = found.play, .lines = lines};
    setup_run(setup, record_activity(&setup->tutor, &recorded));
    g_autoptr(GString) xml = g_string_new(NULL);
    if (!as_play) {
        write_puzzles_start(xml, "Recorded");
    }
    write_recording(xml, setup->tutor.solver, as_play ? "play" : "puzzle", &recorded,
                    found.turn_up);
    if (!as_play) {
        write_puzzles_end(xml);
    }
    return write_or_print(xml);
}

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, (void *)&output,
     "Write to this new file, not standard output", "FILE"},
    {"play", 0, 0, G_OPTION_ARG_NONE, &as_play,
     "Write a <play> to paste into a lesson, not a puzzle file", NULL},
    {"step", 0, 0, G_OPTION_ARG_FILENAME, (void *)&step_id,
     "Record new branches for this exercise of FILE", "ID"},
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
