/* Endings in which an opponent's own card gives the trick away. */
#include "playouts/suit_run.h"
#include "themes/solution_turn.h"

/* An opponent is given the lead with a loser, and then every card gives up the goal, which could
 * not be made if the lead had stayed where it was. */
bool prove_throw_in(const Solution *solution, int at) {
    const SolutionTurn exit = solution_turn(solution, at);
    if (at % SEATS != 0 || exit.won || !solution_has_choice(solution, at) ||
        !cards_above(exit.theirs, exit.card)) {
        return false;
    }
    const SolutionTurn gift = solution_turn(solution, at + SEATS);
    return gift.won && !holds_with_leader(solution, exit.after, exit.seat);
}

/* The card that wins because the seat to play throws its lowest of `suit`, or NO_CARD. */
static Card freed_by_discard(const Solution *solution, const Play *play, Suit suit) {
    const Seat victim = play_turn(play);
    const Seat ours = seat_after(victim, 1);
    const Play next = play_after(play, cards_lowest(holding(play, victim, suit)));
    const int before = suit_run(play, ours, suit);
    if (suit_run(&next, ours, suit) == before) {
        return NO_CARD;
    }
    const Play end = play_out(solution->solver, &next, solution->goal);
    const CardSet gained = tricks_won_with(&next, &end, solution->goal.side) & suit_cards(suit);
    return cards_count(gained) > before ? cards_lowest(gained) : NO_CARD;
}

/* An opponent must discard on a winner. The sure tricks are too few for the goal, and every suit
 * that can be thrown sets up a different card, which then wins. */
static bool squeezes(const Solution *solution, int at, const SolutionTurn *lead) {
    const Play *play = &solution->before[at];
    const Seat victim = play_turn(play);
    const CardSet hand = play->hands[victim];
    if (hand & (lead->trumps | suit_cards(lead->suit))) {
        return false;
    }
    int sure = 1;
    FOR_EACH_SUIT (suit) {
        sure += suit_run(suit == lead->suit ? lead->after : play, lead->seat, suit);
    }
    if (sure >= goal_still_needed(solution->goal, play)) {
        return false;
    }
    int suits = 0;
    FOR_EACH_SUIT (suit) {
        const Card freed = cards_in(hand, suit) ? freed_by_discard(solution, play, suit) : NO_CARD;
        if (cards_in(hand, suit) && freed == NO_CARD) {
            return false;
        }
        suits += freed != NO_CARD;
    }
    return suits >= 2;
}

bool prove_squeeze(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    return at % SEATS == 0 && lead.won &&
           (squeezes(solution, at + 1, &lead) || squeezes(solution, at + 3, &lead));
}
