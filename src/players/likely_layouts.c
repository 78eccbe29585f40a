/* A Metropolis walk over layouts, whose steps exchange two cards or deal afresh. */
#include "players/likely_layouts.h"

#include <glib.h>

#include "book/book.h"
#include "contracts/contract_book.h"
#include "contracts/hand_worth.h"
#include "players/styles.h"
#include "rules/deal.h"

enum { FIRST_STEPS = 200, FRESH_ONE_IN = 8 };

typedef struct {
    int steps_between;
    int layouts_from_one_start;
} Pace;

/* Before he has played a card: for an opponent, and for partner. */
static const double chances_of_styles[2][STYLES] = {{0.5, 0.5}, {0.9, 0.1}};

/* Beside 1 for the book's card, in a contract. */
static const double for_another_suit = 0.5;
static const double for_another_rank = 0.2;

/* The turns of one seat, each with what the whole table knew at the time. */
typedef struct {
    View views[HAND_SIZE];
    Card cards[HAND_SIZE];
    int count;
} Turns;

/* Late in a deal the walk meets the same hands again and again. */
enum { REMEMBERED_BITS = 12 };
typedef struct {
    CardSet hand;
    double likelihood; /* 0 if the entry is empty */
} Remembered;

typedef struct {
    const View *view;
    Turns turns[SEATS];
    Remembered remembered[SEATS][1 << REMEMBERED_BITS];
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

/* With a contract there are no customs to go by, only the calls and common sense. */
static double likelihood_in_contract(LayoutChain *chain, Seat seat, CardSet hand) {
    const View *view = chain->view;
    const CardSet dealt = hand | view->played_by[seat];
    Turns *turns = &chain->turns[seat];
    double likelihood = promise_fits(view->contract.promises[seat], dealt);
    for (int turn = 0; turn < turns->count; turn++) {
        View *then = &turns->views[turn];
        view_suppose(then, seat, dealt);
        const Card expected = book_advice_for_contract(then).card;
        const bool was_choice_of_suit = card_suit(expected) != card_suit(turns->cards[turn]);
        likelihood *= cards_have(view_equals(then, turns->cards[turn]), expected) ? 1
                      : was_choice_of_suit                                        ? for_another_suit
                                           : for_another_rank;
    }
    return likelihood;
}

static double likelihood_in_any_style(LayoutChain *chain, Seat seat, CardSet hand) {
    Turns *turns = &chain->turns[seat];
    double by_style[STYLES];
    memcpy(by_style, chances_of_styles[seat == seat_partner(chain->view->seat)], sizeof by_style);
    by_style[STYLE_CONVENTIONAL] *= view_can_read(chain->view, seat);
    for (int turn = 0; turn < turns->count; turn++) {
        view_suppose(&turns->views[turn], seat, hand | chain->view->played_by[seat]);
        weigh_styles(&turns->views[turn], turns->cards[turn], by_style);
    }
    return by_style[STYLE_CONVENTIONAL] + by_style[STYLE_FREE];
}

static double likelihood_of(LayoutChain *chain, Seat seat, CardSet hand) {
    Remembered *entry =
        &chain->remembered[seat][hand * UINT64_C(0x9e3779b97f4a7c15) >> (64 - REMEMBERED_BITS)];
    if (entry->likelihood == 0 || entry->hand != hand) {
        *entry = (Remembered){hand, (view_has_contract(chain->view)
                                         ? likelihood_in_contract
                                         : likelihood_in_any_style)(chain, seat, hand)};
    }
    return entry->likelihood;
}

/* Leaves the layout as it is if the cards drawn cannot change places. */
static void exchange_two_cards(LayoutChain *chain, Hands *layout) {
    int first = random_below(&chain->random, 3);
    for (int i = 0; i < 3; i++) {
        first = chain->view->faced[chain->sampler.seats[i]] ? (i + 1) % 3 : first;
    }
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
        const bool changed = seat != chain->view->seat && !chain->view->faced[seat] &&
                             next.hands[seat] != chain->now.hands[seat];
        likelihoods[seat] =
            changed ? likelihood_of(chain, seat, next.hands[seat]) : chain->likelihoods[seat];
        odds *= likelihoods[seat] / chain->likelihoods[seat];
    }
    if (always || random_fraction(&chain->random) < odds) {
        chain->now = next;
        memcpy(chain->likelihoods, likelihoods, sizeof likelihoods);
    }
}

static LayoutChain *chain_new(const View *view, uint64_t seed) {
    LayoutChain *chain = g_new0(LayoutChain, 1);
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
    return chain;
}

/* With no card to go by, a fresh layout is as good as any walk. */
static Hands walk(LayoutChain *chain, int steps, bool afresh) {
    const View *view = chain->view;
    const bool has_evidence = !view_has_one_layout(view) &&
                              (view->trick_count || view->trick.count || view_has_contract(view));
    if (afresh || !has_evidence) {
        step(chain, true);
    }
    for (; has_evidence && steps > 0; steps--) {
        step(chain, false);
    }
    return chain->now;
}

static void walk_at(Pace pace, const View *view, uint64_t seed, Hands *layouts, int count) {
    g_autofree LayoutChain *chain = chain_new(view, seed);
    for (int i = 0; i < count; i++) {
        const bool afresh = i % pace.layouts_from_one_start == 0;
        layouts[i] = walk(chain, afresh ? FIRST_STEPS : pace.steps_between, afresh);
    }
}

void infer_layouts(const View *view, uint64_t seed, Hands *layouts, int count) {
    walk_at((Pace){12, 64}, view, seed, layouts, count);
}

void infer_layouts_for_chances(const View *view, Hands *layouts, int count) {
    walk_at((Pace){36, 25}, view, 0, layouts, count);
}

static double fit_of_turn(LayoutChain *chain, Seat seat, CardSet hand, int turn) {
    /* Beside the book's card: its equal, another of its suit, or one of another suit. Partner is
     * trusted more than the other side. */
    static const double chances[2][3] = {{0.7, 0.2, 0.35}, {0.4, 0.08, 0.2}};
    const double *chance = chances[seat == seat_partner(chain->view->seat)];
    View *then = &chain->turns[seat].views[turn];
    view_suppose(then, seat, hand | chain->view->played_by[seat]);
    const Card played = chain->turns[seat].cards[turn];
    const Card expected = book_advice(then).card;
    /* The table of leads is for a suit's first round, early in the deal. */
    const bool any_equal_will_do = then->trick.count == 0 && (then->rounds[card_suit(played)] ||
                                                              then->trick_count >= EARLY_TRICKS);
    return played == expected ||
                   (any_equal_will_do && cards_have(view_equals(then, played), expected))
               ? 1
           : card_suit(played) != card_suit(expected)        ? chance[2]
           : cards_have(view_equals(then, played), expected) ? chance[0]
                                                             : chance[1];
}

void draw_layouts_with_fits(const View *view, Hands *layouts, CardFits *fits, int count) {
    g_autofree LayoutChain *chain = chain_new(view, 0);
    for (int i = 0; i < count; i++) {
        sampler_draw(&chain->sampler, &chain->random, layouts[i].hands);
        fits[i] = (CardFits){0};
        FOR_EACH_SEAT (seat) {
            const Turns *turns = &chain->turns[seat];
            for (int turn = 0; seat != view->seat && turn < turns->count; turn++) {
                fits[i].of[turns->cards[turn]] =
                    view_can_read(view, seat)
                        ? (float)fit_of_turn(chain, seat, layouts[i].hands[seat], turn)
                        : 1;
            }
        }
    }
}
