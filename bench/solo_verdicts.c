/* solo_verdicts COUNT SEED
 *
 * The coach's verdicts at turns drawn from deals of Solo Whist, for a reader to grade, with the
 * time that each took. Calls, cards for tricks and cards in a misère take turns. Half are of the
 * coach's own choice, and half of the one that it faults least. Turns at which no card
 * is clearly worse are passed over; those at which one is, but nothing is said, are counted. */
#include <stdio.h>
#include <stdlib.h>

#include "coach/telling.h"
#include "formats/position_line.h"
#include "games/all_games.h"
#include "players/expert.h"
#include "rules/deal.h"
#include "text/render_notation.h"
#include "wording/sentence.h"

typedef enum { OF_A_CALL, OF_A_CARD, IN_A_MISERE } Kind;

typedef struct {
    Forecaster forecaster;
    Solver *solver;
    Random random;
    int passed_over;
} Sampling;

static void print_findings(const char *label, Findings findings) {
    g_autofree char *prose = findings_prose(findings);
    g_autofree char *text = notation_text(NOTATION_LETTERS, prose);
    printf("%s%s\n", label, text);
}

static void print_turn(const GameState *state, Seat seat) {
    g_autofree char *line = position_line_text(&state->play);
    print_findings("Calls: ", game_calls_told(state));
    printf("%s holds %s, and sees no other hand%s.\n", seat_name(seat),
           hand_code(state->play.hands[seat]).text,
           contract_faced(&state->known.contract, play_tricks_done(&state->play)) & ~(1U << seat)
               ? " but the exposed one"
               : "");
    if (!game_is_calling(state)) {
        printf("The real deal and the play so far: %s\n", line);
    }
}

static GameState deal_to_a_turn(Sampling *sampling, Kind kind) {
    const Calling *calling = solo_whist.calling;
    for (;;) {
        Card pack[PACK_SIZE];
        deal_shuffle(&sampling->random, WHOLE_PACK, pack);
        GameState state = game_deal(series_rules(&solo_whist, 1, NULL), pack,
                                    (Seat)random_below(&sampling->random, SEATS), (int[]){0, 0},
                                    &(ScoreSheet){0});
        const int turn =
            random_below(&sampling->random, kind == OF_A_CALL ? SEATS : PACK_SIZE - 2 * SEATS);
        while (game_is_calling(&state) && (kind != OF_A_CALL || state.calls.count < turn)) {
            calling->make(&state, calling->choose(&state, LEVEL_BOOK, NULL));
        }
        while (kind != OF_A_CALL && !play_over(&state.play) && state.play.played < turn) {
            game_play_card(&state, game_advice(&state, LEVEL_BOOK, NULL).card);
        }
        if (kind == OF_A_CALL
                ? game_is_calling(&state)
                : !play_over(&state.play) && state.play.misere == (kind == IN_A_MISERE)) {
            return state;
        }
    }
}

static bool judge_call(Sampling *sampling, const GameState *state, bool wants_fault) {
    const Calling *calling = solo_whist.calling;
    g_autofree CallOpinion *opinion = g_new(CallOpinion, 1);
    calling->weigh(opinion, state, &sampling->forecaster);
    for (Call call = 0; call < (Call)MOST_KINDS_OF_CALL; call++) {
        if (calls_have(calling->legal(state), call) &&
            opinion->verdicts[call].grade == (wants_fault ? CALL_IS_MISTAKE : CALL_IS_GOOD)) {
            print_turn(state, calling->turn(state));
            printf("Call given: %s\n", calling->label(call));
            print_findings(wants_fault ? "Verdict: Mistake. " : "Verdict: Good. ",
                           opinion->verdicts[call].reason);
            return true;
        }
    }
    return false;
}

static bool judge_card_in_view(Sampling *sampling, const GameState *state, bool wants_fault) {
    const View view = game_view(state);
    if (has_no_choice(&view)) {
        return false;
    }
    g_auto(Outlook) outlook = outlook_new(&sampling->forecaster, sampling->solver, &view);
    Judgement fault = {.grade.loss.tricks = G_MAXDOUBLE};
    FOR_EACH_CARD (card, view_legal(&view)) {
        const Judgement each = judge_without_reason(&view, &outlook.forecast, card);
        fault = each.grade.kind == GRADE_MISTAKE && each.grade.loss.tricks < fault.grade.loss.tricks
                    ? each
                    : fault;
    }
    const Judgement told = fault.card == NO_CARD ? fault
                           : wants_fault         ? with_reason(&outlook, fault)
                                                 : judge_in_view(&outlook, fault.grade.advice.card);
    const Findings findings =
        told.card == NO_CARD ? (Findings){0} : tell_judgement(&outlook, &told).findings;
    if (!findings.count || told.grade.kind != (wants_fault ? GRADE_MISTAKE : GRADE_GOOD)) {
        sampling->passed_over += fault.card != NO_CARD;
        return false;
    }
    print_turn(state, view.seat);
    printf("Card given: %s\n", card_code(told.card).text);
    print_findings(wants_fault ? "Verdict: Mistake. " : "Verdict: Good. ", findings);
    return true;
}

int main(int count, char **words) {
    static const Kind kinds[] = {OF_A_CALL, OF_A_CARD, IN_A_MISERE, OF_A_CARD, OF_A_CARD};
    if (count != 3) {
        (void)fputs("usage: solo_verdicts COUNT SEED\n", stderr);
        return 2;
    }
    Sampling sampling = {{.pool = pool_new((int)g_get_num_processors(), (SolverOptions){0})},
                         solver_new((SolverOptions){0}),
                         {strtoull(words[2], NULL, 10)},
                         0};
    gint64 slowest = 0;
    for (long i = 0; i < strtol(words[1], NULL, 10); i++) {
        const Kind kind = kinds[i % (long)G_N_ELEMENTS(kinds)];
        printf("\n# %ld\n", i + 1);
        for (bool told = false; !told;) {
            const GameState state = deal_to_a_turn(&sampling, kind);
            const gint64 start = g_get_monotonic_time();
            told = (kind == OF_A_CALL ? judge_call : judge_card_in_view)(&sampling, &state, i % 2);
            slowest = MAX(slowest, g_get_monotonic_time() - start);
        }
    }
    (void)fprintf(stderr, "slowest turn: %.1f s; turns with a fault but no verdict: %d\n",
                  (double)slowest / 1e6, sampling.passed_over);
    solver_free(sampling.solver);
    pool_free(sampling.forecaster.pool);
    return EXIT_SUCCESS;
}
