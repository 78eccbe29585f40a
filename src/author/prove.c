#include "author/prove.h"

#include <string.h>

#include "coach/prose.h"
#include "coach/topics.h"
#include "formats/glossary.h"
#include "tutor/judge.h"

typedef struct {
    Solver *solver;
    const GPtrArray *glossary;
    const char *path;
    GPtrArray *faults;
} Prover;

static void check_terms(const Prover *prover, int line, const char *text) {
    for (const char *mark = text; mark && (mark = strchr(mark, MARK_TERM)); mark++) {
        g_autofree char *term = g_strndup(mark + 1, strcspn(mark + 1, (char[]){MARK_TERM_END, 0}));
        if (glossary_find(prover->glossary, term) < 0) {
            faults_add(prover->faults, prover->path, line,
                       "the term '%s' is not in the glossary: use <em> instead", term);
        }
    }
}

static void check_terms_in_each(const Prover *prover, int line, const GArray *texts) {
    FOR_EACH_ELEMENT (const char *const, text, texts) {
        check_terms(prover, line, *text);
    }
}

static void check_topic(const Prover *prover, int line, Topics among, const char *id) {
    const char *kind = among.topics == themes.topics ? "theme" : "principle";
    if (id && !topic_find(among, id)) {
        faults_add(prover->faults, prover->path, line, "unknown %s '%s': see `whist list %ss`",
                   kind, id, kind);
    }
}

static void check_line_names(const Prover *prover, const GArray *line) {
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        check_terms(prover, item->line, item->text);
        check_topic(prover, item->line, principles, item->principle);
        if (item->kind == ITEM_EXPECT) {
            check_terms_in_each(prover, item->line, item->hints);
            FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
                check_terms(prover, mistake->line, mistake->text);
            }
        }
    }
}

static void check_names(const Prover *prover, const Step *step) {
    check_terms(prover, step->line, step->text);
    FOR_EACH_ELEMENT (const char *const, theme, step->themes) {
        check_topic(prover, step->line, themes, *theme);
    }
    if (step->kind == STEP_QUIZ) {
        check_terms_in_each(prover, step->line, step->quiz.hints);
        FOR_EACH_ELEMENT (const Choice, choice, step->quiz.choices) {
            check_terms(prover, step->line, choice->text);
            check_terms(prover, step->line, choice->why);
        }
    } else if (step->kind == STEP_PLAY) {
        check_terms(prover, step->line, step->exercise.moral);
        check_line_names(prover, step->exercise.line);
    }
}

static void report_cards(const Prover *prover, int line, CardSet cards, const char *what) {
    FOR_EACH_CARD (card, cards) {
        faults_add(prover->faults, prover->path, line, "%s %s", CARD(card), what);
    }
}

static void prove_expectation(const Prover *prover, const Turn *turn, const LineItem *item) {
    const CardSet legal = play_legal(&turn->play);
    const CardSet right = turn_right_cards(prover->solver, turn);
    const CardSet making = turn_solver_judges(turn) ? cards_making_goal(prover->solver, &turn->play,
                                                                        turn->exercise->goal)
                                                    : legal;
    report_cards(prover, item->line, card_list_set(&item->cards) & legal & ~making,
                 "is expected, but it loses the goal: expect another card");
    FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
        report_cards(prover, mistake->line, mistake->cards & right,
                     "is called a mistake, but it is right: remove it, or make the step exact");
        report_cards(prover, mistake->line, mistake->cards & ~legal,
                     "is called a mistake, but it cannot be played here: remove it");
    }
}

/* Follows the first listed card of each item, as far as the line is fully scripted. */
static void prove_line(const Prover *prover, const Exercise *exercise) {
    Turn turn = {exercise, exercise->opening, line_start(exercise), 0};
    const guint earlier_faults = prover->faults->len;
    for (const LineItem *item = NULL; (item = line_item(&turn.line)); turn.line.next++) {
        if (item->kind == ITEM_SAY) {
            continue;
        }
        const Card card = line_first_card(&turn.line, play_legal(&turn.play));
        if (card == NO_CARD || prover->faults->len > earlier_faults) {
            return;
        }
        if (item->kind == ITEM_EXPECT) {
            prove_expectation(prover, &turn, item);
        }
        play_card(&turn.play, card);
    }
}

static bool prove_goal(const Prover *prover, const Step *step) {
    const Exercise *exercise = &step->exercise;
    if (step->kind != STEP_PLAY || !exercise->open || !exercise->has_goal) {
        return true;
    }
    const Play *play = &exercise->opening;
    const int best = best_total(prover->solver, play, exercise->goal.side);
    if (best < exercise->goal.tricks) {
        faults_add(prover->faults, prover->path, step->line,
                   "the goal of %d cannot be reached: the best play takes %d, so lower it",
                   goal_still_needed(exercise->goal, play), best - play->won[exercise->goal.side]);
    }
    return best >= exercise->goal.tricks;
}

void prove_document(Solver *solver, const GPtrArray *glossary, const Document *document,
                    GPtrArray *faults) {
    const Prover prover = {solver, glossary, document->path, faults};
    FOR_EACH_ELEMENT (const char *const, principle, document->principles) {
        check_topic(&prover, document->line, principles, *principle);
    }
    FOR_EACH_ELEMENT (const Step, step, document->steps) {
        check_names(&prover, step);
        if (prove_goal(&prover, step) && step->kind == STEP_PLAY) {
            prove_line(&prover, &step->exercise);
        }
    }
}
