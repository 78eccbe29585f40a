/* Cards that go against the grain: the natural one is shown to lose. */
#include "themes/solution_turn.h"

/* Those of `cards` that no opponent who is still to play can beat. */
static CardSet unbeatable(const SolutionTurn *turn, CardSet cards) {
    const Trick *trick = &turn->play->trick;
    const CardSet replies = trick->count == SEATS - 1 ? 0
                            : trick->count ? trick_legal(trick, turn->play->hands[turn->left])
                                           : turn->theirs;
    FOR_EACH_CARD (card, cards) {
        cards &= cards_beating(replies, card, turn->play->trump) ? ~card_bit(card) : WHOLE_PACK;
    }
    return cards;
}

static CardSet beating_cards(const SolutionTurn *turn) {
    return cards_beating(play_legal(turn->play), turn->play->trick.best, turn->play->trump);
}

static bool partner_has_the_trick(const SolutionTurn *turn) {
    const Trick *trick = &turn->play->trick;
    return trick->count >= 2 && trick->winner == turn->partner &&
           unbeatable(turn, card_bit(trick->best));
}

/* The hand could take the trick by following suit, every card that does so loses the goal, and the
 * other side is left to win it. */
bool prove_hold_up(const Solution *solution, int at) {
    const SolutionTurn turn = solution_turn(solution, at);
    if (at % SEATS == 0 || turn.won || turn.ruffed || turn.suit != trick_suit(turn.trick) ||
        turn.play->trick.winner == turn.partner || turn.card > turn.play->trick.best) {
        return false;
    }
    const CardSet winners = unbeatable(&turn, beating_cards(&turn));
    const Trick *later = solution_later_win(solution, at, winners);
    return later && !(winners & turn.making);
}

/* A card that was kept later wins, reaches partner or guards a winner. */
static bool is_used(const Solution *solution, int at, const SolutionTurn *turn, Card kept) {
    const CardSet suit = cards_in(turn->after->hands[turn->seat], card_suit(kept));
    if (solution_later_win(solution, at, card_bit(kept))) {
        return true;
    }
    for (int later = at - at % SEATS + SEATS; later < solution->end; later += SEATS) {
        const Trick *trick = solution_trick(solution, later);
        const Trick *guarded = solution_later_win(solution, later, cards_above(suit, kept));
        if (trick->cards[0] == kept && trick->winner == turn->partner) {
            return true;
        }
        if (trick_card_of(trick, turn->seat) == kept && trick_suit(trick) == card_suit(kept) &&
            guarded && cards_above(card_bit(trick->best) & turn->theirs, guarded->best)) {
            return true;
        }
    }
    return false;
}

/* The cheapest card, or else a ruff, loses the goal, and the line shows what that card is for. */
bool prove_discard(const Solution *solution, int at) {
    const SolutionTurn turn = solution_turn(solution, at);
    if (at % SEATS == 0 || turn.suit == trick_suit(turn.trick) || turn.suit == turn.play->trump) {
        return false;
    }
    const CardSet legal = play_legal(turn.play);
    const bool could_ruff = !partner_has_the_trick(&turn) && !turn.won && beating_cards(&turn) &&
                            card_suit(turn.play->trick.best) != turn.play->trump;
    const Card kept =
        could_ruff ? cards_lowest(beating_cards(&turn)) : cards_cheapest(legal, turn.play->trump);
    return is_used(solution, at, &turn, kept) && !cards_in(turn.making, card_suit(kept));
}

/* A higher card is played than the trick needs, and partner later wins with a lower one. A low card
 * loses the goal, but only because the high one stays in this hand: in partner's it does no harm.
 */
bool prove_unblock(const Solution *solution, int at) {
    const SolutionTurn turn = solution_turn(solution, at);
    const CardSet legal = play_legal(turn.play);
    const CardSet lower = cards_below(legal, turn.card) & ~turn.making;
    const bool discards = at % SEATS && turn.suit != trick_suit(turn.trick);
    const Card low = lower      ? cards_lowest(lower)
                     : discards ? cards_cheapest(legal & ~turn.making, turn.play->trump)
                                : NO_CARD;
    const CardSet blocked = cards_below(turn.after->hands[turn.partner], turn.card);
    const Trick *run = solution_later_win(solution, at, blocked);
    const bool needless = turn.trick->best != turn.card || partner_has_the_trick(&turn) ||
                          (at % SEATS && unbeatable(&turn, beating_cards(&turn) & card_bit(low)));
    if (low == NO_CARD || !run || !needless || (discards && turn.suit == turn.play->trump) ||
        trick_suit(run) != turn.suit || run->best < cards_highest(lower) || at % SEATS == 0 ||
        cards_count(turn.after->hands[turn.partner] & suit_cards(turn.suit)) <
            cards_count(holding(turn.after, turn.seat, turn.suit))) {
        return false;
    }
    const Play instead = play_after(turn.play, low);
    return holds_with_exchange(solution, &instead, turn.card, cards_lowest(blocked));
}

/* An opponent has ruffed, every overtrump loses the goal, and a trump that is kept wins later. */
bool prove_refusal_to_overtrump(const Solution *solution, int at) {
    const SolutionTurn turn = solution_turn(solution, at);
    const Trick *trick = &turn.play->trick;
    if (at % SEATS == 0 || trick->winner != turn.right || !trick_is_ruffed(trick)) {
        return false;
    }
    const CardSet overtrumps = beating_cards(&turn);
    const Trick *later =
        solution_later_win(solution, at, turn.after->hands[turn.seat] & turn.trumps);
    return overtrumps && !(overtrumps & turn.making) && turn.suit != turn.play->trump && later;
}

/* A trump is spent on a trick that partner has won, and a lower trump than an opponent's best then
 * beats that opponent's. Every discard loses the goal, even if it is allowed to bring the lead to
 * this hand. */
bool prove_grand_coup(const Solution *solution, int at) {
    const SolutionTurn turn = solution_turn(solution, at);
    const CardSet plain = play_legal(turn.play) & ~turn.trumps;
    if (turn.suit != turn.play->trump || !plain || plain & turn.making ||
        !partner_has_the_trick(&turn)) {
        return false;
    }
    const CardSet theirs =
        (turn.after->hands[turn.left] | turn.after->hands[turn.right]) & turn.trumps;
    const CardSet kept = turn.after->hands[turn.seat] & turn.trumps;
    const Trick *gain = NULL;
    for (int later = at + SEATS; later < solution->end; later += SEATS) {
        const Trick *trick = solution_trick(solution, later);
        const Card above = cards_lowest(cards_above(theirs, trick->best));
        gain = cards_have(kept, trick->best) && above != NO_CARD &&
                       cards_have(turn.trumps, trick_card_of(trick, play_owner(turn.play, above)))
                   ? trick
                   : gain;
    }
    if (!gain) {
        return false;
    }
    FOR_EACH_CARD (card, plain) {
        Play instead = play_after(turn.play, card);
        if (instead.trick.count) {
            play_card(&instead, turn.trick->cards[SEATS - 1]);
        }
        if (holds_with_leader(solution, &instead, turn.seat)) {
            return false;
        }
    }
    return true;
}
