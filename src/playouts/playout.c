/* A beam search, a card at a time, over the cards that keep the value. */
#include "playouts/playout.h"

#include <glib.h>
#include <string.h>

#include "players/perfect_play.h"

enum { WIDEST_BEAM = 16, MOST_CHILDREN = WIDEST_BEAM * HAND_SIZE };

/* What it costs to depart from the model, on the scale of card_oddness. */
enum { NEW_LEAD = 2, NEW_SUIT = 1, WINNER_SPENT = 6 };

typedef struct {
    Play play;
    CardSet winners;
    int cost; /* in quarters */
    int oddness;
} Path;

typedef struct {
    Solver *solver;
    int totals[SIDES];
    /* Of the model; all empty if there is none. */
    int likeness;
    CardSet winners;
    CardSet leads;
    CardSet suits_led[SIDES];
} Steering;

/* Early tricks are dear to solve. */
static int beam_width(const Play *play) {
    const int left = play_tricks_left(play);
    return left > 9 ? 1 : left > 7 ? WIDEST_BEAM / 2 : WIDEST_BEAM;
}

static int departure(const Steering *steering, const Play *play, Card card) {
    const Seat seat = play_turn(play);
    if (!steering->winners) {
        return 0;
    }
    if (play->trick.count == 0) {
        return (steering->leads & play_equals(play, card) ? 0 : NEW_LEAD) +
               (cards_have(steering->suits_led[play_side(play, seat)], card) ? 0 : NEW_SUIT);
    }
    if (play->misere) {
        return 0;
    }
    const CardSet held = cards_in(play->hands[seat], card_suit(card));
    const bool thrown = card_suit(card) != trick_suit(&play->trick) &&
                        !card_beats(card, play->trick.best, play->trump);
    return !thrown                               ? 0
           : cards_have(steering->winners, card) ? WINNER_SPENT
           : held & steering->winners            ? WINNER_SPENT / 3
                                                 : 0;
}

static Path extended(const Steering *steering, const Path *path, Card card) {
    Path next = *path;
    play_card(&next.play, card);
    if (next.play.trick.count == 0) {
        const Trick *trick = &next.play.last_trick;
        const CardSet suit = cards_in(next.play.dealt[trick->winner], card_suit(trick->best));
        next.winners |= card_bit(trick->best);
        const bool more = cards_count(next.winners & suit) > cards_count(steering->winners & suit);
        next.cost += steering->winners && more && !next.play.misere ? 4 * steering->likeness : 0;
    }
    return next;
}

/* An odd card costs little where there is nothing better. */
static int add_children(const Steering *steering, const Path *path, Path *children) {
    const Play *play = &path->play;
    const int side = play_side(play, play_turn(play));
    const CardSet legal = play_legal(play);
    CardSet best = play_equals(play, cards_lowest(legal)) == legal
                       ? legal
                       : solver_cards_reaching(steering->solver, play,
                                               steering->totals[side] - play->won[side]);
    /* Once a misère is lost, no card matters. */
    best = play->misere && !best ? legal : best;
    best = solver_stopped(steering->solver) ? card_bit(cards_lowest(legal)) : best;
    int count = 0;
    int least = G_MAXINT;
    int least_oddness = G_MAXINT;
    for (; best; best &= ~play_equals(play, cards_lowest(best))) {
        const Card card = usual_equal(play, cards_lowest(best));
        const int oddness = card_oddness(play, card);
        const int cost = oddness + departure(steering, play, card);
        children[count] = extended(steering, path, card);
        children[count].cost += 4 * cost;
        children[count++].oddness += oddness;
        least = MIN(least, cost);
        least_oddness = MIN(least_oddness, oddness);
    }
    for (int i = 0; i < count; i++) {
        children[i].cost -= 3 * least;
        children[i].oddness -= least_oddness;
    }
    return count;
}

