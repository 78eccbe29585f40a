#include "playouts/certainty.h"

#include <glib.h>
#include <string.h>

#include "players/perfect_play.h"
#include "playouts/oddness.h"

enum { MOST_TRICKS = 7, MOST_NODES = 1500, ABSURD = 8 };

typedef struct {
    Solver *solver;
    Event event;
    int side;
    int totals[SIDES];
    int last_trick;
    int nodes;
} Claim;

static bool fits(const Event *event, const Trick *trick) {
    return (!event->lead || cards_have(event->lead, trick->cards[0])) &&
           (!event->best || cards_have(event->best, trick->best)) &&
           (!event->also || event->also & trick_cards(trick));
}

static bool is_still_possible(const Claim *claim, const Play *play, int wanted) {
    const Event *event = &claim->event;
    const CardSet live = play_live_cards(play);
    return play_tricks_done(play) < claim->last_trick && (!event->lead || event->lead & live) &&
           (!event->also || event->also & live) &&
           (!event->best || cards_count(event->best & live) >= wanted);
}

static CardSet sensible_cards(const Play *play, CardSet cards) {
    int oddness[SUITS * BITS_PER_SUIT] = {0};
    int least = G_MAXINT;
    FOR_EACH_CARD (card, cards) {
        oddness[card] = card_oddness(play, card);
        least = MIN(least, oddness[card]);
    }
    CardSet sensible = 0;
    FOR_EACH_CARD (card, cards) {
        sensible |= oddness[card] - least < ABSURD ? card_bit(card) : 0;
    }
    return sensible;
}

static bool holds(Claim *claim, const Play *play, int wanted) {
    wanted -= play->trick.count == 0 && fits(&claim->event, &play->last_trick);
    const bool misere_is_lost = play->misere && play->trick.count == 0 &&
                                play->last_trick.winner == seating_lone_seat(play->seating);
    if (wanted <= 0 || misere_is_lost || !is_still_possible(claim, play, wanted) ||
        ++claim->nodes > MOST_NODES) {
        return wanted <= 0;
    }
    const int side = play_side(play, play_turn(play));
    const bool tries = side == claim->side;
    CardSet rest = play_legal(play);
    if (play_equals(play, cards_lowest(rest)) != rest) {
        rest = solver_cards_reaching(claim->solver, play, claim->totals[side] - play->won[side]);
        rest = tries ? rest : sensible_cards(play, rest);
    }
    for (; rest; rest &= ~play_equals(play, cards_lowest(rest))) {
        const Play next = play_after(play, usual_equal(play, cards_lowest(rest)));
        if (holds(claim, &next, wanted) == tries) {
            return tries;
        }
    }
    return !tries;
}

Ability can_bring_about(Certainty *certainty, int side, Event event) {
    const Play *play = &certainty->play;
    if (play_tricks_left(play) > MOST_TRICKS) {
        return TOO_HARD_TO_TELL;
    }
    for (int i = 0; i < certainty->count; i++) {
        if (certainty->answers[i].side == side &&
            memcmp(&certainty->answers[i].event, &event, sizeof event) == 0) {
            return certainty->answers[i].ability;
        }
    }
    const int first = play_tricks_done(play) - (play->trick.count == 0);
    Claim claim = {certainty->solver,
                   event,
                   side,
                   {best_total(certainty->solver, play, 0), best_total(certainty->solver, play, 1)},
                   first + (event.within ? event.within
                                         : play_tricks_done(play) + play_tricks_left(play) - first),
                   0};
    const bool can = holds(&claim, play, MAX(event.times, 1));
    const int at = MIN(certainty->count, MOST_ANSWERS - 1);
    certainty->count = at + 1;
    certainty->answers[at].event = event;
    certainty->answers[at].side = side;
    certainty->answers[at].ability = claim.nodes > MOST_NODES ? TOO_HARD_TO_TELL
                                     : can                    ? CAN
                                                              : CAN_NOT;
    return certainty->answers[at].ability;
}
