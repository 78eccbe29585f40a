/* Why one card makes a misère, or beats it, and another does not. In one of the two lines the lone
 * seat is caught, and each cause is a link between that trick and the first. */
#include "causes/contrast.h"

#include "contracts/hand_worth.h"
#include "playouts/oddness.h"

/* The trick that the lone seat has to take. */
typedef struct {
    const Contrast *contrast;
    Seat lone;
    int number;
    const Trick *trick;
    Card honour; /* with which */
    Suit suit;
    CardSet dangers; /* that card, its equals and any higher, as the seat held them at first */
    bool is_forced;  /* a lower card is led, and the seat has nothing lower */
} Catch;

static Catch catch_in(const Contrast *contrast, const Playout *line) {
    Catch found = {.contrast = contrast, .lone = seating_lone_seat(contrast->play->seating)};
    while (playout_trick(line, found.number)->winner != found.lone) {
        found.number++;
    }
    found.trick = playout_trick(line, found.number);
    found.honour = found.trick->best;
    found.suit = card_suit(found.honour);
    const Play *before = &line->before[found.number];
    const CardSet held = before->hands[found.lone];
    const CardSet equals = cards_touching(held, play_live_cards(before) & ~held, found.honour);
    found.is_forced = !trick_is_ruffed(found.trick) && !(cards_below(held, found.honour) & ~equals);
    const Play *now = contrast->play;
    const CardSet first = now->hands[found.lone];
    const CardSet alike = cards_have(first, found.honour)
                              ? cards_touching(first, play_live_cards(now) & ~first, found.honour)
                              : 0;
    found.dangers = alike | cards_above(first, found.honour);
    return found;
}

static Finding caused(Cause cause, Finding facts) {
    facts.cause = cause;
    return facts;
}

static CardSet hand_of(const Catch *caught, Seat seat) {
    return caught->contrast->right.line.before[0].hands[seat];
}

/* One who is still to play, and whose every card of the suit beats `card`; or NO_SEAT. */
static Seat forced_over(const Contrast *contrast, Card card) {
    const Play *play = contrast->play;
    for (int places = 1; places + play->trick.count < SEATS; places++) {
        const Seat seat = seat_after(contrast->seat, places);
        if (!cards_have(play->hands[seat], card) && cards_above(play->hands[seat], card) &&
            !cards_below(play->hands[seat], card)) {
            return seat;
        }
    }
    return NO_SEAT;
}

/* A card of the three that falls to `first` and is above the caught one, from a hand that could
 * not else have stayed under it; or NO_CARD. */
static Card blocker_in(const Catch *caught, const Trick *first, Seat except) {
    for (int i = 0; i < first->count; i++) {
        const Seat seat = first->seats[i];
        if (seat != caught->lone && seat != except &&
            cards_above(hand_of(caught, seat), caught->honour) == card_bit(first->cards[i]) &&
            card_suit(trick_card_of(caught->trick, seat)) != caught->suit) {
            return first->cards[i];
        }
    }
    return NO_CARD;
}

static Finding why_it_loses_the_trick(const Contrast *contrast) {
    const Trick *trick = &contrast->play->trick;
    const Card card = contrast->right.card;
    const Seat enemy = forced_over(contrast, card);
    if (trick->count && cards_below(card_bit(card), trick->best)) {
        return (Finding){.cause = MISERE_TRICK_TAKEN, .best = trick->best};
    }
    return (Finding){.cause = enemy == NO_SEAT ? NO_CAUSE : MISERE_MUST_BE_BEATEN,
                     .enemy = enemy,
                     .second = card_suit(card)};
}

