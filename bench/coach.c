/* coach DEALS [SEED]   or   coach - < VIEWS
 *
 * Is the coach worth having? At turns from deals between fallible players it grades every legal
 * card, and a sample five times as large, from other seeds, says what each really loses. With -, it
 * grades the last card of each view line instead, and counts those that it calls mistakes. */
#include <stdio.h>
#include <string.h>

#include "coach/judgement.h"
#include "formats/view_line.h"
#include "rules/deal.h"
#include "text/line_reader.h"

enum { JUDGE_FACTOR = 5, ONE_TURN_IN = 6 };

typedef struct {
    int cards;
    int called;
    int called_and_losing;
    int called_and_losing_a_tenth;
    int costly;
    int costly_and_caught;
} Counts;

static Forecaster forecaster;
static Solver *solver;

static void count_turn(Counts *counts, const View *view) {
    g_auto(Outlook) outlook = outlook_new(&forecaster, solver, view);
    const Forecast sample = outlook.forecast;
    Forecast judge = forecast_cards(&(Forecaster){forecaster.pool, ~forecaster.seed, 0}, view,
                                    JUDGE_FACTOR * sample.count);
    const Card best = forecast_best(&judge, NO_CARD, view->trump);
    FOR_EACH_CARD (card, sample.legal) {
        const Grade grade = judge_in_view(&outlook, card).grade;
        const bool called = grade.kind == GRADE_MISTAKE;
        const double loss = forecast_gap(&judge, grade.advice.card, card).tricks;
        const bool costly = forecast_gap(&judge, best, card).tricks >= 0.5;
        counts->cards++;
        counts->called += called;
        counts->called_and_losing += called && loss > 0;
        counts->called_and_losing_a_tenth += called && loss >= 0.1;
        counts->costly += costly;
        counts->costly_and_caught += costly && called;
    }
    forecast_clear(&judge);
}

static void measure_deals(int deals, Random random) {
    Counts counts = {0};
    for (int i = 0; i < deals; i++) {
        const Deal deal = deal_whole_pack(&random, NORTH);
        for (Play play = deal_play(&deal); !play_over(&play);) {
            const View view =
                view_of(&play, (PublicFacts){.pack = WHOLE_PACK, .turn_up = deal.turn_up});
            if (!has_no_choice(&view) && random_below(&random, ONE_TURN_IN) == 0) {
                count_turn(&counts, &view);
            }
            play_card(&play, player_advice(play_turn(&play) == SOUTH ? LEVEL_NOVICE : LEVEL_BOOK,
                                           NULL, &view)
                                 .card);
        }
    }
    printf("%d cards graded\n", counts.cards);
    printf(
        "%d called mistakes: %d lose against the coach's card, %d by a tenth of a trick or more\n",
        counts.called, counts.called_and_losing, counts.called_and_losing_a_tenth);
    printf("%d lose half a trick or more: %d caught\n", counts.costly, counts.costly_and_caught);
}

static int grade_lines(void) {
    int graded = 0;
    int mistakes = 0;
    for (TextLine line; text_line_read(stdin, &line); graded++) {
        char *last = strrchr(line.text, ' ');
        Card card = NO_CARD;
        View view;
        if (last) {
            *last++ = '\0';
        }
        if (!last || !typed_card(last, &card, NULL) || !view_line_parse(line.text, &view, NULL) ||
            !cards_have(view_legal(&view), card)) {
            g_printerr("line %d is not a view line and a legal card\n", graded + 1);
            return 1;
        }
        g_auto(Outlook) outlook = outlook_new(&forecaster, solver, &view);
        mistakes += judge_in_view(&outlook, card).grade.kind == GRADE_MISTAKE;
    }
    printf("%d of %d cards called mistakes\n", mistakes, graded);
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        g_printerr("usage: coach DEALS [SEED], or coach - [SEED] < VIEWS\n");
        return 2;
    }
    const uint64_t seed = argc == 3 ? g_ascii_strtoull(argv[2], NULL, 10) : 1862;
    forecaster = (Forecaster){pool_new((int)g_get_num_processors(), (SolverOptions){0}), seed, 0};
    solver = solver_new((SolverOptions){0});
    int status = 0;
    if (strcmp(argv[1], "-") == 0) {
        status = grade_lines();
    } else {
        measure_deals((int)g_ascii_strtoll(argv[1], NULL, 10), (Random){seed});
    }
    pool_free(forecaster.pool);
    solver_free(solver);
    return status;
}
