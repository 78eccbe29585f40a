#include "contracts/hand_worth.h"

#include <glib.h>
#include <math.h>

enum { HONOURS_COUNTED = 5, SAFE_DANGER = 8 };

/* An honour needs a guard for each higher card that is out, and a plain suit is soon ruffed. */
static int worth_of_honours(CardSet held, bool is_trump, bool may_be_ruffed) {
    static const int by_cards_out_above[2][HONOURS_COUNTED] = {{10, 6, 3, 1, 0}, {10, 8, 6, 4, 2}};
    const int length = cards_count(held);
    int worth = 0;
    FOR_EACH_CARD (card, held) {
        const int round = ACE - (int)card_rank(card);
        const int above = cards_count(cards_above(~held, card));
        const int crowded = may_be_ruffed ? round * (length + round - 2) : 0;
        if (round < HONOURS_COUNTED && above < length) {
            worth +=
                by_cards_out_above[is_trump][above] * MAX(19 - crowded + !may_be_ruffed, 0) / 20;
        }
    }
    return worth;
}

static int worth_of_ruffs(CardSet hand, Suit trump) {
    int worth = 0;
    FOR_EACH_SUIT (suit) {
        const int length = cards_count(cards_in(hand, suit));
        worth += suit != trump && length < 2 ? 5 - 2 * length : 0;
    }
    return cards_count(cards_in(hand, trump)) >= 3 ? worth : 0;
}

int likely_tricks_in(CardSet hand, Suit suit, Suit trump) {
    const CardSet held = cards_in(hand, suit);
    const int length = cards_count(held);
    const int honours = worth_of_honours(held, suit == trump, suit != trump && trump != NO_SUIT);
    if (suit == trump || trump == NO_SUIT) {
        return MIN(honours + 9 * MAX(length - 3, 0),
                   10 * length - (30 - MIN(honours, 30)) / 2 * (length > 3)) +
               (suit == trump ? worth_of_ruffs(hand, trump) : 0);
    }
    return honours + (cards_count(cards_in(hand, trump)) >= 5 && length > 3 ? 3 * (length - 3) : 0);
}

int likely_tricks(CardSet hand, Suit trump) {
    int worth = 0;
    FOR_EACH_SUIT (suit) {
        worth += likely_tricks_in(hand, suit, trump);
    }
    return worth;
}

/* Each round is likely to use up three of theirs, so the first rounds are the ones to fear. */
int danger_in_suit(CardSet held, CardSet out) {
    int most = 0;
    int round = 0;
    for (CardSet rest = held; rest; rest &= rest - 1, round++) {
        const int under = cards_count(cards_below(out, cards_lowest(rest)));
        const int over = cards_count(out) - under;
        const int danger = under <= round ? 0
                                          : 10 * (under - round) / (under - round + over) +
                                                (under - round) / 2 - round;
        most = MAX(most, danger + (danger > 0 && round == 0 && cards_count(held) > 3));
    }
    return MIN(most, 10);
}

int danger_in_hand(CardSet hand) {
    int sum = 0;
    FOR_EACH_SUIT (suit) {
        const CardSet held = cards_in(hand, suit);
        sum += held ? danger_in_suit(held, suit_cards(suit) & ~held) : -2;
    }
    return MAX(sum, 0);
}

double promise_fits(CallPromise promise, CardSet dealt) {
    const int tricks =
        promise.least || promise.most ? likely_tricks(dealt, (Suit)promise.trump) : 0;
    const int off = MAX(promise.least - tricks, 0) +
                    (promise.most ? MAX(tricks - promise.most, 0) : 0) +
                    (promise.is_low ? 2 * MAX(danger_in_hand(dealt) - SAFE_DANGER, 0) : 0);
    return exp(-off / 4.0);
}
