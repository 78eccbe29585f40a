#include "analysis/theme_commentary.h"

#include "themes/theme_proof.h"

/* With longer hands a search of variations, or any proof behind a verdict, would be felt. */
enum { MOST_CARDS_AT_ONCE = 9 };

static bool prove_position(ProvedLine *proved, Solver *solver, const Play *play, Goal goal) {
    return play_tricks_left(play) > MOST_CARDS_AT_ONCE
               ? prove_line(proved, solver, play, play, goal)
               : prove_variations(proved, solver, play, goal, THEMES);
}

Findings theme_hint(Solver *solver, const Play *play, Goal goal, Card *gain) {
    ProvedLine proved;
    const ThemeProof *proof =
        prove_position(&proved, solver, play, goal) ? proof_at_hand(&proved) : NULL;
    if (gain) {
        *gain = proof ? proof->gain : NO_CARD;
    }
    const bool later = proof && proof->key / SEATS > play->played / SEATS;
    return proof ? findings_of(FINDING(later ? LOOK_AHEAD : NO_FINDING), proof->hint)
                 : (Findings){0};
}

Finding theme_point(Solver *solver, const Play *play, Card card, Goal goal) {
    ProvedLine proved;
    const Play next = play_after(play, card);
    if (play_tricks_left(play) > MOST_CARDS_AT_ONCE ||
        !prove_line(&proved, solver, play, &next, goal)) {
        return FINDING(NO_FINDING);
    }
    const ThemeProof *proof = proof_at_hand(&proved);
    /* The lead has told of an entry already. */
    const bool told = proof->theme == THEME_ENTRY && play->trick.count;
    return proof->key == play->played && !told ? proof->point : FINDING(NO_FINDING);
}

/* Where the line that is explained leaves the one that was played. */
static Finding departure(const Solution *solution, const Play *played) {
    int at = solution->first;
    while (at + 1 < solution->end && at < played->played &&
           solution_card(solution, at) == played->history[at]) {
        at++;
    }
    return FINDING(OTHER_LINE, .seat = play_turn(&solution->before[at]),
                   .card = solution_card(solution, at),
                   .number = at / SEATS - solution->first / SEATS + 1);
}

Findings theme_summary(Solver *solver, const Play *opening, const Play *played, Goal goal) {
    ProvedLine proved;
    const bool as_played = prove_line(&proved, solver, opening, played, goal);
    if (!as_played && !prove_position(&proved, solver, opening, goal)) {
        return (Findings){0};
    }
    const Solution *solution = &proved.solution;
    const ThemeProof *proof = &proved.proofs[0];
    Findings summary = findings_of(as_played ? FINDING(NO_FINDING) : departure(solution, played),
                                   FINDING(THEME_NAMED, .theme = proof->theme));
    if (proof->key > solution->first) {
        const bool later = proof->key / SEATS > solution->first / SEATS + 1;
        ADD_FINDING(&summary, later ? STARTS_WITH_AND_LATER : STARTS_WITH_AND_THEN,
                    .card = solution_card(solution, solution->first), .parts = 1);
    }
    findings_add(&summary, proof->point);
    findings_append(&summary, proof->reason);
    return summary;
}
