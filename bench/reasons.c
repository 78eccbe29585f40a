/* reasons DEALS [SEED [LEVEL]]
 *
 * Puts random cards to the coach in deals between players of one level, the book unless it is
 * named. It prints how many mistakes get a cause, how often what is said of the hidden hands is
 * true, and how long a verdict takes. */
#include "coach/telling.h"
#include "figures.h"
#include "inference/hand_summary.h"
#include "rules/deal.h"
#include "wording/sentence.h"

enum { ONE_TURN_IN = 3, BANDS = 5 };

typedef struct {
    int known;
    int known_false;
    struct {
        int count;
        int true_count;
        double stated;
    } likely[BANDS];
} Claims;

typedef struct {
    int mistakes;
    int caused;
    Claims in_verdicts;
    Claims in_summaries;
    GArray *milliseconds;
} Figures;

static void check_claim(Claims *claims, const Inference *inference, const Play *play) {
    const Hands real = {
        {play->hands[NORTH], play->hands[EAST], play->hands[SOUTH], play->hands[WEST]}};
    const bool is_true = holding_is_true(inference->holding, &real);
    if (inference->certain) {
        claims->known++;
        claims->known_false += !is_true;
        return;
    }
    const int band = inference->chance < 0.5    ? 0
                     : inference->chance < 0.65 ? 1
                     : inference->chance < 0.8  ? 2
                     : inference->chance < 0.9  ? 3
                                                : 4;
    claims->likely[band].count++;
    claims->likely[band].true_count += is_true;
    claims->likely[band].stated += inference->chance;
}

static void print_claims(const char *where, const Claims *claims) {
    printf("%s: %d of %d known facts false; likely facts, stated and true:", where,
           claims->known_false, claims->known);
    for (int band = 0; band < BANDS; band++) {
        const int count = claims->likely[band].count;
        if (count) {
            printf(" %.0f%% %.0f%% (%d)", 100 * claims->likely[band].stated / count,
                   100.0 * claims->likely[band].true_count / count, count);
        }
    }
    printf("\n");
}

static void measure(Figures *figures, const Forecaster *forecaster, Solver *solver,
                    const Play *play, const View *view, Card card) {
    const gint64 start = g_get_monotonic_time();
    g_auto(Outlook) outlook = outlook_new(forecaster, solver, view);
    const Judgement judgement = judge_in_view(&outlook, card);
    const Remarks remarks = tell_judgement(&outlook, &judgement);
    g_free(findings_prose(remarks.findings));
    const double milliseconds = (double)(g_get_monotonic_time() - start) / 1000;
    g_array_append_val(figures->milliseconds, milliseconds);
    figures->mistakes += judgement.grade.kind == GRADE_MISTAKE;
    figures->caused +=
        judgement.grade.kind == GRADE_MISTAKE && reason_cause(&judgement.reason) != NO_CAUSE;
    for (int i = 0; i < remarks.used_count; i++) {
        check_claim(&figures->in_verdicts, &remarks.used[i], play);
    }
    for (int i = 0; i < 2 * 3; i++) {
        const Inferences found =
            inferences_about(outlook.reading, seat_after(view->seat, 1 + i / 2), i % 2);
        for (int item = 0; item < found.count; item++) {
            check_claim(&figures->in_summaries, &found.items[item], play);
        }
    }
}

int main(int argc, char **argv) {
    const Level level = argc == 4 ? level_named(argv[3]) : LEVEL_BOOK;
    const gint64 deals = argc >= 2 ? g_ascii_strtoll(argv[1], NULL, 10) : 0;
    if (deals < 1 || argc > 4 || level == LEVELS) {
        g_printerr("usage: reasons DEALS [SEED [LEVEL]]\n");
        return 2;
    }
    Random random = {argc > 2 ? g_ascii_strtoull(argv[2], NULL, 10) : 1862};
    const Forecaster forecaster = {pool_new((int)g_get_num_processors(), (SolverOptions){0}), 0, 0};
    Solver *solver = solver_new((SolverOptions){0});
    Figures figures = {.milliseconds = g_array_new(FALSE, FALSE, sizeof(double))};
    for (gint64 i = 0; i < deals; i++) {
        const Deal deal = deal_whole_pack(&random, NORTH);
        for (Play play = deal_play(&deal); !play_over(&play);) {
            const View view =
                view_of(&play, (PublicFacts){.pack = WHOLE_PACK, .turn_up = deal.turn_up});
            if (!has_no_choice(&view) && random_below(&random, ONE_TURN_IN) == 0) {
                measure(&figures, &forecaster, solver, &play, &view,
                        deal_draw(&random, view_legal(&view)));
            }
            play_card(&play, player_advice(level, &forecaster, &view).card);
        }
    }
    printf("%u cards, %d mistakes, %d with a cause\n", figures.milliseconds->len, figures.mistakes,
           figures.caused);
    print_claims("verdicts", &figures.in_verdicts);
    print_claims("summaries", &figures.in_summaries);
    print_spread("milliseconds", figures.milliseconds);
    g_array_unref(figures.milliseconds);
    solver_free(solver);
    pool_free(forecaster.pool);
    return 0;
}
