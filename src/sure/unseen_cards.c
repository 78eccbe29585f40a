#include "sure/unseen_cards.h"

#include "base/random.h"
#include "rules/deal.h"

/* Narrows `count` ranges, `stride` apart, to what is possible if they add up to `total`. */
static inline bool share_out(int8_t *least, int8_t *most, size_t stride, int total) {
    int spare = total;
    int lacking = total;
    for (size_t i = 0; i < 4 * stride; i += stride) {
        spare -= least[i];
        lacking -= most[i];
    }
    bool fits = true;
    for (size_t i = 0; i < 4 * stride; i += stride) {
        const int low = MAX(least[i], most[i] + lacking);
        most[i] = (int8_t)MIN(most[i], least[i] + spare);
        least[i] = (int8_t)low;
        fits = fits && least[i] <= most[i];
    }
    return fits;
}

static bool share_out_suits(Unseen *unseen) {
    bool fits = true;
    FOR_EACH_SUIT (suit) {
        fits = fits && share_out((int8_t *)unseen->least + suit, (int8_t *)unseen->most + suit,
                                 SUITS, cards_count(cards_in(unseen->pool, suit)));
    }
    return fits;
}

/* With three hands or fewer, these three passes are exact: what any two hands take of a suit is
 * settled by what the third takes. A suit that only one hand can hold leaves the pool. */
static bool tighten(Unseen *unseen) {
    bool fits = share_out_suits(unseen);
    FOR_EACH_SEAT (seat) {
        fits = fits && (!seats_have(unseen->hidden, seat) ||
                        share_out(unseen->least[seat], unseen->most[seat], 1, unseen->room[seat]));
    }
    if (!fits || !share_out_suits(unseen)) {
        return false;
    }
    FOR_EACH_SUIT (suit) {
        const CardSet cards = cards_in(unseen->pool, suit);
        const int count = cards_count(cards);
        for (Seat seat = NORTH; count && seat < NO_SEAT; seat++) {
            if (unseen->least[seat][suit] == count) {
                unseen->placed[seat] |= cards;
                unseen->pool &= ~cards;
                unseen->room[seat] = (int8_t)(unseen->room[seat] - count);
                unseen->least[seat][suit] = unseen->most[seat][suit] = 0;
            }
        }
    }
    return true;
}

bool unseen_give(Unseen *unseen, Seat seat, Card card) {
    if (!cards_have(unseen->pool, card)) {
        return cards_have(unseen->placed[seat], card);
    }
    const Suit suit = card_suit(card);
    unseen->pool &= ~card_bit(card);
    unseen->placed[seat] |= card_bit(card);
    unseen->room[seat]--;
    unseen->least[seat][suit] = (int8_t)MAX(unseen->least[seat][suit] - 1, 0);
    return unseen->most[seat][suit]-- > 0 && tighten(unseen);
}

/* `least` and `most` count the cards that are placed, too. */
static bool bound_length(Unseen *unseen, Seat seat, Suit suit, int least, int most) {
    const int placed = cards_count(cards_in(unseen->placed[seat], suit));
    if (least - placed <= unseen->least[seat][suit] && most - placed >= unseen->most[seat][suit]) {
        return true;
    }
    unseen->least[seat][suit] = (int8_t)MAX(unseen->least[seat][suit], least - placed);
    unseen->most[seat][suit] = (int8_t)MIN(unseen->most[seat][suit], most - placed);
    return unseen->least[seat][suit] <= unseen->most[seat][suit] && tighten(unseen);
}

bool unseen_exhaust(Unseen *unseen, Seat seat, Suit suit) {
    return bound_length(unseen, seat, suit, 0, 0);
}

static Unseen unseen_at_start(const CardSet hands[SEATS], Seats hidden) {
    Unseen unseen = {.hidden = hidden};
    FOR_EACH_SEAT (seat) {
        if (seats_have(hidden, seat)) {
            unseen.pool |= hands[seat];
            unseen.room[seat] = (int8_t)cards_count(hands[seat]);
            memset(unseen.most[seat], unseen.room[seat], sizeof unseen.most[seat]);
        } else {
            unseen.placed[seat] = hands[seat];
        }
    }
    tighten(&unseen);
    return unseen;
}

