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
bool prove_hold_up(const Solution *solution, int at, ThemeProof *proof) {
    const SolutionTurn turn = solution_turn(solution, at);
    if (at % SEATS == 0 || turn.won || turn.ruffed || turn.suit != trick_suit(turn.trick) ||
        turn.play->trick.winner == turn.partner || turn.card > turn.play->trick.best) {
        return false;
    }
    const CardSet winners = unbeatable(&turn, beating_cards(&turn));
    const Card kept = cards_lowest(winners);
    const Trick *later = solution_later_win(solution, at, winners);
    if (!later || winners & turn.making) {
        return false;
    }
    const Seat other = seat_partner(turn.trick->winner);
    Finding facts = turn_facts(&turn);
    facts.theme = THEME_HOLD_UP;
    facts.other = kept;
    facts.gain = later->best;
    facts.enemy = other;
    facts.count = solution_shortfall(solution, at, kept);
    state_proof(proof, facts, HOLD_UP_HINT, HOLD_UP_POINT, HOLD_UP_WINS_LATER);
    if (turn.suit != turn.play->trump && !solution_is_ours(solution, turn.trick->seats[0]) &&
        card_suit(card_from(turn.trick, other)) == turn.suit &&
        !holding(turn.after, other, turn.suit) &&
        holding(turn.after, turn.trick->winner, turn.suit)) {
        add_reason(proof, facts, HOLD_UP_CUTS_THEM_OFF);
    }
    add_reason(proof, facts, HOLD_UP_IS_NEEDED);
    return true;
}

/* What a card that was kept does in the rest of the line, if anything. */
static Finding use_of(const Solution *solution, int at, const SolutionTurn *turn, Card kept) {
    const CardSet suit = cards_in(turn->after->hands[turn->seat], card_suit(kept));
    if (solution_later_win(solution, at, card_bit(kept))) {
        return FINDING(KEPT_CARD_WINS, .other = kept);
    }
    for (int later = at - at % SEATS + SEATS; later < solution->end; later += SEATS) {
        const Trick *trick = solution_trick(solution, later);
        const Trick *guarded = solution_later_win(solution, later, cards_above(suit, kept));
        if (trick->cards[0] == kept && trick->winner == turn->partner) {
            return FINDING(KEPT_CARD_CROSSES, .other = kept, .partner = turn->partner,
                           .best = trick->best);
        }
        if (card_from(trick, turn->seat) == kept && trick_suit(trick) == card_suit(kept) &&
            guarded && cards_above(card_bit(trick->best) & turn->theirs, guarded->best)) {
            return FINDING(KEPT_CARD_GUARDS, .other = kept, .best = trick->best,
                           .gain = guarded->best);
        }
    }
    return FINDING(NO_FINDING);
}

/* The cheapest card, or else a ruff, loses the goal, and the line shows what that card is for. */
bool prove_discard(const Solution *solution, int at, ThemeProof *proof) {
    const SolutionTurn turn = solution_turn(solution, at);
    if (at % SEATS == 0 || turn.suit == trick_suit(turn.trick) || turn.suit == turn.play->trump) {
        return false;
    }
    const CardSet legal = play_legal(turn.play);
    const bool could_ruff = !partner_has_the_trick(&turn) && !turn.won && beating_cards(&turn) &&
                            card_suit(turn.play->trick.best) != turn.play->trump;
    const Card kept =
        could_ruff ? cards_lowest(beating_cards(&turn)) : cards_cheapest(legal, turn.play->trump);
    const Finding use = use_of(solution, at, &turn, kept);
    if (use.id == NO_FINDING || cards_in(turn.making, card_suit(kept))) {
        return false;
    }
    proof->gain = use.id == KEPT_CARD_WINS ? kept : NO_CARD;
    Finding facts = turn_facts(&turn);
    facts.other = kept;
    facts.count = solution_shortfall(solution, at, kept);
    state_proof(proof, facts, DISCARD_HINT, DISCARD_POINT, NO_FINDING);
    findings_add(&proof->reason, use);
    add_reason(proof, facts,
               !could_ruff                         ? THROWING_IT_FAILS
               : unbeatable(&turn, card_bit(kept)) ? RUFFING_FAILS
                                                   : RUFFING_IS_OVERTRUMPED);
    return true;
}

