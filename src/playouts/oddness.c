#include "playouts/oddness.h"

CardSet side_cards(const Play *play, int side) {
    CardSet cards = 0;
    FOR_EACH_SEAT (seat) {
        cards |= play_side(play, seat) == side ? play->hands[seat] : 0;
    }
    return cards;
}

Card usual_equal(const Play *play, Card card) {
    const CardSet equals = play_equals(play, card);
    return play->trick.count ? cards_lowest(equals) : cards_highest(equals);
}

/* The trick with `card` on it, and the best card of each opponent still to play, and of partner if
 * `helped`. */
static Trick trick_after(const Play *play, Card card, bool helped) {
    Trick trick = play->trick;
    const Seat player = play_turn(play);
    trick_add(&trick, player, card, play->trump);
    for (Seat seat = play_next_seat(play, player); seat != play->trick.leader;
         seat = play_next_seat(play, seat)) {
        const CardSet beating =
            cards_beating(trick_legal(&trick, play->hands[seat]), trick.best, play->trump);
        if (beating && (helped || play_side(play, seat) != play_side(play, player))) {
            trick_add(&trick, seat, cards_highest(beating), play->trump);
        }
    }
    return trick;
}

static bool side_takes_it(const Play *play, Card card) {
    return play_side(play, trick_after(play, card, true).winner) ==
           play_side(play, play_turn(play));
}

static bool takes_it(const Play *play, Card card) {
    return trick_after(play, card, false).best == card;
}

static CardSet their_cards(const Play *play) {
    return side_cards(play, !play_side(play, play_turn(play)));
}

/* A lower card of the suit, and not an equal one, could have been played. */
static bool is_needlessly_high(const Play *play, Card card) {
    return cards_below(play_legal(play), usual_equal(play, card)) & ~play_equals(play, card);
}

static int oddness_of_lead(const Play *play, Card card) {
    const CardSet hand = play->hands[play_turn(play)];
    const CardSet suit = cards_in(hand, card_suit(card));
    const bool top = cards_have(play_equals(play, card), cards_highest(suit));
    const bool high = is_needlessly_high(play, card);
    if (takes_it(play, card)) {
        const bool draws =
            card_suit(card) == play->trump && cards_in(their_cards(play), play->trump);
        return !top ? 2 : draws || card_suit(card) != play->trump ? 0 : 1;
    }
    if (side_takes_it(play, card)) {
        return !high ? 1 : top ? 3 : 5;
    }
    if (!cards_above(their_cards(play), card)) {
        return high ? 7 : 5;
    }
    if (!cards_above(their_cards(play), cards_highest(suit))) {
        return high ? 12 : 9;
    }
    return !high || (top && cards_count(play_equals(play, card)) > 1) ? 4 : 7;
}

static int oddness_of_discard(const Play *play, Card card) {
    const Seat seat = play_turn(play);
    const Suit suit = card_suit(card);
    const CardSet held = cards_in(play->hands[seat], suit);
    const CardSet theirs = cards_in(their_cards(play), suit);
    const int above = cards_count(cards_above(theirs, cards_highest(held)));
    int their_length = 0;
    FOR_EACH_SEAT (other) {
        const int length = cards_count(play->hands[other] & theirs);
        their_length = length > their_length ? length : their_length;
    }
    const bool guards = cards_count(held) == above + 1 && their_length > above;
    const int worth = !cards_above(theirs, card) ? 3 + 2 * (theirs != 0) : 0;
    return (guards ? 3 : 0) + worth + (is_needlessly_high(play, card) ? 8 : 0);
}

