#include <stdio.h>

#include "cli/line_filter.h"
#include "formats/view_line.h"

static char *level_text;

typedef struct {
    const Invocation *invocation;
    Level level;
    Forecaster forecaster;
} Adviser;

static bool answer(const char *line, void *data, GError **error) {
    const Adviser *adviser = data;
    View view;
    if (!view_line_parse(line, &view, error)) {
        return false;
    }
    const Advice advice = player_advice(adviser->level, &adviser->forecaster, &view);
    g_autofree char *reason = answer_text(adviser->invocation, advice_reason(&view, advice));
    printf("%s\t%s\t%s\n", card_code(advice.card).text, advice.principle ? advice.principle : "-",
           reason);
    return true;
}

static ExitStatus run(const Invocation *invocation) {
    Level level = LEVEL_EXPERT;
    if (!cli_level(invocation, level_text, &level)) {
        return EXIT_USAGE;
    }
    Adviser adviser = {invocation, level, answer_forecaster(invocation)};
    const ExitStatus status = answer_each_line(invocation, answer, &adviser);
    pool_free(adviser.forecaster.pool);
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
