/* A question on the better of two lines in a suit. */
#include "steps/quiz_drill.h"

#include "drills/odds_question.h"
#include "text/prose.h"
#include "wording/odds_table.h"
#include "wording/sentence.h"

static const char *steps_of(Document *made, const SuitLine *line) {
    Findings steps = line->told;
    steps.count = 1 + steps.items[0].parts;
    g_autofree char *text = findings_prose(steps);
    return document_keep(made, text);
}

static GArray *choices_for(Document *made, Random *random, const OddsQuestion *question) {
    const SuitLine *lines = question->found.lines;
    g_autofree char *gains =
        splits_prose(&question->combination, splits_without(lines[0].wins, lines[1].wins));
    g_autofree char *losses =
        splits_prose(&question->combination, splits_without(lines[1].wins, lines[0].wins));
    g_autofree char *why = g_strdup_printf(
        "The chance is %s in 100, against %s. This line gains when %s. The other %s%s.",
        percent_text(lines[0].chance).text, percent_text(lines[1].chance).text, gains,
        *losses ? "gains when " : "never gains", losses);
    g_autofree char *why_not =
        g_strdup_printf("That loses when %s, where the other line wins.", gains);
    const Choice both[] = {{true, steps_of(made, &lines[0]), document_keep(made, why)},
                           {false, steps_of(made, &lines[1]), document_keep(made, why_not)}};
    const int first = random_below(random, 2);
    GArray *choices = document_array(made, sizeof(Choice));
    return g_array_append_vals(g_array_append_vals(choices, &both[first], 1), &both[!first], 1);
}

Quiz pose_odds(const Tutor *tutor, int level, Document *made, GString *text) {
    g_autofree OddsQuestion *question = g_new(OddsQuestion, 1);
    odds_question(question, level, tutor->random);
    const CardSet *hands = question->combination.hands;
    g_string_append_printf(
        text,
        "You need %s in spades, and can lead from either hand as often as you like. They hold ",
        prose_count(question->tricks, "trick").text);
    prose_append_cards(text, suit_cards(SPADES) & ~hands[0] & ~hands[1], "and");
    g_string_append(text, ". While they follow with small cards, which line is better?");
    return (Quiz){.choices = choices_for(made, tutor->random, question),
                  .layout = {{[NORTH] = hands[0], [SOUTH] = hands[1]}, 1U << NORTH | 1U << SOUTH}};
}
