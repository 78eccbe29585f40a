/* A Metropolis walk over layouts, whose steps exchange two cards or deal afresh. */
#include "coach/inference.h"

#include <glib.h>

#include "coach/book.h"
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
} Walk;

static void recall_turns(Walk *walk) {
    const Recital history = view_recital(walk->view);
    View then = view_rewound(walk->view);
    for (int i = 0; i < history.count; i++) {
        Turns *turns = &walk->turns[view_turn(&then)];
        turns->views[turns->count] = then;
        turns->cards[turns->count++] = history.cards[i];
        view_add(&then, history.cards[i]);
    }
}

static double likelihood(Walk *walk, Seat seat, CardSet hand) {
    Turns *turns = &walk->turns[seat];
    const double *chance = chances[seat == seat_partner(walk->view->seat)];
    double product = 1;
    for (int i = 0; i < turns->count; i++) {
        View *then = &turns->views[i];
        view_suppose(then, seat, hand | walk->view->played_by[seat]);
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
static void exchange_two_cards(Walk *walk, Hands *layout) {
    const int first = random_below(&walk->random, 3);
    const Seat seats[] = {walk->sampler.seats[first], walk->sampler.seats[(first + 1) % 3]};
    CardSet both = 0;
    for (int i = 0; i < 2; i++) {
        const Card card = deal_draw(&walk->random, layout->hands[seats[i]] & walk->sampler.free);
        if (card == NO_CARD || cards_have(walk->view->voids[seats[!i]], card)) {
            return;
        }
        both |= card_bit(card);
    }
    layout->hands[seats[0]] ^= both;
    layout->hands[seats[1]] ^= both;
}

static void step(Walk *walk, bool always) {
    Hands next = walk->now;
    if (always || random_below(&walk->random, FRESH_ONE_IN) == 0) {
        sampler_draw(&walk->sampler, &walk->random, next.hands);
    } else {
        exchange_two_cards(walk, &next);
    }
    double likelihoods[SEATS];
    double odds = 1;
    FOR_EACH_SEAT (seat) {
        const bool changed = seat != walk->view->seat && next.hands[seat] != walk->now.hands[seat];
        likelihoods[seat] =
            changed ? likelihood(walk, seat, next.hands[seat]) : walk->likelihoods[seat];
        odds *= likelihoods[seat] / walk->likelihoods[seat];
    }
    if (always || random_fraction(&walk->random) < odds) {
        walk->now = next;
        memcpy(walk->likelihoods, likelihoods, sizeof likelihoods);
    }
}

void infer_layouts(const View *view, uint64_t seed, Hands *layouts, int count) {
    g_autofree Walk *walk = g_new0(Walk, 1);
    walk->view = view;
    walk->random.state = seed;
    FOR_EACH_SEAT (seat) {
        walk->random.state = random_next(&walk->random) ^ view->played_by[seat];
        walk->likelihoods[seat] = 1;
    }
    walk->random.state = random_next(&walk->random) ^ view->dealt;
    sampler_start(&walk->sampler, view);
    if (view->players == SEATS) {
        recall_turns(walk);
    }
    const bool has_evidence = view->players == SEATS && (view->trick_count || view->trick.count);
    for (int i = 0; i < count; i++) {
        if (i == 0 || !has_evidence) {
            step(walk, true);
        }
        for (int steps = i ? STEPS_BETWEEN : FIRST_STEPS; has_evidence && steps > 0; steps--) {
            step(walk, false);
        }
        layouts[i] = walk->now;
    }
}