/* The lone seat is to play. */
static void part_own_cards(const Catch *caught, Finding *flaw, Finding *point) {
    const Contrast *contrast = caught->contrast;
    const Card wrong = contrast->wrong.card;
    const Card right = contrast->right.card;
    const Trick *first = playout_trick(&contrast->wrong.line, 0);
    const Seat safe_winner = playout_trick(&contrast->right.line, 0)->winner;
    const Card blocker = blocker_in(caught, first, NO_SEAT);
    const bool throws = !contrast->leads && card_suit(right) != trick_suit(first);
    const bool sheds_it = card_suit(right) == caught->suit && right >= caught->honour;
    *point = why_it_loses_the_trick(contrast);
    if (caught->number == 0) {
        *flaw = (Finding){.cause = contrast->leads ? MISERE_MUST_BE_BEATEN : MISERE_TRICK_TAKEN,
                          .best = contrast->play->trick.best};
    } else if (card_suit(wrong) == caught->suit && wrong < caught->honour) {
        *flaw = (Finding){.cause = MISERE_LOW_CARD_SPENT};
        *point = point->cause == MISERE_MUST_BE_BEATEN
                     ? caused(MISERE_BEATEN_AND_LOW_CARD_KEPT, *point)
                     : caused(MISERE_LOW_CARD_SPENT, *point);
    } else if (sheds_it && throws && caught->dangers != card_bit(right)) {
        *flaw = *point = (Finding){.cause = MISERE_SUIT_TOO_LONG};
    } else if (sheds_it && throws) {
        const CardSet theirs = side_cards(contrast->play, !contrast->side);
        const CardSet kept = cards_in(contrast->play->hands[contrast->seat], card_suit(wrong));
        *flaw = (Finding){.cause = MISERE_DANGER_KEPT};
        *point = (Finding){.cause = !cards_in(theirs, card_suit(wrong)) ? MISERE_SUIT_CANNOT_BE_LED
                                    : danger_in_suit(kept, cards_in(theirs, card_suit(wrong))) == 0
                                        ? MISERE_SUIT_IS_SAFE
                                        : MISERE_DANGER_KEPT,
                           .second = card_suit(wrong),
                           .key = cards_lowest(kept)};
    } else if (blocker != NO_CARD && card_suit(blocker) != trick_suit(first)) {
        *flaw = (Finding){.cause = MISERE_BLOCKER_THROWN,
                          .key = blocker,
                          .enemy = playout_holder(&contrast->wrong.line, blocker)};
    } else if (sheds_it) {
        *flaw = (Finding){.cause = MISERE_DANGER_KEPT};
        *point = point->cause == MISERE_MUST_BE_BEATEN
                     ? caused(MISERE_BEATEN_WHILE_IT_CAN_BE, *point)
                     : *point;
    } else if (caught->number == 1 && first->winner != safe_winner &&
               !cards_below(hand_of(caught, safe_winner), caught->honour)) {
        *flaw = *point = (Finding){
            .cause = MISERE_WRONG_OPPONENT_IN, .winner = first->winner, .enemy = safe_winner};
    }
}

/* What goes wrong for the three, in the trick to which the wrong card is played. */
static Finding how_it_escapes(const Catch *caught) {
    const Contrast *contrast = caught->contrast;
    const Trick *first = playout_trick(&contrast->wrong.line, 0);
    const Card wrong = contrast->wrong.card;
    const Card shed = trick_card_of(first, caught->lone);
    const bool is_after = trick_place_of(first, shed) > trick_place_of(first, wrong);
    const bool sheds_danger = is_after && cards_have(caught->dangers, shed);
    const CardSet own_low = cards_below(contrast->play->hands[contrast->seat], caught->honour);
    if (caught->number == 0 && contrast->play->trick.count &&
        contrast->play->trick.winner == caught->lone) {
        return (Finding){.cause = MISERE_RESCUED};
    }
    if (is_after && card_suit(shed) != trick_suit(first) && (sheds_danger || contrast->leads) &&
        caught->dangers == card_bit(caught->honour)) {
        return (Finding){
            .cause = MISERE_DISCARD_GIVEN, .key = caught->honour, .second = trick_suit(first)};
    }
    if (is_after && card_suit(wrong) == card_suit(shed) && card_suit(shed) == caught->suit &&
        shed < wrong && !cards_above(card_bit(contrast->right.card), wrong) &&
        (sheds_danger || caught->number == 0)) {
        return (Finding){.cause = MISERE_ROOM_TO_DUCK, .key = shed};
    }
    const Seat coverer = sheds_danger ? forced_over(contrast, shed) : NO_SEAT;
    if (coverer != NO_SEAT && trick_suit(first) == caught->suit &&
        card_suit(contrast->right.card) != caught->suit) {
        return (Finding){.cause = MISERE_COVER_GIVEN, .key = shed, .winner = coverer};
    }
    if (caught->number > 0 && own_low == card_bit(wrong) &&
        trick_card_of(caught->trick, contrast->seat) == wrong &&
        (caught->trick->seats[0] == contrast->seat ||
         cards_above(contrast->play->hands[contrast->seat], caught->honour))) {
        return (Finding){.cause = MISERE_LOW_CARD_WASTED};
    }
    if (!contrast->leads && card_suit(contrast->right.card) == caught->suit &&
        !cards_above(card_bit(wrong), caught->honour) && contrast->right.card > caught->honour &&
        card_suit(trick_card_of(caught->trick, contrast->seat)) != caught->suit) {
        const CardSet blockers = cards_above(contrast->play->hands[contrast->seat], caught->honour);
        return (Finding){.cause =
                             cards_count(blockers) > 1 ? MISERE_BLOCKERS_KEPT : MISERE_BLOCKER_KEPT,
                         .cards = blockers};
    }
    const bool loses_the_lead = caught->number <= 1 && first->winner != caught->trick->seats[0] &&
                                !cards_below(hand_of(caught, first->winner), caught->honour);
    return (Finding){.cause = loses_the_lead ? MISERE_LEAD_MISPLACED : NO_CAUSE,
                     .winner = first->winner};
}

