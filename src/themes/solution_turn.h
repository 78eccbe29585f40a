/* One turn of a solution, as the tests of the themes look at it. */
#pragma once

#include <glib.h>

#include "findings/finding.h"
#include "themes/solution.h"

typedef struct {
    Theme theme;
    int key;         /* the card of the solution on which it turns */
    Card gain;       /* a card that wins because of it, or NO_CARD */
    Finding hint;    /* the idea, without the card */
    Finding point;   /* what the key card does, as far as can be seen when it is played */
    Findings reason; /* what follows, and why nothing else will do */
} ThemeProof;

/* Each is asked about every turn of the goal's side. They are in the files named *_themes.c. */
typedef bool ThemeTest(const Solution *solution, int at, ThemeProof *proof);
ThemeTest prove_finesse, prove_long_suit, prove_entry, prove_draw_trumps, prove_ruff,
    prove_cross_ruff, prove_force, prove_promotion, prove_hold_up, prove_discard, prove_unblock,
    prove_refusal_to_overtrump, prove_grand_coup, prove_throw_in, prove_squeeze;

/* A turn of the solution, and the trick that it belongs to once that is finished. */
typedef struct {
    const Play *play;
    Seat seat;
    Seat partner;
    Seat left;
    Seat right;
    Card card;
    Suit suit; /* of the card */
    CardSet trumps;
    CardSet theirs; /* all that the other side holds */
    CardSet making; /* the cards that make the goal */
    const Trick *trick;
    const Play *after; /* the trick */
    bool won;
    bool ruffed; /* the trick went to a trump, which was not led */
} SolutionTurn;

SolutionTurn solution_turn(const Solution *solution, int at);

/* The turn's seats, its card and suit, and who wins its trick with what, for a test to add to. */
Finding turn_facts(const SolutionTurn *turn);

/* Sets the hint, the point and the first of the reasons, all about the same facts. */
void state_proof(ThemeProof *proof, Finding facts, FindingId hint, FindingId point,
                 FindingId reason);
void add_reason(ThemeProof *proof, Finding facts, FindingId reason);

static inline CardSet holding(const Play *play, Seat seat, Suit suit) {
    return cards_in(play->hands[seat], suit);
}

/* A lead, where some card loses and only cards of its suit make the goal. */
static inline bool is_only_suit_to_lead(const SolutionTurn *turn) {
    return turn->play->trick.count == 0 && turn->making == cards_in(turn->making, turn->suit) &&
           play_legal(turn->play) & ~suit_cards(turn->suit);
}

/* The card that `seat` played to a finished trick. */
static inline Card card_from(const Trick *trick, Seat seat) {
    return trick->cards[(seat + SEATS - trick->seats[0]) % SEATS];
}