/* For a card that the side can win the trick after. */
static int oddness_of_winning(const Play *play, Card card, bool ruffs) {
    const Trick *trick = &play->trick;
    const bool beats = card_beats(card, trick->best, play->trump);
    const Card cheapest = cards_cheapest(play_legal(play), play->trump);
    const bool partner_has_it =
        play_side(play, trick->winner) == play_side(play, play_turn(play)) &&
        trick_after(play, cheapest, false).winner == trick->winner;
    CardSet enough = 0;
    FOR_EACH_CARD (lower, cards_below(play_legal(play), card) & ~play_equals(play, card)) {
        enough |= takes_it(play, lower) || !takes_it(play, card) ? card_bit(lower) : 0;
    }
    if (partner_has_it) {
        return (ruffs ? 12 : 0) + (is_needlessly_high(play, card) ? 8 : 0);
    }
    const bool left_to_partner = side_takes_it(play, cheapest) && !takes_it(play, cheapest);
    return (enough ? 8 : 0) + (left_to_partner && card != cheapest && beats ? 1 : 0) +
           (ruffs && !takes_it(play, card) ? 8 : 0);
}

/* The lone seat ducks as high as it can, and throws its most exposed card. */
static int oddness_in_own_misere(const Play *play, Card card) {
    const Trick *trick = &play->trick;
    const CardSet legal = play_legal(play);
    const CardSet theirs = their_cards(play);
    if (trick->count && card_suit(card) != trick_suit(trick)) {
        return (cards_above(legal, card) & ~play_equals(play, card) ? 8 : 0) +
               (cards_below(theirs, card) ? 0 : 4);
    }
    const CardSet under =
        trick->count ? legal & ~cards_beating(legal, trick->best, play->trump) : 0;
    return cards_have(play_equals(play, card),
                      under ? cards_highest(under) : cards_lowest(cards_in(legal, card_suit(card))))
               ? 0
           : cards_have(under, card) ? 6
                                     : 12;
}

/* After `card`, the others can leave the lone seat with this trick. */
static bool catches_at_once(const Play *play, Card card, Seat lone) {
    Play next = play_after(play, card);
    while (next.trick.count) {
        const CardSet legal = play_legal(&next);
        const CardSet losers = legal & ~cards_beating(legal, next.trick.best, next.trump);
        play_card(&next, cards_lowest(losers ? losers : legal));
    }
    return next.last_trick.winner == lone;
}

/* The others catch it when they can, and until then lead low and shed their high cards. */
static int oddness_against_misere(const Play *play, Card card, Seat lone) {
    const CardSet suit = cards_in(play_legal(play), card_suit(card));
    if (catches_at_once(play, card, lone)) {
        return 0;
    }
    const bool is_usual = cards_have(play_equals(play, card),
                                     play->trick.count ? cards_highest(suit) : cards_lowest(suit));
    return 5 + (is_usual ? 0 : 2) + (cards_in(play->hands[lone], card_suit(card)) ? 0 : 2);
}

int card_oddness(const Play *play, Card card) {
    if (play->low_wins) {
        const Play mirrored = play_mirrored(play);
        return card_oddness(&mirrored, card_mirrored(card));
    }
    if (play->misere) {
        const Seat lone = seating_lone_seat(play->seating);
        return play_turn(play) == lone ? oddness_in_own_misere(play, card)
                                       : oddness_against_misere(play, card, lone);
    }
    const Trick *trick = &play->trick;
    if (trick->count == 0) {
        return oddness_of_lead(play, card);
    }
    const bool follows = card_suit(card) == trick_suit(trick);
    const bool ruffs = !follows && card_suit(card) == play->trump;
    const bool wins = side_takes_it(play, card);
    bool could_win = false;
    FOR_EACH_CARD (other, play_legal(play)) {
        could_win = could_win || side_takes_it(play, other);
    }
    const int ducking = could_win && !wins ? 6 : 0;
    if (!follows && !ruffs) {
        return ducking + oddness_of_discard(play, card);
    }
    if (wins) {
        return oddness_of_winning(play, card, ruffs);
    }
    const bool beats = card_beats(card, trick->best, play->trump);
    const bool shirks = trick->count == 2 && follows && !beats && !trick_is_ruffed(trick) &&
                        trick->winner != trick->leader &&
                        cards_beating(play_legal(play), trick->best, play->trump);
    return ducking + (shirks ? 3 : 0) + (ruffs ? (beats ? 4 : 14) : 0) +
           (is_needlessly_high(play, card) ? (beats ? 2 : 10) : 0);
}
