/* Endings in which an opponent's own card gives the trick away. */
#include "themes/solution_turn.h"

enum { MOST_NAMED = 4 };

/* An opponent is given the lead with a loser, and then every card gives up the goal, which could
 * not be made if the lead had stayed where it was. */
bool prove_throw_in(const Solution *solution, int at, ThemeProof *proof) {
    const SolutionTurn exit = solution_turn(solution, at);
    if (at % SEATS != 0 || exit.won || !solution_has_choice(solution, at) ||
        !cards_above(exit.theirs, exit.card)) {
        return false;
    }
    const SolutionTurn gift = solution_turn(solution, at + SEATS);
    if (!gift.won || holds_with_leader(solution, exit.after, exit.seat)) {
        return false;
    }
    const CardSet won =
        tricks_won_with(gift.play, &solution->before[solution->end], solution->goal.side);
    Finding facts = turn_facts(&exit);
    facts.other = gift.card;
    facts.gain = gift.trick->best;
    facts.cards = won;
    state_proof(proof, facts, THROW_IN_HINT, THROW_IN_POINT,
                cards_count(won) <= MOST_NAMED ? THROW_IN_GIVES : THROW_IN_GIVES_MANY);
    add_reason(proof, facts, THROW_IN_IS_NEEDED);
    return true;
}

/* One suit's cards, from a hand of the goal's side round the table. */
typedef struct {
    CardSet hands[SEATS];
} SuitLayout;

static int run_of(SuitLayout suit);

/* Third hand wins as cheaply as is safe, if that is needed, and fourth hand plays low. */
static int run_after(SuitLayout suit, int leader, Card lead, Card second) {
    const CardSet third = suit.hands[leader ^ 2];
    const CardSet fourth = suit.hands[(leader + 3) % SEATS];
    const Card bar = MAX(second, cards_highest(fourth));
    const Card played = cards_lowest(lead > bar ? third : cards_above(third, bar));
    if (MAX(lead, played) < bar) {
        return 0;
    }
    for (int i = 0; i < SEATS; i++) {
        suit.hands[i] &= ~(card_bit(lead) | card_bit(second) | card_bit(played) |
                           card_bit(cards_lowest(fourth)));
    }
    return 1 + run_of(suit);
}

/* The tricks that the side can take in a suit without losing one, leading from either hand. */
static int run_of(SuitLayout suit) {
    if (!(suit.hands[1] | suit.hands[3])) {
        return MAX(cards_count(suit.hands[0]), cards_count(suit.hands[2]));
    }
    int most = 0;
    for (int leader = 0; leader < SEATS; leader += 2) {
        const CardSet hand = suit.hands[leader];
        const CardSet second = suit.hands[leader + 1];
        const CardSet leads = hand & (card_bit(cards_lowest(hand)) | card_bit(cards_highest(hand)));
        FOR_EACH_CARD (lead, leads) {
            int run = run_after(suit, leader, lead, cards_lowest(second));
            if (run > most && cards_count(second) > 1) {
                run = MIN(run, run_after(suit, leader, lead, cards_highest(second)));
            }
            most = MAX(most, run);
        }
    }
    return most;
}

static int sure_tricks(const Play *play, Seat seat, Suit suit) {
    SuitLayout layout;
    for (int i = 0; i < SEATS; i++) {
        layout.hands[i] = holding(play, seat_after(seat, i), suit);
    }
    return run_of(layout);
}

/* The card that wins because the seat to play throws its lowest of `suit`, or NO_CARD. */
static Card freed_by_discard(const Solution *solution, const Play *play, Suit suit) {
    const Seat victim = play_turn(play);
    const Seat ours = seat_after(victim, 1);
    const Play next = play_after(play, cards_lowest(holding(play, victim, suit)));
    const int before = sure_tricks(play, ours, suit);
    if (sure_tricks(&next, ours, suit) == before) {
        return NO_CARD;
    }
    const Play end = play_out(solution->solver, &next, solution->goal);
    const CardSet gained = tricks_won_with(&next, &end, solution->goal.side) & suit_cards(suit);
    return cards_count(gained) > before ? cards_lowest(gained) : NO_CARD;
}

/* An opponent must discard on a winner. The sure tricks are too few for the goal, and every suit
 * that can be thrown sets up a different card, which then wins. */
static bool squeezes(const Solution *solution, int at, const SolutionTurn *lead,
                     ThemeProof *proof) {
    const Play *play = &solution->before[at];
    const Seat victim = play_turn(play);
    const CardSet hand = play->hands[victim];
    if (hand & (lead->trumps | suit_cards(lead->suit))) {
        return false;
    }
    int sure = 1;
    FOR_EACH_SUIT (suit) {
        sure += sure_tricks(suit == lead->suit ? lead->after : play, lead->seat, suit);
    }
    if (sure >= goal_still_needed(solution->goal, play)) {
        return false;
    }
    Findings choices = {0};
    FOR_EACH_SUIT (suit) {
        const Card freed = cards_in(hand, suit) ? freed_by_discard(solution, play, suit) : NO_CARD;
        if (cards_in(hand, suit) && freed == NO_CARD) {
            return false;
        }
        ADD_FINDING(&choices, freed != NO_CARD ? SQUEEZE_CHOICE : NO_FINDING,
                    .other = cards_lowest(cards_in(hand, suit)), .gain = freed);
    }
    Finding facts = turn_facts(lead);
    facts.enemy = victim;
    state_proof(proof, facts, SQUEEZE_HINT, SQUEEZE_POINT, NO_FINDING);
    ADD_FINDING(&proof->reason, SQUEEZE_REASON, .parts = choices.count);
    findings_append(&proof->reason, choices);
    return choices.count >= 2;
}

bool prove_squeeze(const Solution *solution, int at, ThemeProof *proof) {
    const SolutionTurn lead = solution_turn(solution, at);
    return at % SEATS == 0 && lead.won &&
           (squeezes(solution, at + 1, &lead, proof) || squeezes(solution, at + 3, &lead, proof));
}