static void add_fact(Unseen *unseen, HandFact fact) {
    const bool fits = fact.kind == HOLDS
                          ? unseen_give(unseen, fact.seat, fact.card)
                          : bound_length(unseen, fact.seat, fact.suit,
                                         fact.kind == LENGTH_AT_MOST ? 0 : fact.length,
                                         fact.kind == LENGTH_AT_LEAST ? HAND_SIZE : fact.length);
    g_assert(fits);
}

Unseen unseen_of(const Play *play, const Concealment *concealment) {
    Unseen unseen = unseen_at_start(play->dealt, concealment->hidden);
    for (int i = 0; i < concealment->count; i++) {
        add_fact(&unseen, concealment->facts[i]);
    }
    for (int i = 0; i < play->played; i++) {
        const Card card = play->history[i];
        const Suit led = i % SEATS ? card_suit(play->history[i - i % SEATS]) : NO_SUIT;
        unseen_play(&unseen, play_owner(play, card), led, card);
    }
    return unseen;
}

CardSet unseen_possible(const Unseen *unseen, Seat seat) {
    CardSet cards = unseen->placed[seat];
    FOR_EACH_SUIT (suit) {
        cards |= unseen->most[seat][suit] ? cards_in(unseen->pool, suit) : 0;
    }
    return cards;
}

CardSet unseen_playable(const Unseen *unseen, Seat seat, Suit led) {
    const CardSet possible = unseen_possible(unseen, seat);
    if (!cards_in(possible, led)) {
        return possible;
    }
    Unseen shown_out = *unseen;
    return cards_in(possible, led) |
           (unseen_exhaust(&shown_out, seat, led) ? unseen_possible(&shown_out, seat) : 0);
}

void unseen_play(Unseen *unseen, Seat seat, Suit led, Card card) {
    const bool follows = led == NO_SUIT || led == card_suit(card);
    const bool fits =
        (follows || unseen_exhaust(unseen, seat, led)) && unseen_give(unseen, seat, card);
    g_assert(fits);
    unseen->placed[seat] &= ~card_bit(card);
}

static Hands hands_of(const Unseen *unseen) {
    Hands hands;
    memcpy(hands.hands, unseen->placed, sizeof hands.hands);
    return hands;
}

/* False once there are more than `most`. */
static bool list_layouts(const Unseen *unseen, GArray *list, guint most) {
    if (!unseen->pool) {
        const Hands hands = hands_of(unseen);
        return g_array_append_val(list, hands)->len <= most;
    }
    FOR_EACH_SEAT (seat) {
        Unseen next = *unseen;
        if (unseen_give(&next, seat, cards_lowest(unseen->pool)) &&
            !list_layouts(&next, list, most)) {
            return false;
        }
    }
    return true;
}

static Hands draw_layout(Unseen unseen, Random *random) {
    while (unseen.pool) {
        const Card card = deal_draw(random, unseen.pool);
        Seat seat = NORTH;
        for (int place = random_below(random, cards_count(unseen.pool)); place >= unseen.room[seat];
             seat++) {
            place -= unseen.room[seat];
        }
        if (unseen.most[seat][card_suit(card)]) {
            unseen_give(&unseen, seat, card);
        }
    }
    return hands_of(&unseen);
}

Layouts unseen_layouts(const Unseen *unseen, guint most) {
    Layouts layouts = {g_array_new(FALSE, FALSE, sizeof(Hands)), false};
    layouts.complete = list_layouts(unseen, layouts.each, most);
    Random random = {0};
    for (guint i = 0; !layouts.complete && i < layouts.each->len; i++) {
        g_array_index(layouts.each, Hands, i) = draw_layout(*unseen, &random);
    }
    return layouts;
}

void layouts_clear(Layouts *layouts) {
    g_clear_pointer(&layouts->each, g_array_unref);
}

Hands unseen_layout_like(const Unseen *unseen, const CardSet model[SEATS]) {
    Unseen left = *unseen;
    for (Rank rank = ACE; rank >= TWO; rank--) {
        FOR_EACH_SEAT (seat) {
            FOR_EACH_CARD (card, model[seat] & rank_cards(rank)) {
                if (cards_have(unseen_possible(&left, seat), card)) {
                    unseen_give(&left, seat, card);
                }
            }
        }
    }
    return draw_layout(left, &(Random){0});
}