/* A higher card is played than the trick needs, and partner later wins with a lower one. A low card
 * loses the goal, but only because the high one stays in this hand: in partner's it does no harm.
 */
bool prove_unblock(const Solution *solution, int at, ThemeProof *proof) {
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
    if (!holds_with_exchange(solution, &instead, turn.card, cards_lowest(blocked))) {
        return false;
    }
    Finding facts = turn_facts(&turn);
    facts.other = low;
    facts.gain = run->best;
    facts.count = solution_shortfall(solution, at, low);
    state_proof(proof, facts, UNBLOCK_HINT, UNBLOCK_POINT, UNBLOCK_REASON);
    return true;
}

/* An opponent has ruffed, every overtrump loses the goal, and a trump that is kept wins later. */
bool prove_refusal_to_overtrump(const Solution *solution, int at, ThemeProof *proof) {
    const SolutionTurn turn = solution_turn(solution, at);
    const Trick *trick = &turn.play->trick;
    if (at % SEATS == 0 || trick->winner != turn.right || !trick_is_ruffed(trick)) {
        return false;
    }
    const CardSet overtrumps = beating_cards(&turn);
    const Trick *later =
        solution_later_win(solution, at, turn.after->hands[turn.seat] & turn.trumps);
    if (!overtrumps || overtrumps & turn.making || turn.suit == turn.play->trump || !later) {
        return false;
    }
    CardSet won = 0;
    CardSet captured = 0;
    FOR_EACH_CARD (trump, turn.after->hands[turn.seat] & turn.trumps) {
        const Trick *its = solution_later_win(solution, at, card_bit(trump));
        won |= its ? card_bit(trump) : 0;
        captured |= its ? trick_cards(its) & turn.theirs & turn.trumps : 0;
    }
    static const FindingId gains[2][2] = {{REFUSAL_SOME_WIN, REFUSAL_SOME_CAPTURE},
                                          {REFUSAL_ONE_WINS, REFUSAL_ONE_CAPTURES}};
    Finding facts = turn_facts(&turn);
    facts.best = trick->best;
    facts.other = cards_lowest(overtrumps);
    facts.cards = won;
    facts.honour = cards_highest(captured);
    facts.count = solution_shortfall(solution, at, facts.other);
    state_proof(proof, facts, REFUSAL_HINT, REFUSAL_POINT,
                gains[cards_count(won) == 1][captured != 0]);
    add_reason(proof, facts, REFUSAL_IS_NEEDED);
    return true;
}

/* A trump is spent on a trick that partner has won, and a lower trump than an opponent's best then
 * beats that opponent's. Every discard loses the goal, even if it is allowed to bring the lead to
 * this hand. */
bool prove_grand_coup(const Solution *solution, int at, ThemeProof *proof) {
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
                       cards_have(turn.trumps, card_from(trick, play_owner(turn.play, above)))
                   ? trick
                   : gain;
    }
    const Card discard = cards_cheapest(plain, NO_SUIT);
    if (!gain) {
        return false;
    }
    const Card enemy = cards_lowest(cards_above(theirs, gain->best));
    FOR_EACH_CARD (card, plain) {
        Play instead = play_after(turn.play, card);
        if (instead.trick.count) {
            play_card(&instead, turn.trick->cards[SEATS - 1]);
        }
        if (holds_with_leader(solution, &instead, turn.seat)) {
            return false;
        }
    }
    Finding facts = turn_facts(&turn);
    facts.gain = proof->gain = gain->best;
    facts.best = turn.play->trick.best;
    facts.honour = enemy;
    facts.enemy = play_owner(turn.play, enemy);
    facts.other = discard;
    facts.count = solution_shortfall(solution, at, discard);
    state_proof(proof, facts, GRAND_COUP_HINT,
                turn.trick->best == turn.card ? GRAND_COUP_TRUMPS : GRAND_COUP_UNDERTRUMPS,
                GRAND_COUP_REASON);
    return true;
}
