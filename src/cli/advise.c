#include <stdio.h>

#include "cli/line_filter.h"
#include "coach/find_reason.h"
#include "coach/telling.h"
#include "formats/view_line.h"

static char *level_text;

typedef struct {
    const Invocation *invocation;
    Level level;
    Forecaster forecaster;
    Solver *solver;
} Adviser;

/* Where the expert leaves the book, the coach says why. */
static Advice experts_advice(const Adviser *adviser, const View *view, Findings *reason) {
    g_auto(Outlook)
        outlook = {*view, expert_forecast(&adviser->forecaster, view), NULL, adviser->solver};
    const Advice advice = expert_choice(view, &outlook.forecast);
    *reason = (Findings){0};
    const Card book = player_advice(LEVEL_BOOK, NULL, view).card;
    if (advice.card != book) {
        outlook.reading = reading_new(view, LAYOUTS_FOR_CHANCES);
        const Judgement choice = {.card = advice.card,
                                  .grade = {.kind = GRADE_GOOD, .advice = advice},
                                  .reason = find_reason(&outlook, book, advice.card)};
        *reason = tell_judgement(&outlook, &choice).findings;
    }
    return advice;
}

static bool answer(const char *line, void *data, GError **error) {
    const Adviser *adviser = data;
    View view;
    if (!view_line_parse(line, &view, error)) {
        return false;
    }
    Findings found = {0};
    const Advice advice = adviser->level == LEVEL_EXPERT
                              ? experts_advice(adviser, &view, &found)
                              : player_advice(adviser->level, NULL, &view);
    g_autofree char *reason =
        answer_text(adviser->invocation, found.count ? found : advice_reason(&view, advice));
    printf("%s\t%s\t%s\n", card_code(advice.card).text, advice.principle ? advice.principle : "-",
           reason);
    return true;
}

static ExitStatus run(const Invocation *invocation) {
    Level level = LEVEL_EXPERT;
    if (!cli_level(invocation, level_text, &level)) {
        return EXIT_USAGE;
    }
    Adviser adviser = {invocation, level, answer_forecaster(invocation),
                       solver_new((SolverOptions){0})};
    const ExitStatus status = answer_each_line(invocation, answer, &adviser);
    pool_free(adviser.forecaster.pool);
    solver_free(adviser.solver);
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
