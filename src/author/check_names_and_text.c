/* Names that must be known, and text that must fit the cards. */
#include <string.h>

#include "author/check_step_internal.h"
#include "library/glossary.h"
#include "text/did_you_mean.h"
#include "text/prose.h"
#include "wording/topic_titles.h"

static void check_term(const StepCheck *check, int line, const char *term) {
    const GPtrArray *glossary = check->checker->library->glossary;
    if (glossary_find(glossary, term) >= 0) {
        return;
    }
    Spelling spelling = spelling_of(term);
    for (guint i = 0; i < glossary->len; i++) {
        spelling_consider(&spelling, ((const Definition *)glossary->pdata[i])->term);
    }
    g_autofree char *advice =
        spelling_advice(&spelling, "give its meaning in a <define>, or use <em> instead");
    report_error(check, line, "the term '%.60s' is not in the glossary: %s", term, advice);
}

/* Empty if there is no whole deal for a card to be missing from. */
static CardSet cards_of_deal(const Step *step) {
    const Layout *layout = &step->quiz.layout;
    if (step->kind == STEP_QUIZ && layout->given == (1U << SEATS) - 1) {
        return layout->hands[NORTH] | layout->hands[EAST] | layout->hands[SOUTH] |
               layout->hands[WEST];
    }
    return step->kind == STEP_PLAY && !step->broken ? play_dealt_cards(&step->exercise.dealt.play) |
                                                          card_list_set(&step->exercise.dealt.stock)
                                                    : 0;
}

static void check_text(const StepCheck *check, int line, const char *text) {
    const CardSet dealt = cards_of_deal(check->step);
    for (const char *at = text; at && *at; at++) {
        if (*at == MARK_TERM) {
            g_autofree char *term = prose_marked_term(at);
            check_term(check, line, term);
        } else if (*at == MARK_CARD && dealt && !cards_have(dealt, prose_marked_card(at))) {
            report_warning(check, WARN_ABSENT_CARD, line,
                           "%s is not in the deal: correct the text or the deal",
                           CARD(prose_marked_card(at)));
        }
    }
}

static void check_texts(const StepCheck *check, int line, const GArray *texts) {
    FOR_EACH_ELEMENT (const char *const, text, texts) {
        check_text(check, line, *text);
    }
}

static void check_topic(const StepCheck *check, int line, Topics among, const char *id) {
    const bool theme = among.topics == themes.topics;
    const Library *library = check->checker->library;
    if (!id || (theme ? theme_topic(id) : library_principle(library, id))) {
        return;
    }
    Spelling spelling = spelling_of(id);
    const Topics own = library_own_principles(library);
    for (size_t i = 0; !theme && i < own.count; i++) {
        spelling_consider(&spelling, own.topics[i].id);
    }
    for (size_t i = 0; i < among.count; i++) {
        spelling_consider(&spelling, among.topics[i].id);
    }
    g_autofree char *advice =
        spelling_advice(&spelling, theme ? "see `whist list themes`"
                                         : "see `whist list principles`, or <define> it");
    report_error(check, line, "unknown %s '%.60s': %s", theme ? "theme" : "principle", id, advice);
}

static void check_allowance(const StepCheck *check, const char *name) {
    Spelling spelling = spelling_of(name);
    for (int warning = 0; warning < WARNINGS; warning++) {
        spelling_consider(&spelling, warning_names[warning]);
    }
    if (g_strcmp0(spelling.nearest, name) != 0) {
        g_autofree char *advice =
            spelling_advice(&spelling, "use the name in brackets after the warning");
        report_error(check, check->step->line, "unknown warning '%.60s': %s", name, advice);
    }
}

static void check_quiz(const StepCheck *check, int line, const char *question, const Quiz *quiz) {
    enum { SHORTEST_TELLING_ANSWER = 4, MOST_CHOICES_SOUGHT = 100 };
    bool quotes[2] = {false, false};
    check_topic(check, line, principles, quiz->principle);
    check_texts(check, line, quiz->hints);
    FOR_EACH_ELEMENT (const Choice, choice, quiz->choices) {
        check_text(check, line, choice->text);
        check_text(check, line, choice->why);
        if (!check->step->broken && quiz->choices->len <= MOST_CHOICES_SOUGHT &&
            (strlen(choice->text) >= SHORTEST_TELLING_ANSWER || !choice->right ||
             *choice->text == MARK_CARD)) {
            quotes[choice->right] |= prose_mentions(question, choice->text);
        }
    }
    if (quotes[true] && !quotes[false]) {
        report_warning(check, WARN_GIVES_AWAY, line, "the question contains its answer: reword it");
    }
}

static void check_line_words(const StepCheck *check, const GArray *line) {
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        check_text(check, item->line, item->text);
        check_topic(check, item->line, principles, item->principle);
        for (guint i = 0; i < item_branch_count(item); i++) {
            check_line_words(check, item_branch(item, i)->items);
        }
        if (item->kind == ITEM_QUIZ) {
            check_quiz(check, item->line, item->text, &item->quiz);
        } else if (item->kind == ITEM_EXPECT) {
            check_texts(check, item->line, item->hints);
            FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
                check_text(check, mistake->line, mistake->text);
            }
        }
    }
}

void check_words(const StepCheck *check) {
    const Step *step = check->step;
    if (step == &g_array_index(check->document->steps, Step, 0)) {
        FOR_EACH_ELEMENT (const char *const, principle,
                          check->document->taught[SUBJECT_PRINCIPLE]) {
            check_topic(check, check->document->line, principles, *principle);
        }
        FOR_EACH_ELEMENT (const char *const, theme, check->document->taught[SUBJECT_THEME]) {
            check_topic(check, check->document->line, themes, *theme);
        }
    }
    FOR_EACH_ELEMENT (const char *const, name, step->allowed) {
        check_allowance(check, *name);
    }
    check_text(check, step->text_line, step->text);
    if (step->kind == STEP_QUIZ) {
        check_quiz(check, step->line, step->text, &step->quiz);
    } else if (step->kind == STEP_PLAY) {
        FOR_EACH_ELEMENT (const char *const, theme, step->exercise.themes) {
            const bool is_habit = step->exercise.concealment.hidden && habit_topic(*theme);
            check_topic(check, step->line, themes, is_habit ? NULL : *theme);
        }
        check_text(check, step->line, step->exercise.moral);
        check_line_words(check, step->exercise.line);
    }
}
