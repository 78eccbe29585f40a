/* Making the most of one suit. */
#include <string.h>

#include "themes/solution_turn.h"

/* A suit is led through a guarded honour to a higher one, a card below the honour wins, and the
 * goal fails when the honour changes sides. */
bool prove_finesse(const Solution *solution, int at, ThemeProof *proof) {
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
    if (fourth ? holds_with_exchange(solution, play, honour, cards_lowest(fourth))
               : holds_with_hands(solution, play, exchanged)) {
        return false;
    }
    Finding facts = turn_facts(&lead);
    facts.gain = proof->gain = gain->best;
    facts.honour = honour;
    facts.other = upper;
    state_proof(proof, facts, third_hand ? FINESSE_THIRD_HAND_HINT : FINESSE_HINT,
                third_hand ? FINESSE_THIRD_HAND_POINT : FINESSE_POINT,
                covered ? FINESSE_WINS_LATER : FINESSE_WINS_NOW);
    facts.other = cards_lowest(fourth);
    add_reason(proof, facts, fourth ? FINESSE_NEEDS_THE_HONOUR : FINESSE_NEEDS_THE_SEATS);
    return true;
}

/* Moves a suit's cards up to the top ranks, in their order, which frees its two. */
static void close_ranks(CardSet hands[SEATS], Suit suit) {
    Card place = card_of(suit, ACE);
    FOR_EACH_CARD (card, suit_cards(suit)) {
        FOR_EACH_SEAT (seat) {
            if (cards_have(hands[seat], card)) {
                hands[seat] = (hands[seat] & ~card_bit(card)) | card_bit(place--);
            }
        }
    }
}

/* The goal fails if `seat` has a worthless card of another plain suit in place of its lowest. */
static bool length_is_needed(const Solution *solution, const SolutionTurn *turn, Seat seat) {
    FOR_EACH_SUIT (other) {
        if (other != turn->suit && other != turn->play->trump &&
            cards_count(cards_in(play_live_cards(turn->play), other)) < HAND_SIZE) {
            CardSet hands[SEATS];
            memcpy(hands, turn->play->hands, sizeof hands);
            close_ranks(hands, other);
            hands[seat] ^= card_bit(cards_lowest(cards_in(hands[seat], turn->suit))) |
                           card_bit(card_of(other, TWO));
            if (cards_in(turn->theirs, other)) {
                return !holds_with_hands(solution, turn->play, hands);
            }
        }
    }
    return false;
}

/* A round of a suit is given up or ruffed, a card that could have been beaten wins when the other
 * side has run out, and the goal fails if the suit is a card shorter. */
bool prove_long_suit(const Solution *solution, int at, ThemeProof *proof) {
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
            Finding facts = turn_facts(&lead);
            facts.gain = proof->gain = run.card;
            facts.holder = run.seat;
            state_proof(proof, facts, LONG_SUIT_HINT, LONG_SUIT_POINT,
                        lead.ruffed ? LONG_SUIT_ROUND_RUFFED : LONG_SUIT_ROUND_LOST);
            add_reason(proof, facts, LONG_SUIT_RUNS);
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
static bool makes_entry(const Solution *solution, int at, const SolutionTurn *lead,
                        ThemeProof *proof) {
    const CardSet lower = cards_below(play_legal(lead->play), lead->card) & ~lead->making;
    for (int later = at + SEATS; lower && later < solution->end; later += SEATS) {
        const Trick *trick = solution_trick(solution, later);
        const Card winner = trick->winner == lead->partner && card_suit(trick->best) == lead->suit
                                ? stranded_winner(solution, later)
                                : NO_CARD;
        if (winner != NO_CARD && lead->trick->best > trick->best && !lead->ruffed) {
            Finding facts = turn_facts(lead);
            facts.gain = winner;
            facts.honour = trick->best;
            facts.other = cards_lowest(lower);
            facts.count = solution_shortfall(solution, at, facts.other);
            state_proof(proof, facts, MADE_ENTRY_HINT, MADE_ENTRY_POINT, MADE_ENTRY_REASON);
            return true;
        }
    }
    return false;
}

/* A choice of card brings the lead to a hand whose winner would otherwise be stranded. */
bool prove_entry(const Solution *solution, int at, ThemeProof *proof) {
    const SolutionTurn turn = solution_turn(solution, at);
    const Seat reached = turn.trick->winner;
    if (!solution_has_choice(solution, at) || (at % SEATS != 0 && turn.seat != reached)) {
        return false;
    }
    if (!turn.won) {
        return makes_entry(solution, at, &turn, proof);
    }
    const Card winner =
        turn.trick->seats[0] == seat_partner(reached) ? stranded_winner(solution, at) : NO_CARD;
    if (winner == NO_CARD) {
        return false;
    }
    proof->gain = winner;
    state_proof(
        proof,
        FINDING(NO_FINDING, .seat = reached, .partner = seat_partner(reached), .gain = winner,
                .suit = card_suit(winner), .card = turn.card, .best = turn.trick->best,
                .other = solution_trick(solution, at + SEATS)->cards[2]),
        ENTRY_HINT, turn.seat == reached ? ENTRY_BY_WINNING : ENTRY_BY_CROSSING, ENTRY_REASON);
    return true;
}