static Finding how_it_catches(const Catch *caught, Cause flaw) {
    const Contrast *contrast = caught->contrast;
    const Trick *first = playout_trick(&contrast->right.line, 0);
    const Card drawn = trick_card_of(first, caught->lone);
    const Card blocker = blocker_in(caught, first, contrast->seat);
    if (caught->number == 0) {
        return (Finding){.cause = flaw == MISERE_RESCUED ? MISERE_RESCUED : MISERE_ROOM_TO_DUCK};
    }
    const bool unblocks = contrast->leads && blocker != NO_CARD;
    if ((flaw == MISERE_LOW_CARD_WASTED && !unblocks) || flaw == MISERE_BLOCKER_KEPT ||
        flaw == MISERE_BLOCKERS_KEPT) {
        return (Finding){.cause = flaw};
    }
    if (unblocks) {
        return (Finding){.cause = flaw == MISERE_LOW_CARD_WASTED ? MISERE_UNBLOCKED_AND_KEPT
                                                                 : MISERE_PARTNER_UNBLOCKED,
                         .key = blocker,
                         .partner = playout_holder(&contrast->right.line, blocker)};
    }
    if (contrast->leads && card_suit(drawn) == caught->suit && drawn < caught->honour &&
        trick_suit(first) == caught->suit) {
        return (Finding){.cause = MISERE_GUARD_DRAWN, .key = drawn};
    }
    return (Finding){.cause =
                         caught->number == 1 &&
                                 first->winner != playout_trick(&contrast->wrong.line, 0)->winner
                             ? MISERE_LEAD_MISPLACED
                             : NO_CAUSE,
                     .winner = first->winner};
}

/* Of equal cards the caller can shed the higher, so it is the lowest that the others can count on.
 */
static Card card_to_name(const Catch *caught) {
    return caught->number > 0 && caught->contrast->seat != caught->lone
               ? cards_lowest(caught->dangers)
               : caught->honour;
}

static Telling telling_of(const Catch *caught, Finding facts, Finding clause) {
    facts.card = caught->contrast->wrong.card;
    facts.other = caught->contrast->right.card;
    facts.seat = caught->contrast->seat;
    facts.holder = caught->lone;
    facts.honour = card_to_name(caught);
    facts.suit = caught->suit;
    return (Telling){facts, clause, clause.id == MISERE_ESCAPES ? 0 : caught->number,
                     clause.id != MISERE_ESCAPES};
}

static Finding clause_of(const Catch *caught, Certainty *certainty) {
    const CardSet high =
        cards_above(hand_of(caught, caught->lone), caught->honour) | card_bit(caught->honour);
    const int others = !play_side(caught->contrast->play, caught->lone);
    return FINDING(caught->number == 0 ? MISERE_CAUGHT_AT_ONCE
                   : caught->is_forced ? MISERE_CAUGHT
                                       : MISERE_CAUGHT_ANYHOW,
                   .seat = caught->lone, .honour = card_to_name(caught), .suit = caught->suit,
                   .hedged = caught->number > 0 &&
                             can_bring_about(certainty, others, (Event){.best = high}) != CAN);
}

Difference difference_in_misere(Contrast *contrast) {
    const bool is_own = contrast->seat == seating_lone_seat(contrast->play->seating);
    Branch *fatal = is_own ? &contrast->wrong : &contrast->right;
    const Catch caught = catch_in(contrast, &fatal->line);
    const Finding clause = clause_of(&caught, &fatal->certainty);
    const Finding escape = FINDING(MISERE_ESCAPES, .seat = caught.lone);
    Finding flaw = {0};
    Finding point = {0};
    if (is_own && (caught.is_forced || (caught.number == 0 && !trick_is_ruffed(caught.trick)))) {
        part_own_cards(&caught, &flaw, &point);
    } else if (!is_own && !trick_is_ruffed(caught.trick) &&
               (caught.is_forced ||
                cards_have(trick_cards(&contrast->play->trick), caught.honour))) {
        flaw = how_it_escapes(&caught);
        point = how_it_catches(&caught, flaw.cause);
    }
    const int weight = 40 * (flaw.cause != NO_CAUSE) + 30 * (point.cause != NO_CAUSE) -
                       10 * clause.hedged - 4 * caught.number - fatal->line.oddness / 2;
    return (Difference){flaw.cause ? flaw.cause
                        : is_own   ? NO_CAUSE
                                   : point.cause,
                        telling_of(&caught, flaw, is_own ? clause : escape),
                        telling_of(&caught, point, is_own ? escape : clause),
                        card_bit(caught.honour),
                        flaw.cause && point.cause && !clause.hedged,
                        weight};
}
