/* collect SEED DEALS CARDS [two-suited] > SAMPLES
 *
 * Walks down the proofs of random deals, most often where they are largest. Wherever the mover can
 * succeed and has a choice, it measures what each card costs to search from an empty table. */
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "rules/deal.h"
#include "sample.h"
#include "solver/move_order.h"
#include "solver/search.h"
#include "solver/solver.h"

enum { MOST_PATHS = 96, NODES_PER_PATH = 24, PATIENCE = 12 };

static Solver *solver;
static Random generator;

static void walk(const Play *play, int need, int paths, float nodes);

static void walk_after(const Play *play, Card card, int need, int paths, float nodes) {
    const Play next = play_after(play, card);
    const int side = play_side(play, play_turn(play));
    const int left = play_tricks_left(&next);
    need -= next.won[side] - play->won[side];
    if (paths > 0 && nodes > 1 && need > 0 && need <= left) {
        walk(&next, play_side(&next, play_turn(&next)) == side ? need : left - need + 1, paths,
             nodes);
    }
}

/* Lists the moves in the order that the search would try them. `nodes` is about what the whole
 * position cost: a card that costs far more is given up as a failure. */
static Sample measure(const Play *play, int need, float nodes) {
    static Corrections none;
    const SearchRoot root = search_root(play, need);
    const Position *position = &root.position;
    Sample sample = {.root = root};
    const Act act = act_at(position, root.stage, root.place);
    CardSet untried = position_moves(position, root.stage, root.place, act);
    Outlook outlook;
    MoveList list;
    outlook_of(position, &outlook);
    order_moves(&none, position, &outlook, situation_at(position, root.stage, root.place, act),
                likely_moves(position, root.stage, root.place, act, untried), &list);
    for (; untried; sample.count++) {
        const Card card = order_best(&list, untried);
        untried ^= card_bit(card);
        const uint64_t before = solver_nodes(solver);
        solver_forget(solver);
        solver_limit_nodes(solver, (uint64_t)nodes * PATIENCE + 50);
        const bool made = solver_card_reaches(solver, play, card, need);
        sample.cards[sample.count] = card;
        sample.made[sample.count] = made && !solver_stopped(solver);
        sample.nodes[sample.count] = (float)(solver_nodes(solver) - before);
        solver_resume(solver);
    }
    return sample;
}

static void walk(const Play *play, int need, int paths, float nodes) {
    Sample sample = measure(play, need, nodes);
    int searched = 0;
    float total = 0;
    bool made = false;
    while (searched < sample.count && !made) {
        made = sample.made[searched];
        total += sample.nodes[searched++];
    }
    sample.weight = sqrtf((float)paths);
    if (made && sample.count > 1 && fwrite(&sample, sizeof sample, 1, stdout) != 1) {
        g_error("cannot write the samples");
    }
    for (int i = 0; i < searched && total > 0; i++) {
        const int share =
            (int)((float)paths * sample.nodes[i] / total + random_fraction(&generator));
        walk_after(play, sample.cards[i], need, share, sample.nodes[i]);
    }
}

/* Each hand has two suits, which it shares with its neighbours or with partner. Shuffling hardly
 * ever gives this, so the order of discards in it would otherwise be left untaught. */
static Play two_suited_play(int cards) {
    const Seat third = random_below(&generator, 2) ? SOUTH : WEST;
    const Seat ring[SEATS] = {NORTH, EAST, third, third == SOUTH ? WEST : SOUTH};
    const int first_share = cards / 2 + random_below(&generator, 2);
    CardSet hands[SEATS] = {0};
    FOR_EACH_SUIT (suit) {
        Card pack[PACK_SIZE];
        deal_shuffle(&generator, suit_cards(suit), pack);
        for (int i = 0; i < cards; i++) {
            hands[ring[(suit + (i >= first_share)) % SEATS]] |= card_bit(pack[i]);
        }
    }
    return play_start(hands, (Suit)random_below(&generator, SUITS),
                      (Seat)random_below(&generator, SEATS));
}

int main(int argc, char **argv) {
    if (argc != 4 && argc != 5) {
        g_printerr("usage: collect SEED DEALS CARDS [two-suited] > SAMPLES\n");
        return 2;
    }
    generator.state = g_ascii_strtoull(argv[1], NULL, 10);
    const int cards = CLAMP((int)g_ascii_strtoll(argv[3], NULL, 10), 2, HAND_SIZE);
    solver = solver_new((SolverOptions){0});
    for (gint64 deals = g_ascii_strtoll(argv[2], NULL, 10); deals > 0; deals--) {
        Play play = argc == 5 ? two_suited_play(cards) : deal_random_play(&generator, cards);
        /* Whist always has trumps, but endings and bridge deals may not. */
        play.trump = random_below(&generator, 12) ? play.trump : NO_SUIT;
        const uint64_t before = solver_nodes(solver);
        const int need = solver_value(solver, &play) + random_below(&generator, 2);
        const float nodes = (float)(solver_nodes(solver) - before);
        if (need > 0 && need <= cards) {
            walk(&play, need, MIN((int)nodes / NODES_PER_PATH + 1, MOST_PATHS), nodes);
        }
    }
    solver_free(solver);
    return 0;
}
