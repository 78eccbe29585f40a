/* Making the most of one suit. */
#include <string.h>

#include "playouts/idle_card.h"
#include "themes/solution_turn.h"

/* A suit is led through a guarded honour to a higher one, a card below the honour wins, and the
 * goal fails when the honour changes sides. */
bool prove_finesse(const Solution *solution, int at) {
    const bool third_hand = at % SEATS == 2 && at == solution->first;
    if (at % SEATS != 0 && !third_hand) {
        return false;
    }
    const SolutionTurn lead = solution_turn(solution, at - at % SEATS);
    const Play *play = lead.play;
    const CardSet behind = holding(play, lead.partner, lead.suit);
    const CardSet caught = holding(play, lead.left, lead.suit);
    const CardSet fourth = holding(play, lead.right, lead.suit);
    const Card honour = cards_highest(caught);
    const Card upper = cards_lowest(cards_above(behind, honour));
    const CardSet lower =
        cards_below(behind | card_bit(lead.card), honour) & ~(card_bit(cards_highest(fourth)) - 1);
    const bool covered = lead.trick->cards[1] == honour;
    const int tops = cards_count(cards_above(behind | play->hands[lead.seat], honour));
    if (!lead.won || lead.ruffed || !caught || upper == NO_CARD || !lower ||
        cards_count(caught) <= tops || (covered && third_hand)) {
        return false;
    }
    const Trick *gain = covered ? solution_later_win(solution, at, lower) : lead.trick;
    if (!gain || !cards_have(lower, gain->best) ||
        !(covered ? cards_above(caught, gain->best)
                  : cards_above(lead.after->hands[lead.left], gain->best))) {
        return false;
    }
    CardSet exchanged[SEATS];
    memcpy(exchanged, play->hands, sizeof exchanged);
    exchanged[lead.left] = play->hands[lead.right];
    exchanged[lead.right] = play->hands[lead.left];
    return !(fourth ? holds_with_exchange(solution, play, honour, cards_lowest(fourth))
                    : holds_with_hands(solution, play, exchanged));
}

/* The goal fails if `seat` has a worthless card of another plain suit in place of its lowest. */
static bool length_is_needed(const Solution *solution, const SolutionTurn *turn, Seat seat) {
    FOR_EACH_SUIT (other) {
        Play changed = *turn->play;
        if (make_idle(&changed, seat, cards_lowest(holding(&changed, seat, turn->suit)), other)) {
            return !holds_with_hands(solution, turn->play, changed.hands);
        }
    }
    return false;
}

/* A round of a suit is given up or ruffed, a card that could have been beaten wins when the other
 * side has run out, and the goal fails if the suit is a card shorter. */
bool prove_long_suit(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    if (at % SEATS != 0 || lead.suit == lead.play->trump || lead.won != lead.ruffed ||
        !solution_has_choice(solution, at)) {
        return false;
    }
    for (int later = at + SEATS; later < solution->end; later += SEATS) {
        const SolutionTurn run = solution_turn(solution, later);
        const int length = cards_count(holding(lead.play, run.seat, lead.suit));
        if (solution_is_ours(solution, run.seat) && run.suit == lead.suit &&
            run.trick->best == run.card && !cards_in(run.theirs, lead.suit) &&
            cards_above(lead.theirs, run.card) &&
            (lead.ruffed || !cards_have(play_equals(lead.play, lead.card), run.card)) &&
            length > cards_count(holding(lead.play, lead.left, lead.suit)) &&
            length > cards_count(holding(lead.play, lead.right, lead.suit)) &&
            length_is_needed(solution, &lead, run.seat)) {
            return true;
        }
    }
    return false;
}

/* The card that the winner of the trick of card `at` cashes next, if its partner cannot lead that
 * suit and the goal fails with the partner on lead instead; else NO_CARD. */
static Card stranded_winner(const Solution *solution, int at) {
    const int next = at - at % SEATS + SEATS;
    if (next >= solution->end) {
        return NO_CARD;
    }
    const SolutionTurn cash = solution_turn(solution, next);
    const Trick *crossing = solution_trick(solution, at);
    const bool stranded = solution_is_ours(solution, cash.seat) &&
                          cash.seat != crossing->seats[0] && cash.trick->best == cash.card &&
                          cash.suit != trick_suit(crossing) && cash.suit != cash.play->trump &&
                          !holding(&solution->before[next - SEATS], cash.partner, cash.suit) &&
                          !holds_with_leader(solution, cash.play, cash.partner) &&
                          rank_is_needed(solution, cash.play, cash.card);
    return stranded ? cash.card : NO_CARD;
}

/* A high card is led to drive out a higher, where a low one would lose the goal, and partner gets
 * in with a card of that suit. */
static bool makes_entry(const Solution *solution, int at, const SolutionTurn *lead) {
    const CardSet lower = cards_below(play_legal(lead->play), lead->card) & ~lead->making;
    for (int later = at + SEATS; lower && later < solution->end; later += SEATS) {
        const Trick *trick = solution_trick(solution, later);
        const Card winner = trick->winner == lead->partner && card_suit(trick->best) == lead->suit
                                ? stranded_winner(solution, later)
                                : NO_CARD;
        if (winner != NO_CARD && lead->trick->best > trick->best && !lead->ruffed) {
            return true;
        }
    }
    return false;
}

/* A choice of card brings the lead to a hand whose winner would otherwise be stranded. */
bool prove_entry(const Solution *solution, int at) {
    const SolutionTurn turn = solution_turn(solution, at);
    const Seat reached = turn.trick->winner;
    if (!solution_has_choice(solution, at) || (at % SEATS != 0 && turn.seat != reached)) {
        return false;
    }
    if (!turn.won) {
        return makes_entry(solution, at, &turn);
    }
    const Card winner =
        turn.trick->seats[0] == seat_partner(reached) ? stranded_winner(solution, at) : NO_CARD;
    return winner != NO_CARD;
}
