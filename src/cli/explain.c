#include <stdio.h>
#include <string.h>

#include "causes/telling.h"
#include "cli/line_filter.h"
#include "coach/telling.h"
#include "formats/evidence_json.h"
#include "formats/position_line.h"
#include "formats/view_line.h"
#include "problems/sure_telling.h"
#include "text/prose.h"
#include "wording/topic_titles.h"

static gboolean as_json;

typedef struct {
    const Invocation *invocation;
    Solver *solver;
    Forecaster forecaster;
    Explanation explanation;
} Explainer;

static void print_answer(const Explainer *explainer, Evidence evidence, Findings findings) {
    g_autofree char *text = answer_text(explainer->invocation, findings);
    evidence.text = text;
    evidence.explanation = &explainer->explanation;
    g_autofree char *answer = as_json
                                  ? evidence_json(evidence)
                                  : g_strjoin("\t", evidence.verdict, evidence.cause, text, NULL);
    puts(answer);
}

static const char *const verdicts[] = {
    [CARD_RIGHT] = "right", [CARD_WRONG] = "wrong", [CARD_FORCED] = "forced"};

static bool explain_hidden(Explainer *explainer, const Play *play, Card card,
                           const PositionTerms *terms, GError **error) {
    if (!concealment_check(&terms->concealment, play, play_turn(play), error) ||
        !sure_search_check(play, error)) {
        return false;
    }
    const int side = play_side(play, play_turn(play));
    g_auto(Problem) problem =
        problem_new(explainer->solver, play, &terms->concealment, (Goal){side, 0});
    const int most = sure_total(problem.search, &problem.blind) - play->won[side];
    problem.goal.tricks = play->won[side] + (terms->goal == NO_GOAL ? most : terms->goal);
    g_autofree SureExplanation *found = g_new(SureExplanation, 1);
    explain_sure_card(found, &problem, card, WHOLE_PACK);
    explainer->explanation = found->in_layout;
    print_answer(explainer,
                 (Evidence){.verdict = verdicts[found->in_layout.standing],
                            .cause = cause_id(found->in_layout.cause),
                            .is_supposed = true},
                 terms->goal > most ? ONLY(FINDING(GOAL_NOT_SURE, .count = most))
                                    : tell_sure_verdict(found));
    return true;
}

static bool explain_position(Explainer *explainer, const char *line, GError **error) {
    Explanation *explanation = &explainer->explanation;
    Play played;
    PositionTerms terms;
    if (!position_line_read(line, &played, &terms, error)) {
        return false;
    }
    if (played.played == 0) {
        return input_fail(error, "no card is played: end the line with the one to explain");
    }
    Play play = play_rewound(&played);
    while (play.played < played.played - 1) {
        play_card(&play, played.history[play.played]);
    }
    if (terms.concealment.hidden || terms.concealment.count) {
        return explain_hidden(explainer, &play, played.history[play.played], &terms, error);
    }
    if (play.misere && terms.goal != NO_GOAL) {
        return input_fail(error, "a misère is its own goal: remove goal=");
    }
    Goal goal = goal_of_most_tricks(explainer->solver, &play);
    const int most = goal_still_needed(goal, &play);
    goal.tricks += terms.goal == NO_GOAL ? 0 : terms.goal - most;
    explain_card(explanation, explainer->solver, &play, played.history[play.played], goal);
    print_answer(explainer,
                 (Evidence){.verdict = verdicts[explanation->standing],
                            .cause = cause_id(explanation->cause)},
                 terms.goal > most ? ONLY(FINDING(GOAL_BEYOND_REACH, .count = most))
                                   : tell_verdict(explanation));
    return true;
}

static bool explain_view(Explainer *explainer, const char *line, GError **error) {
    Explanation *explanation = &explainer->explanation;
    View view;
    Card card = NO_CARD;
    if (!view_line_read(line, &view, &card, error)) {
        return false;
    }
    Evidence evidence = {
        .verdict = "forced", .cause = cause_id(NO_CAUSE), .is_supposed = true, .view = &view};
    Remarks remarks = {0};
    explanation->standing = CARD_FORCED;
    if (!has_no_choice(&view)) {
        g_auto(Outlook) outlook = outlook_new(&explainer->forecaster, explainer->solver, &view);
        const Judgement judgement = judge_in_view(&outlook, card);
        const Reason *reason = &judgement.reason;
        const bool contrasted = judgement.grade.kind != GRADE_CLOSE && reason->example >= 0;
        remarks = tell_judgement(&outlook, &judgement);
        if (contrasted && as_json) {
            explain_in_layout(explanation, &outlook, reason->example, reason->worse,
                              reason->better);
        }
        evidence.verdict = !contrasted                             ? "close"
                           : judgement.grade.kind == GRADE_MISTAKE ? "wrong"
                                                                   : "right";
        evidence.cause = cause_id(contrasted ? reason_cause(reason) : NO_CAUSE);
    }
    evidence.inferences = remarks.used;
    evidence.inference_count = remarks.used_count;
    print_answer(explainer, evidence, remarks.findings);
    return true;
}

/* A position line starts with a seat and a colon. */
static bool answer(const char *line, void *data, GError **error) {
    const char *mark = line + strcspn(line, ":.#");
    return (*mark == ':' ? explain_position : explain_view)(data, line, error);
}

static ExitStatus run(const Invocation *invocation) {
    Explainer explainer = {.invocation = invocation,
                           .solver = solver_new((SolverOptions){0}),
                           .forecaster = answer_forecaster(invocation)};
    const ExitStatus status = answer_each_line(invocation, answer, &explainer);
    pool_free(explainer.forecaster.pool);
    solver_free(explainer.solver);
    return status;
}

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON, with the lines that are contrasted",
     NULL},
    {0},
};

const Subcommand explain_command = {
    .name = "explain",
    .arguments = "[FILE]",
    .summary = "Say why the last card of each position or view line is right or wrong.",
    .example = "echo 'N:AQ..2. 76..4. 32..A. K5..3. H S S3 S5 SA' | whist explain",
    .most_arguments = 1,
    .options = options,
    .run = run,
};
