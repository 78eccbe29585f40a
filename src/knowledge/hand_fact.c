#include "knowledge/hand_fact.h"

#include <glib.h>

HandFact fact_holds_card(Seat seat, Card card) {
    return (HandFact){.kind = HOLDS, .seat = seat, .card = card, .suit = card_suit(card)};
}

bool fact_is_true(HandFact fact, CardSet dealt) {
    const int length = cards_count(cards_in(dealt, fact.suit));
    switch (fact.kind) {
    case HOLDS:
        return cards_have(dealt, fact.card);
    case LENGTH_IS:
        return length == fact.length;
    case LENGTH_AT_LEAST:
        return length >= fact.length;
    case LENGTH_AT_MOST:
        return length <= fact.length;
    default:
        return true;
    }
}

Name fact_code(HandFact fact) {
    static const char *const signs[] = {
        [LENGTH_IS] = "=", [LENGTH_AT_LEAST] = ">=", [LENGTH_AT_MOST] = "<="};
    g_assert(fact.kind != NO_FACT);
    Name name;
    if (fact.kind == HOLDS) {
        g_snprintf(name.text, sizeof name.text, "%c:%s", seat_letter(fact.seat),
                   card_code(fact.card).text);
    } else {
        g_snprintf(name.text, sizeof name.text, "%c:%c%s%d", seat_letter(fact.seat),
                   suit_letter(fact.suit), signs[fact.kind], fact.length);
    }
    return name;
}
