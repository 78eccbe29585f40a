/* One turn of a solution, as the tests of the themes look at it. */
#pragma once

#include <glib.h>

#include "findings/theme_ids.h"
#include "themes/solution.h"

/* Each is asked about every turn of the goal's side. They are in the files named *_themes.c. */
typedef bool ThemeTest(const Solution *solution, int at);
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

static inline CardSet holding(const Play *play, Seat seat, Suit suit) {
    return cards_in(play->hands[seat], suit);
}

/* A lead, where some card loses and only cards of its suit make the goal. */
static inline bool is_only_suit_to_lead(const SolutionTurn *turn) {
    return turn->play->trick.count == 0 && turn->making == cards_in(turn->making, turn->suit) &&
           play_legal(turn->play) & ~suit_cards(turn->suit);
}
