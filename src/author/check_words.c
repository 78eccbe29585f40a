/* Names that must be known, and text that must fit the cards. */
#include <string.h>

#include "author/prover.h"
#include "coach/prose.h"
#include "coach/topics.h"
#include "formats/glossary.h"
#include "formats/spelling.h"

static void check_term(const Prover *prover, int line, const char *term) {
    const GPtrArray *glossary = prover->checker->glossary;
    if (glossary_find(glossary, term) >= 0) {
        return;
    }
    Spelling spelling = spelling_of(term);
    for (guint i = 0; i < glossary->len; i++) {
        spelling_consider(&spelling, ((const Definition *)glossary->pdata[i])->term);
    }
    g_autofree char *advice = spelling_advice(&spelling, "use <em> instead");
    prover_error(prover, line, "the term '%.60s' is not in the glossary: %s", term, advice);
}

/* Empty if there is no whole deal for a card to be missing from. */
static CardSet cards_of_deal(const Step *step) {
    const Layout *layout = &step->quiz.layout;
    if (step->kind == STEP_QUIZ && layout->given == (1U << SEATS) - 1) {
        return layout->hands[NORTH] | layout->hands[EAST] | layout->hands[SOUTH] |
               layout->hands[WEST];
    }
    return step->kind == STEP_PLAY && !step->broken
               ? play_dealt_cards(&step->exercise.dealt) | card_list_set(&step->exercise.stock)
               : 0;
}

static void check_text(const Prover *prover, int line, const char *text) {
    const CardSet dealt = cards_of_deal(prover->step);
    for (const char *at = text; at && *at; at++) {
        if (*at == MARK_TERM) {
            g_autofree char *term = prose_marked_term(at);
            check_term(prover, line, term);
        } else if (*at == MARK_CARD && dealt && !cards_have(dealt, prose_marked_card(at))) {
            prover_warn(prover, WARN_ABSENT_CARD, line,
                        "%s is not in the deal: correct the text or the deal",
                        CARD(prose_marked_card(at)));
        }
    }
}

static void check_texts(const Prover *prover, int line, const GArray *texts) {
    FOR_EACH_ELEMENT (const char *const, text, texts) {
        check_text(prover, line, *text);
    }
}

static void check_topic(const Prover *prover, int line, Topics among, const char *id) {
    if (!id || topic_find(among, id)) {
        return;
    }
    const bool theme = among.topics == themes.topics;
    Spelling spelling = spelling_of(id);
    for (size_t i = 0; i < among.count; i++) {
        spelling_consider(&spelling, among.topics[i].id);
    }
    g_autofree char *advice = spelling_advice(&spelling, theme ? "see `whist list themes`"
                                                               : "see `whist list principles`");
    prover_error(prover, line, "unknown %s '%.60s': %s", theme ? "theme" : "principle", id, advice);
}

static void check_allowance(const Prover *prover, const char *name) {
    Spelling spelling = spelling_of(name);
    for (int warning = 0; warning < WARNINGS; warning++) {
        spelling_consider(&spelling, warning_names[warning]);
    }
    if (g_strcmp0(spelling.nearest, name) != 0) {
        g_autofree char *advice =
            spelling_advice(&spelling, "use the name in brackets after the warning");
        prover_error(prover, prover->step->line, "unknown warning '%.60s': %s", name, advice);
    }
}

static void check_line_words(const Prover *prover, const GArray *line) {
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        check_text(prover, item->line, item->text);
        check_topic(prover, item->line, principles, item->principle);
        if (item->kind == ITEM_EXPECT) {
            check_texts(prover, item->line, item->hints);
            FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
                check_text(prover, mistake->line, mistake->text);
            }
        }
    }
}

static void check_quiz(const Prover *prover) {
    enum { SHORTEST_TELLING_ANSWER = 4, MOST_CHOICES_SOUGHT = 100 };
    const Step *step = prover->step;
    bool quotes[2] = {false, false};
    check_texts(prover, step->line, step->quiz.hints);
    FOR_EACH_ELEMENT (const Choice, choice, step->quiz.choices) {
        check_text(prover, step->line, choice->text);
        check_text(prover, step->line, choice->why);
        if (!step->broken && step->quiz.choices->len <= MOST_CHOICES_SOUGHT &&
            (strlen(choice->text) >= SHORTEST_TELLING_ANSWER || !choice->right ||
             *choice->text == MARK_CARD)) {
            quotes[choice->right] |= prose_mentions(step->text, choice->text);
        }
    }
    if (quotes[true] && !quotes[false]) {
        prover_warn(prover, WARN_GIVES_AWAY, step->line,
                    "the question contains its answer: reword it");
    }
}

void check_words(const Prover *prover) {
    const Step *step = prover->step;
    if (step == &g_array_index(prover->document->steps, Step, 0)) {
        FOR_EACH_ELEMENT (const char *const, principle, prover->document->principles) {
            check_topic(prover, prover->document->line, principles, *principle);
        }
    }
    FOR_EACH_ELEMENT (const char *const, theme, step->themes) {
        check_topic(prover, step->line, themes, *theme);
    }
    FOR_EACH_ELEMENT (const char *const, name, step->allowed) {
        check_allowance(prover, *name);
    }
    check_text(prover, step->text_line, step->text);
    if (step->kind == STEP_QUIZ) {
        check_quiz(prover);
    } else if (step->kind == STEP_PLAY) {
        check_text(prover, step->line, step->exercise.moral);
        check_line_words(prover, step->exercise.line);
    }
}
