#include "formats/clashing_facts.h"

#include <string.h>

#include "text/input_fault.h"
#include "text/prose.h"

static bool can_hold(const Concealment *facts) {
    const DealOrder order = order_of_facts(facts->facts, facts->count);
    g_autoptr(Dealer) dealer = dealer_new(&order);
    return dealer != NULL;
}

/* Each fact is dropped if the rest still clash. */
static Concealment needed_to_clash(Concealment facts) {
    for (int i = facts.count; i-- > 0;) {
        Concealment fewer = facts;
        memmove(&fewer.facts[i], &fewer.facts[i + 1],
                (size_t)(--fewer.count - i) * sizeof(HandFact));
        facts = can_hold(&fewer) ? facts : fewer;
    }
    return facts;
}

static int fewest(const DealOrder *order, Seat seat, Suit suit) {
    return MAX(order->least[seat][suit], cards_count(cards_in(order->held[seat], suit)));
}

static char *cause_in_suit(const DealOrder *order, Suit suit) {
    int least = 0;
    int most = 0;
    CardSet placed = 0;
    FOR_EACH_SEAT (seat) {
        const CardSet held = cards_in(order->held[seat], suit);
        if (held & placed) {
            return g_strdup_printf("%s would be in two hands", CARD(cards_first(held & placed)));
        }
        if (fewest(order, seat, suit) > order->most[seat][suit]) {
            return g_strdup_printf("%s would have at least %s, and at most %d", seat_name(seat),
                                   prose_count(fewest(order, seat, suit), suit_singular(suit)).text,
                                   order->most[seat][suit]);
        }
        placed |= held;
        least += fewest(order, seat, suit);
        most += order->most[seat][suit];
    }
    return least > HAND_SIZE
               ? g_strdup_printf("that takes %d %s, and there are 13", least, suit_name(suit))
           : most < HAND_SIZE
               ? g_strdup_printf("that leaves room for only %d of the 13 %s", most, suit_name(suit))
               : NULL;
}

/* A hand must take what the others have no room for, and cannot take what they need. */
static char *cause_in_hand(const DealOrder *order, Seat seat) {
    int least = 0;
    int most = 0;
    FOR_EACH_SUIT (suit) {
        int left_over = HAND_SIZE;
        int spared = HAND_SIZE;
        for (int i = 1; i < SEATS; i++) {
            left_over -= order->most[seat_after(seat, i)][suit];
            spared -= fewest(order, seat_after(seat, i), suit);
        }
        least += MAX(fewest(order, seat, suit), left_over);
        most += MIN(order->most[seat][suit], spared);
    }
    return least > HAND_SIZE || most < HAND_SIZE
               ? g_strdup_printf("%s would have %s %d cards, and a hand has 13", seat_name(seat),
                                 least > HAND_SIZE ? "at least" : "at most",
                                 least > HAND_SIZE ? least : most)
               : NULL;
}

static char *cause_of_clash(const Concealment *facts) {
    const DealOrder order = order_of_facts(facts->facts, facts->count);
    char *cause = NULL;
    FOR_EACH_SUIT (suit) {
        cause = cause ? cause : cause_in_suit(&order, suit);
    }
    FOR_EACH_SEAT (seat) {
        cause = cause ? cause : cause_in_hand(&order, seat);
    }
    return cause ? cause : g_strdup("the suits cannot be shared so that each hand has 13 cards");
}

bool facts_can_hold(const Concealment *facts, GError **error) {
    if (can_hold(facts)) {
        return true;
    }
    const Concealment clashing = needed_to_clash(*facts);
    g_autofree char *cause = cause_of_clash(&clashing);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < clashing.count; i++) {
        g_string_append(names, i == 0 ? "" : i + 1 < clashing.count ? ", " : " and ");
        g_string_append(names, fact_code(clashing.facts[i]).text);
    }
    return input_fail(error, "%s cannot hold together: %s. Change or drop one", names->str, cause);
}
