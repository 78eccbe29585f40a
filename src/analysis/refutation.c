#include "analysis/refutation.h"

#include <glib.h>

#include "analysis/theme_commentary.h"

enum { MOST_TRICKS_NAMED = 3, TRICKS_WATCHED = 3 };

/* `total` is all that the other side can take, which may be more than beats the goal. */
static Findings losses_after(const Play *from, Card card, const Tricks *lost, int total) {
    static const FindingId openings[2][2] = {{REFUTED, REFUTED_AND_MORE},
                                             {REFUTED_LATER, REFUTED_LATER_AND_MORE}};
    const int named = MIN(lost->count, MOST_TRICKS_NAMED);
    const bool later = named && !cards_have(trick_cards(&lost->tricks[0]), card);
    Findings losses = ONLY(FINDING(openings[later][total > named], .card = card, .parts = named));
    for (const Trick *trick = lost->tricks; trick < lost->tricks + named; trick++) {
        ADD_FINDING(&losses,
                    cards_have(trick_cards(&from->trick), trick->best) ? LOSS_ON_THE_TABLE
                    : trick_is_ruffed(trick)                           ? LOSS_TO_RUFF
                                                                       : LOSS_TO_HIGH_CARD,
                    .winner = trick->winner, .best = trick->best, .led = trick_suit(trick));
    }
    return losses;
}

/* An early lead that wins nothing, or a refusal to win, if it is the only card to beat the goal. */
static Finding key_defence(Solver *solver, const Play *from, const Play *end, Goal goal) {
    const CardSet winners = tricks_won_with(from, end, !goal.side);
    const int last = MIN(end->played, from->played + TRICKS_WATCHED * from->seating->players);
    for (Play play = *from; play.played < last; play_card(&play, end->history[play.played])) {
        const Card card = end->history[play.played];
        const Trick *trick = &play.trick;
        const CardSet beating =
            trick->count ? cards_beating(play_legal(&play), trick->best, play.trump) : 0;
        const bool refuses = beating && !cards_have(beating, card) &&
                             play_side(&play, trick->winner) == goal.side &&
                             trick->count == play.seating->players - 1;
        const int to_beat = play_tricks_left(&play) - goal_still_needed(goal, &play) + 1;
        if (play_side(&play, play_turn(&play)) == goal.side || cards_have(winners, card) ||
            (trick->count && !refuses) ||
            !(play_legal(&play) & ~(refuses ? 0 : suit_cards(card_suit(card)))) ||
            solver_cards_reaching(solver, &play, to_beat) &
                (refuses ? beating : ~suit_cards(card_suit(card)))) {
            continue;
        }
        return FINDING(refuses ? DEFENCE_MUST_DUCK : DEFENCE_MUST_LEAD, .seat = play_turn(&play),
                       .best = trick->best, .suit = card_suit(card));
    }
    return FINDING(NO_FINDING);
}

/* A right card of the same suit would do the same to this trick. */
static bool is_nearly_right(Solver *solver, const Play *play, Card card, Goal goal) {
    const CardSet right = cards_in(cards_making_goal(solver, play, goal), card_suit(card));
    const CardSet beating = cards_beating(right, play->trick.best, play->trump);
    const bool had_choice_of_suit = play_legal(play) & ~suit_cards(card_suit(card));
    return play->trick.count == 0                            ? right && had_choice_of_suit
           : card_beats(card, play->trick.best, play->trump) ? beating && had_choice_of_suit
                                                             : (right & ~beating) != 0;
}

/* What befalls the card that the right line makes into a winner, and else that line's idea. */
static Findings cause_of(Solver *solver, const Play *play, Card card, const Tricks *lost,
                         Goal goal) {
    Card gain = NO_CARD;
    const Findings idea = theme_hint(solver, play, goal, &gain);
    const Suit suit = card_suit(gain);
    for (const Trick *trick = lost->tricks; trick < lost->tricks + lost->count; trick++) {
        if (cards_have(trick_cards(trick), gain) &&
            (suit == trick_suit(trick) || suit == play->trump)) {
            return ONLY(FINDING(card_suit(trick->best) == suit ? WINNER_FALLS : WINNER_RUFFED,
                                .seat = play_owner(play, gain), .gain = gain, .best = trick->best));
        }
    }
    if (is_nearly_right(solver, play, card, goal)) {
        return ONLY(FINDING(NEARLY_RIGHT));
    }
    Findings clue = ONLY(FINDING(idea.count ? CLUE : NO_FINDING));
    findings_append(&clue, idea);
    return clue;
}

Findings refutation_of(Solver *solver, const Play *play, Card card, Goal goal) {
    const Play next = play_after(play, card);
    const int possible = best_total(solver, &next, goal.side) - play->won[goal.side];
    const Play end = play_out(solver, &next, goal);
    const Tricks lost = tricks_won_by(play, &end, !goal.side);
    Findings findings = losses_after(play, card, &lost, play_tricks_left(play) - possible);
    findings_add(&findings, key_defence(solver, &next, &end, goal));
    ADD_FINDING(&findings, possible ? FALLS_SHORT : TAKES_NONE,
                .total = goal_still_needed(goal, play), .count = possible);
    findings_append(&findings, cause_of(solver, play, card, &lost, goal));
    return findings;
}
