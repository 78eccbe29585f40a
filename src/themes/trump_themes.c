/* Leads that turn on the trumps. */
#include "themes/solution_turn.h"

static int trump_length(const Play *play, Seat seat) {
    return cards_count(holding(play, seat, play->trump));
}

static bool plain_lead_does_without_trumps(const Solution *solution, const SolutionTurn *lead) {
    Play changed = play_start(lead->play->hands, NO_SUIT, lead->seat);
    const int needed = goal_still_needed(solution->goal, lead->play);
    return (solver_cards_reaching(solution->solver, &changed, needed) & ~lead->trumps) != 0;
}

static bool led_a_trump(const Solution *solution, int from, int to, Seat seat) {
    for (int at = from; at < to; at += SEATS) {
        const Trick *trick = solution_trick(solution, at);
        if (trick->seats[0] == seat && trick_suit(trick) == solution->before[at].trump) {
            return true;
        }
    }
    return false;
}

/* Only a trump lead will do, a later winner passes an opponent who had trumps and cannot follow,
 * and a plain lead would do as well if nobody could ruff. */
bool prove_draw_trumps(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    if (lead.suit != lead.play->trump || !is_only_suit_to_lead(&lead)) {
        return false;
    }
    for (int later = at + SEATS; later < solution->end; later += SEATS) {
        const SolutionTurn cash = solution_turn(solution, later);
        const Suit suit = card_suit(cash.trick->best);
        for (Seat seat = (Seat)!solution->goal.side; seat < NO_SEAT; seat += SIDES) {
            if (cash.won && suit != lead.suit && trump_length(lead.play, seat) &&
                !trump_length(cash.play, seat) && !holding(cash.play, seat, suit) &&
                !led_a_trump(solution, at, later, seat) &&
                plain_lead_does_without_trumps(solution, &lead) &&
                rank_is_needed(solution, lead.play, cash.trick->best)) {
                return true;
            }
        }
    }
    return false;
}

/* The other side's best trump, if it is above `trump` and the top trumps cannot draw it. */
static Card trump_in_the_way(const SolutionTurn *lead, Card trump) {
    const Card best = cards_highest(cards_above(lead->theirs, trump));
    const CardSet ours = lead->play->hands[lead->seat] | lead->play->hands[lead->partner];
    return best != NO_CARD && cards_count(cards_above(ours, best)) <
                                  trump_length(lead->play, play_owner(lead->play, best))
               ? best
               : NO_CARD;
}

/* Partner's ruff is an extra trick: the trump would else be beaten, or fall on the leader's own. */
static bool ruff_gains(const SolutionTurn *lead) {
    return trump_in_the_way(lead, lead->trick->best) != NO_CARD ||
           trump_length(lead->play, lead->seat) >= trump_length(lead->play, lead->partner);
}

static bool partner_ruffs(const SolutionTurn *lead) {
    return lead->ruffed && lead->trick->winner == lead->partner;
}

/* Only this suit will do, its card is a loser, and partner must ruff it. */
bool prove_ruff(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    return is_only_suit_to_lead(&lead) && partner_ruffs(&lead) && ruff_gains(&lead) &&
           cards_above(lead.theirs, lead.card) && !(solution->right[at + 2] & ~lead.trumps);
}

/* Only this suit will do, and the partners ruff each other's leads in turn. */
bool prove_cross_ruff(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    if (!is_only_suit_to_lead(&lead) || !partner_ruffs(&lead) || at + SEATS >= solution->end) {
        return false;
    }
    const SolutionTurn back = solution_turn(solution, at + SEATS);
    const bool gains = cards_above(back.theirs, back.trick->best) ||
                       trump_length(back.play, back.seat) > 0 ||
                       trump_length(lead.play, lead.seat) == 1;
    return partner_ruffs(&back) && !(back.making & back.trumps) && gains;
}

/* An opponent with as many trumps as either hand ruffs a winner. The lead is no burden afterwards,
 * but the goal fails if the trump is given back in place of a plain card. */
bool prove_force(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    const Seat forced = lead.trick->winner;
    const CardSet plain = lead.after->hands[forced] & ~lead.trumps;
    const Card best = cards_highest(cards_in(trick_cards(lead.trick), lead.suit));
    const int length = trump_length(lead.play, forced);
    return is_only_suit_to_lead(&lead) && !lead.won && lead.ruffed && plain &&
           !cards_have(lead.theirs, best) && length >= trump_length(lead.play, lead.seat) &&
           length >= trump_length(lead.play, lead.partner) &&
           holds_with_leader(solution, lead.after, lead.seat) &&
           !holds_with_exchange(solution, lead.after, lead.trick->best,
                                cards_cheapest(plain, NO_SUIT));
}

/* The hand's trumps that `enemy` could draw by leading its own from the top. */
static CardSet doomed_trumps(const Play *play, Seat seat, Seat enemy) {
    const CardSet trumps = holding(play, seat, play->trump);
    return cards_count(cards_above(play->hands[enemy], cards_highest(trumps))) >=
                   cards_count(trumps)
               ? trumps
               : 0;
}

/* A suit is led that partner and an opponent both lack. A trump that this opponent could have drawn
 * then wins, and the goal fails if the opponent has the lead instead. */
bool prove_promotion(const Solution *solution, int at) {
    const SolutionTurn lead = solution_turn(solution, at);
    const Play *play = lead.play;
    if (!is_only_suit_to_lead(&lead) || lead.suit == play->trump || !lead.ruffed ||
        holding(play, lead.partner, lead.suit)) {
        return false;
    }
    const Seat enemy = lead.won ? lead.left : lead.trick->winner;
    const bool uppercut = enemy == lead.right;
    const Seat helped = uppercut ? lead.seat : lead.partner;
    const CardSet doomed = doomed_trumps(play, helped, enemy);
    const Trick *gain = lead.won ? lead.trick : solution_later_win(solution, at, doomed);
    return !holding(play, enemy, lead.suit) && gain && cards_have(doomed, gain->best) &&
           (lead.won ||
            (lead.trick->best >= gain->best && !doomed_trumps(lead.after, helped, enemy))) &&
           (!uppercut || cards_have(lead.trumps, lead.trick->cards[2])) &&
           !holds_with_leader(solution, play, enemy);
}
