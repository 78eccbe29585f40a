/* A Metropolis walk over layouts, whose steps exchange two cards or deal afresh. */
#include "players/likely_layouts.h"

#include <glib.h>

#include "players/book.h"
#include "rules/deal.h"

enum { FIRST_STEPS = 400, STEPS_BETWEEN = 50, FRESH_ONE_IN = 8 };

/* How likely a card is beside the book's: its equal, another of its suit, or one of another suit.
 * Partner is trusted more than the other side. */
static const double chances[2][3] = {{0.7, 0.2, 0.35}, {0.4, 0.08, 0.2}};

/* The turns of one seat, each with what the whole table knew at the time. */
typedef struct {
    View views[HAND_SIZE];
    Card cards[HAND_SIZE];
    int count;
} Turns;

typedef struct {
    const View *view;
    Turns turns[SEATS];
    Sampler sampler;
    Random random;
    Hands now;
    double likelihoods[SEATS];
} LayoutChain;

static void recall_turns(LayoutChain *chain) {
    const PlayedCards history = view_history(chain->view);
    View then = view_rewound(chain->view);
    for (int i = 0; i < history.count; i++) {
        Turns *turns = &chain->turns[view_turn(&then)];
        turns->views[turns->count] = then;
        turns->cards[turns->count++] = history.cards[i];
        view_add(&then, history.cards[i]);
    }
}

static double likelihood(LayoutChain *chain, Seat seat, CardSet hand) {
    Turns *turns = &chain->turns[seat];
    const double *chance = chances[seat == seat_partner(chain->view->seat)];
    double product = 1;
    for (int i = 0; i < turns->count; i++) {
        View *then = &turns->views[i];
        view_suppose(then, seat, hand | chain->view->played_by[seat]);
        const Card played = turns->cards[i];
        const Card expected = book_advice(then).card;
        if (played != expected) {
            product *= card_suit(played) != card_suit(expected)          ? chance[2]
                       : cards_have(view_equals(then, played), expected) ? chance[0]
                                                                         : chance[1];
        }
    }
    return product;
}

/* Leaves the layout as it is if the cards drawn cannot change places. */
static void exchange_two_cards(LayoutChain *chain, Hands *layout) {
    const int first = random_below(&chain->random, 3);
    const Seat seats[] = {chain->sampler.seats[first], chain->sampler.seats[(first + 1) % 3]};
    CardSet both = 0;
    for (int i = 0; i < 2; i++) {
        const Card card = deal_draw(&chain->random, layout->hands[seats[i]] & chain->sampler.free);
        if (card == NO_CARD || cards_have(chain->view->voids[seats[!i]], card)) {
            return;
        }
        both |= card_bit(card);
    }
    layout->hands[seats[0]] ^= both;
    layout->hands[seats[1]] ^= both;
}

static void step(LayoutChain *chain, bool always) {
    Hands next = chain->now;
    if (always || random_below(&chain->random, FRESH_ONE_IN) == 0) {
        sampler_draw(&chain->sampler, &chain->random, next.hands);
    } else {
        exchange_two_cards(chain, &next);
    }
    double likelihoods[SEATS];
    double odds = 1;
    FOR_EACH_SEAT (seat) {
        const bool changed =
            seat != chain->view->seat && next.hands[seat] != chain->now.hands[seat];
        likelihoods[seat] =
            changed ? likelihood(chain, seat, next.hands[seat]) : chain->likelihoods[seat];
        odds *= likelihoods[seat] / chain->likelihoods[seat];
    }
    if (always || random_fraction(&chain->random) < odds) {
        chain->now = next;
        memcpy(chain->likelihoods, likelihoods, sizeof likelihoods);
    }
}

void infer_layouts(const View *view, uint64_t seed, Hands *layouts, int count) {
    g_autofree LayoutChain *chain = g_new0(LayoutChain, 1);
    chain->view = view;
    chain->random.state = seed;
    FOR_EACH_SEAT (seat) {
        chain->random.state = random_next(&chain->random) ^ view->played_by[seat];
        chain->likelihoods[seat] = 1;
    }
    chain->random.state = random_next(&chain->random) ^ view->dealt;
    const bool some_layout_fits = sampler_start(&chain->sampler, view);
    g_assert(some_layout_fits);
    if (!view_has_one_layout(view)) {
        recall_turns(chain);
    }
    const bool has_evidence =
        !view_has_one_layout(view) && (view->trick_count || view->trick.count);
    for (int i = 0; i < count; i++) {
        if (i == 0 || !has_evidence) {
            step(chain, true);
        }
        for (int steps = i ? STEPS_BETWEEN : FIRST_STEPS; has_evidence && steps > 0; steps--) {
            step(chain, false);
        }
        layouts[i] = chain->now;
    }
}
