#include <errno.h>
#include <string.h>

#include "cli/subcommand.h"
#include "formats/view_line.h"
#include "text/line_reader.h"
#include "wording/sentence.h"

static char *level_text;

static void answer(const Invocation *invocation, Level level, const Forecaster *forecaster,
                   const View *view) {
    Notation notation = NOTATION_LETTERS;
    cli_notation(invocation->notation ? invocation->notation : "letters", &notation);
    const Advice advice = player_advice(level, forecaster, view);
    g_autofree char *prose = findings_prose(advice_reason(view, advice));
    g_autofree char *reason = notation_text(notation, prose);
    printf("%s\t%s\t%s\n", card_code(advice.card).text, advice.principle ? advice.principle : "-",
           reason);
}

static ExitStatus run(const Invocation *invocation) {
    Level level = LEVEL_EXPERT;
    if (!cli_level(invocation, level_text, &level)) {
        return EXIT_USAGE;
    }
    const char *path = invocation->argument_count ? invocation->arguments[0] : "-";
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    const Forecaster forecaster = {cli_pool(NULL),
                                   invocation->seed == NO_SEED ? 0 : (uint64_t)invocation->seed, 0};
    g_autoptr(GPtrArray) faults = faults_new();
    ExitStatus status = EXIT_DONE;
    TextLine line;
    for (int number = 1; file && cli_flush() && text_line_read(file, &line); number++) {
        g_autoptr(GError) error = NULL;
        View view;
        if (text_line_is_blank(&line)) {
            continue;
        }
        if (text_line_check(&line, &error) && view_line_parse(line.text, &view, &error)) {
            answer(invocation, level, &forecaster, &view);
        } else {
            faults_add(faults, path, number, "%s", error->message);
            status = cli_report(faults);
            g_ptr_array_set_size(faults, 0);
            printf("error\n");
        }
    }
    if (!file || ferror(file)) {
        faults_add(faults, path, 0, "cannot read this file: %s", g_strerror(errno));
        status = cli_report(faults);
    }
    if (file && file != stdin) {
        (void)fclose(file);
    }
    pool_free(forecaster.pool);
    return status;
}

static const GOptionEntry options[] = {
    {"level", 0, 0, G_OPTION_ARG_FILENAME, (void *)&level_text,
     "novice, book or expert (the default)", "L"},
    {0},
};

const Subcommand advise_command = {
    .name = "advise",
    .arguments = "[FILE]",
    .summary = "Print the card to play, its principle and why, for each view line.",
    .example = "echo 'S K85.73.KJ742.Q96 E H9' | whist advise --level book",
    .most_arguments = 1,
    .options = options,
    .run = run,
};