static bool transposes(const Path *a, const Path *b) {
    return a->winners == b->winners && a->play.trick.leader == b->play.trick.leader &&
           trick_cards(&a->play.trick) == trick_cards(&b->play.trick) &&
           memcmp(a->play.hands, b->play.hands, sizeof a->play.hands) == 0;
}

/* Keeps the cheapest that differ, the earlier among equals. */
static int keep_cheapest(Path *children, int count, Path *beam, int width) {
    g_assert(count > 0);
    int kept = 0;
    while (kept < width) {
        Path *cheapest = children;
        for (Path *child = children; child < children + count; child++) {
            cheapest = child->cost < cheapest->cost ? child : cheapest;
        }
        if (cheapest->cost == G_MAXINT) {
            break;
        }
        beam[kept] = *cheapest;
        for (Path *child = children; child < children + count; child++) {
            child->cost = transposes(child, &beam[kept]) ? G_MAXINT : child->cost;
        }
        kept++;
    }
    return kept;
}

static Steering steering_for(Solver *solver, const Play *play, const Playout *model) {
    Steering steering = {.solver = solver, .totals[0] = best_total(solver, play, 0)};
    steering.totals[1] = play_tricks_done(play) + play_tricks_left(play) - steering.totals[0];
    for (int number = 0; model && number < model->count; number++) {
        const Trick *trick = playout_trick(model, number);
        steering.winners |= card_bit(trick->best);
        steering.leads |= card_bit(trick->cards[0]);
        steering.suits_led[play_side(play, trick->seats[0])] |= suit_cards(trick_suit(trick));
    }
    return steering;
}

void playout_find(Playout *playout, Solver *solver, const Play *play, const Play *begun,
                  const Playout *model, int likeness) {
    Steering steering = steering_for(solver, begun, model);
    steering.likeness = likeness;
    g_autofree Path *children = g_new(Path, MOST_CHILDREN);
    Path beam[WIDEST_BEAM] = {
        {.play = *begun,
         .winners = tricks_won_with(play, begun, 0) | tricks_won_with(play, begun, 1)}};
    for (int width = 1; !play_over(&beam[0].play);) {
        int count = 0;
        for (int i = 0; i < width; i++) {
            count += add_children(&steering, &beam[i], children + count);
        }
        width = keep_cheapest(children, count, beam, beam_width(&beam[0].play));
    }
    playout_of(playout, play, &beam[0].play);
    playout->oddness = beam[0].oddness;
}

void playout_of(Playout *playout, const Play *play, const Play *end) {
    playout->count = playout->oddness = 0;
    Play now = playout->before[0] = play_trick_start(play);
    while (!play_over(&now)) {
        play_card(&now, end->history[now.played]);
        if (now.trick.count == 0) {
            playout->before[++playout->count] = now;
        }
    }
}

int playout_when(const Playout *playout, Card card) {
    int number = 0;
    while (!cards_have(trick_cards(playout_trick(playout, number)), card)) {
        number++;
        g_assert(number < playout->count);
    }
    return number;
}

Seat playout_holder(const Playout *playout, Card card) {
    Seat seat = NORTH;
    while (seat < NO_SEAT && !cards_have(playout->before[0].hands[seat], card)) {
        seat++;
    }
    return seat;
}

CardSet playout_winners(const Playout *playout, int side) {
    return tricks_won_with(&playout->before[0], playout_end(playout), side);
}

int end_of_run(const Playout *line, int from) {
    const int side = play_side(line->before, playout_trick(line, from)->winner);
    while (from + 1 < line->count &&
           play_side(line->before, playout_trick(line, from + 1)->winner) == side) {
        from++;
    }
    return from;
}

Fate playout_fate(const Playout *playout, Card card) {
    const Trick *trick = playout_trick(playout, playout_when(playout, card));
    const bool follows = card_suit(card) == trick_suit(trick);
    if (trick->best == card) {
        return follows ? FATE_WINS : FATE_RUFFS;
    }
    if (card_suit(card) == card_suit(trick->best)) {
        return FATE_BEATEN;
    }
    return follows ? FATE_RUFFED : FATE_THROWN;
}
