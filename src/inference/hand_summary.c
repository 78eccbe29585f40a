#include "inference/hand_summary.h"

static const double worth_telling = 0.7;

/* Of each suit's unseen cards, only so many from the top are worth placing. */
enum { CARDS_OF_NOTE = 3 };

static void add(Inferences *found, Inference inference) {
    if (found->count < MOST_INFERENCES) {
        found->items[found->count++] = inference;
    }
}

static void add_certain(const Reading *reading, Seat seat, Suit suit, Inferences *found) {
    const View *view = &reading->view;
    const CardSet out = cards_in(view->unseen, suit);
    const LengthRange range = reading->lengths[seat][suit];
    CardSet marked = 0;
    FOR_EACH_CARD (card, out) {
        marked |= reading_is_certain(reading, holding_card(seat, card)) ? card_bit(card) : 0;
    }
    if (marked) {
        add(found, infer(reading, holding_at_least(seat, marked, cards_count(marked))));
    }
    if (range.most == 0 && out) {
        add(found, infer(reading, holding_none(seat, suit_cards(suit))));
    } else if (range.least > cards_count(marked)) {
        add(found, infer(reading, (Holding){seat, suit_cards(suit), range.least,
                                            range.least == range.most ? range.most : HAND_SIZE}));
    }
}

/* False if it is too unlikely, or nothing in the play speaks for it. */
static bool add_if_shown(const Reading *reading, Holding holding, Inferences *found) {
    if (reading_is_certain(reading, holding) || reading_chance(reading, holding) < worth_telling) {
        return false;
    }
    const Inference inference = infer(reading, holding);
    const bool shown = inference.clues[0].id != NO_FINDING;
    if (shown) {
        add(found, inference);
    }
    return shown;
}

static void add_likely(const Reading *reading, Seat seat, Suit suit, Inferences *found) {
    const CardSet out = cards_in(reading->view.unseen, suit);
    int cards = 0;
    FOR_EACH_CARD (card, out) {
        cards += cards_count(cards_above(out, card)) < CARDS_OF_NOTE &&
                 add_if_shown(reading, holding_card(seat, card), found);
    }
    if (!out || add_if_shown(reading, holding_none(seat, suit_cards(suit)), found)) {
        return;
    }
    int least = reading->lengths[seat][suit].most;
    while (least > MAX(cards, 1) &&
           !add_if_shown(reading, holding_at_least(seat, suit_cards(suit), least), found)) {
        least--;
    }
}

Inferences inferences_about(const Reading *reading, Seat seat, bool certain) {
    Inferences found = {0};
    FOR_EACH_SUIT (suit) {
        (certain ? add_certain : add_likely)(reading, seat, suit, &found);
    }
    return found;
}

static void add_list(Findings *findings, const Reading *reading, Seat seat, bool certain) {
    const Inferences found = inferences_about(reading, seat, certain);
    const int count = MIN(found.count, MOST_FINDINGS - findings->count - 1);
    if (count > 0) {
        ADD_FINDING(findings, certain ? LIST_OF_CERTAIN : LIST_OF_LIKELY, .parts = count);
    }
    for (int i = 0; i < count; i++) {
        findings_add(findings, list_inference(&reading->view, &found.items[i]));
    }
}

Findings tell_hand_summary(const Reading *reading, Seat seat) {
    Findings findings = ONLY(FINDING(HAND_NAMED, .seat = seat));
    add_list(&findings, reading, seat, true);
    add_list(&findings, reading, seat, false);
    ADD_FINDING(&findings, findings.count == 1 ? NOTHING_KNOWN : NO_FINDING);
    return findings;
}
