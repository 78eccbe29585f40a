/* causes [--seed N] [--cards N] [--two] [--show] ENDINGS
 *
 * Explains every different card at the critical turn of endings from played deals, and prints how
 * many get a cause, how long the words are and how long they take. With 0 endings, it reads
 * position lines. */
#include <stdio.h>

#include "causes/telling.h"
#include "figures.h"
#include "formats/position_line.h"
#include "mining/candidates.h"
#include "rules/deal.h"
#include "text/line_reader.h"
#include "text/render_notation.h"
#include "text/typed_cards.h"
#include "wording/sentence.h"
#include "wording/sentence_tables.h"

static gboolean show;
static gboolean two;

typedef struct {
    int cards[2]; /* by CardStanding */
    int caused[2];
    GArray *words;
    GArray *milliseconds;
} Figures;

static void print_line(const char *label, const Playout *line) {
    printf("    %s", label);
    for (int number = 0; number < line->count; number++) {
        const Trick *trick = playout_trick(line, number);
        printf(" | %c:", seat_letter(trick->seats[0]));
        for (int i = 0; i < trick->count; i++) {
            printf(" %s%s", card_code(trick->cards[i]).text,
                   trick->cards[i] == trick->best ? "*" : "");
        }
    }
    printf("\n");
}

static void measure(Figures *figures, Solver *solver, const Play *play, Card card, Goal goal) {
    static Explanation explanation;
    solver_forget(solver);
    const gint64 start = g_get_monotonic_time();
    explain_card(&explanation, solver, play, card, goal);
    g_autofree char *prose = findings_prose(tell_verdict(&explanation));
    const double milliseconds = (double)(g_get_monotonic_time() - start) / 1000;
    g_autofree char *text = notation_text(NOTATION_LETTERS, prose);
    g_auto(GStrv) split = typed_words(text);
    const double words = g_strv_length(split);
    figures->cards[explanation.standing]++;
    figures->caused[explanation.standing] += explanation.cause != NO_CAUSE;
    g_array_append_val(figures->words, words);
    g_array_append_val(figures->milliseconds, milliseconds);
    if (show) {
        g_autofree char *line = position_line_text(play);
        printf("%s %s [%s %d/%d w%d%s]\n", line, card_code(card).text,
               explanation.standing == CARD_RIGHT ? "right" : "wrong", explanation.flaw.facts.cause,
               explanation.point.facts.cause, explanation.weight,
               explanation.clear ? " clear" : "");
        print_line("R", &explanation.right);
        print_line("W", &explanation.wrong);
        printf("    %s\n\n", text);
    }
}

/* False if no card could fail. */
static bool measure_turn(Figures *figures, Solver *solver, const Play *play) {
    const Goal goal = goal_of_most_tricks(solver, play);
    const bool critical = cards_making_goal(solver, play, goal) != play_legal(play);
    FOR_EACH_CARD (card, critical ? play_legal(play) : 0) {
        if (card == usual_equal(play, card)) {
            measure(figures, solver, play, card, goal);
        }
    }
    return critical;
}

static Play two_handed_ending(Random *random, int cards) {
    Card pack[PACK_SIZE];
    CardSet hands[SEATS] = {0};
    deal_shuffle(random, WHOLE_PACK, pack);
    for (int i = 0; i < 2 * cards; i++) {
        hands[i % 2 ? NORTH : SOUTH] |= card_bit(pack[i]);
    }
    const Play play = play_start(hands, (Suit)random_below(random, SUITS), SOUTH);
    return random_below(random, 2) ? play : play_after(&play, natural_card(&play, hands[SOUTH]));
}

int main(int argc, char **argv) {
    gint64 seed = 1;
    int cards = 0;
    const GOptionEntry options[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the deals", "N"},
        {"cards", 0, 0, G_OPTION_ARG_INT, &cards, "In each hand; otherwise 3 to 7", "N"},
        {"two", 0, 0, G_OPTION_ARG_NONE, &two, "Random two-handed endings", NULL},
        {"show", 0, 0, G_OPTION_ARG_NONE, &show, "Print each explanation with its lines", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("ENDINGS");
    g_option_context_add_main_entries(context, options, NULL);
    gint64 endings = 0;
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 2 || cards < 0 ||
        cards == 1 || cards > HAND_SIZE ||
        !g_ascii_string_to_signed(argv[1], 10, 0, G_MAXINT, &endings, NULL)) {
        g_printerr("usage: causes [--seed N] [--cards N] [--two] [--show] ENDINGS\n");
        return 2;
    }
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {(uint64_t)seed};
    Figures figures = {.words = g_array_new(FALSE, FALSE, sizeof(double)),
                       .milliseconds = g_array_new(FALSE, FALSE, sizeof(double))};
    for (TextLine line; endings == 0 && text_line_read(stdin, &line);) {
        Play play;
        if (position_line_parse(line.text, &play, NULL)) {
            measure_turn(&figures, solver, &play);
        }
    }
    for (int found = 0; found < endings;) {
        const Play play =
            (two ? two_handed_ending : candidate_from_deal)(&random, cards ? cards : 3 + found % 5);
        found += measure_turn(&figures, solver, &play);
    }
    printf(
        "a cause for %.1f%% of %d right cards, and %.1f%% of %d wrong ones\n",
        100.0 * figures.caused[CARD_RIGHT] / figures.cards[CARD_RIGHT], figures.cards[CARD_RIGHT],
        100.0 * figures.caused[CARD_WRONG] / figures.cards[CARD_WRONG], figures.cards[CARD_WRONG]);
    print_spread("words", figures.words);
    print_spread("milliseconds", figures.milliseconds);
    solver_free(solver);
    return 0;
}
