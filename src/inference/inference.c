#include "inference/inference.h"

#include <math.h>

static const double marked = 0.9;
static const double probable = 0.65;
static const double beyond_one_of_two = 0.75;

/* A card is cited only if the play has moved the chance by this much. */
static const double least_shift = 0.08;

static void add_clue(Inference *inference, Finding clue) {
    for (int i = 0; i < MOST_CLUES; i++) {
        if (inference->clues[i].id == NO_FINDING) {
            inference->clues[i] = clue;
            return;
        }
    }
}

static Finding showed_out(const View *view, Seat seat, Suit suit) {
    const Card card = seat == view->seat ? NO_CARD : view_renounce(view, seat, suit);
    return card == NO_CARD ? FINDING(NO_FINDING)
                           : FINDING(CLUE_SHOWED_OUT, .seat = seat, .card = card,
                                     .number = view_trick_number(view, card));
}

static void add_weightiest_clue(const Reading *reading, Seat player, Inference *inference) {
    Finding best = {0};
    double most = 0;
    FOR_EACH_CARD (card,
                   view_can_read(&reading->view, player) ? reading->view.played_by[player] : 0) {
        const Finding clue = clue_in_card(reading, card, inference->holding);
        const double weight = clue.id ? reading_weight_of(reading, card, inference->holding) : 0;
        best = weight > most ? clue : best;
        most = fmax(most, weight);
    }
    add_clue(inference, best);
}

/* A card is placed with one hand by that player's own cards, or by clearing both the others. */
bool is_partly_shown(const Inference *inference) {
    const Holding holding = inference->holding;
    const Finding *clues = inference->clues;
    return !inference->certain && inference->chance >= beyond_one_of_two && holding.least &&
           !holding_is_length(holding) && clues[0].id && !clues[1].id &&
           clues[0].seat != holding.seat;
}

Inference infer(const Reading *reading, Holding holding) {
    const View *view = &reading->view;
    const Suit suit = holding_suit(holding);
    Inference inference = {.holding = holding,
                           .chance = reading_chance(reading, holding),
                           .certain = reading_is_certain(reading, holding)};
    if (view->faced[holding.seat]) {
        return inference;
    }
    const bool moved = !inference.certain &&
                       inference.chance - reading_plain_odds(reading, holding) >= least_shift;
    FOR_EACH_SEAT (seat) {
        if ((seat == holding.seat) == (holding.least == 0) &&
            (holding.least || (!moved && holding.most == 0))) {
            add_clue(&inference, showed_out(view, seat, suit));
        }
    }
    for (int place = 0; place < SEATS && moved; place++) {
        const Seat seat = seat_after(holding.seat, place);
        if (!place || !holding.least || !showed_out(view, seat, suit).id) {
            add_weightiest_clue(reading, seat, &inference);
        }
    }
    /* One player who has shown out does not make a card certain: the count does. */
    if (inference.certain && holding.least && inference.clues[1].id == NO_FINDING) {
        inference.clues[0] = FINDING(NO_FINDING);
    }
    if (inference.clues[1].id && inference.clues[1].number < inference.clues[0].number) {
        const Finding later = inference.clues[0];
        inference.clues[0] = inference.clues[1];
        inference.clues[1] = later;
    }
    return inference;
}

Finding finding_on_holding(FindingId id, const View *view, Holding holding, double chance) {
    const FindingId what = !holding_is_length(holding)
                               ? (holding.least == 0                           ? HOLDS_NONE_OF
                                  : holding.least < cards_count(holding.among) ? HOLDS_ONE_OF
                                                                               : HOLDS_CARDS)
                           : holding.least == holding.most ? HOLDS_EXACTLY
                           : holding.least                 ? HOLDS_AT_LEAST
                                                           : HOLDS_AT_MOST;
    return FINDING(id, .also = what, .seat = holding.seat, .cards = holding.among,
                   .suit = holding_suit(holding), .trump = view->trump,
                   .count = holding.least ? holding.least : holding.most,
                   .total = CLAMP((int)lround(10 * chance), 1, 9));
}

static bool is_turn_up(const View *view, Holding holding) {
    return holding.least && holding.among == card_bit(view->turn_up);
}

/* The turn-up is one of the cards to be counted, and is with another hand. */
static FindingId sentence_for_count(const View *view, Holding holding) {
    return cards_have(view->unseen & suit_cards(holding_suit(holding)), view->turn_up) &&
                   holding.seat != view->dealer
               ? KNOWN_BY_COUNT_AND_TURN_UP
               : KNOWN_BY_COUNT;
}

static FindingId sentence_for_certain(const View *view, const Inference *inference) {
    return is_turn_up(view, inference->holding)   ? KNOWN_AS_TURN_UP
           : inference->clues[0].id == NO_FINDING ? sentence_for_count(view, inference->holding)
           : inference->holding.most              ? KNOWN_BY_CLUES
                                                  : KNOWN_AS_SHOWN_OUT;
}

static FindingId sentence_for(const View *view, const Inference *inference) {
    const bool has_clue = inference->clues[0].id != NO_FINDING;
    const bool is_one_card = inference->holding.least && cards_count(inference->holding.among) == 1;
    if (view->faced[inference->holding.seat]) {
        return KNOWN_AS_FACED;
    }
    if (inference->certain) {
        return sentence_for_certain(view, inference);
    }
    return !has_clue                       ? LIKELY_BY_ODDS
           : is_partly_shown(inference)    ? LIKELY_PARTLY_BY_CLUES
           : inference->chance >= marked   ? (is_one_card ? LIKELY_AS_MARKED : ALMOST_SURE_BY_CLUES)
           : inference->chance >= probable ? LIKELY_BY_CLUES
                                           : POSSIBLE_BY_CLUES;
}

Findings tell_inference(const View *view, const Inference *inference) {
    Finding sentence = finding_on_holding(sentence_for(view, inference), view, inference->holding,
                                          inference->chance);
    sentence.number = inference->clues[0].number;
    sentence.key = view->turn_up;
    sentence.holder = view->dealer;
    Findings findings = ONLY(sentence);
    for (int i = 0;
         i < MOST_CLUES && sentence.id != KNOWN_AS_SHOWN_OUT && sentence.id != KNOWN_AS_TURN_UP;
         i++) {
        findings_add(&findings, inference->clues[i]);
    }
    findings.items[0].parts = findings.count - 1;
    return findings;
}

Finding list_inference(const View *view, const Inference *inference) {
    const int trick = MAX(inference->clues[0].number, inference->clues[1].number);
    const FindingId id = is_turn_up(view, inference->holding) ? ITEM_TURN_UP
                         : inference->certain                 ? (trick ? ITEM_SHOWN : ITEM_COUNTED)
                         : trick                              ? ITEM_LIKELY
                                                              : ITEM_BY_ODDS;
    Finding item = finding_on_holding(id, view, inference->holding, inference->chance);
    item.number = trick;
    return item;
}
