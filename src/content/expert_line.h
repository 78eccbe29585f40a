/* The interpreter of an expert line: what is due next, and what a card does to the rest of it. The
 * tutor, the loader and the checker all follow a line through this. */
#pragma once

#include "content/document.h"

/* A point in an exercise. It is a plain value: copy it to try a card or to go back. */
typedef struct {
    GameState state;
    const Exercise *exercise;
    const GArray *line; /* the exercise's, or a branch of it */
    guint next;         /* item of the line */
    bool astray;        /* in a branch that follows a mistake, where the goal no longer counts */
    Card forsaken;      /* the line's card, if another right one has cut the line short */
    bool insisted;      /* on a mistake, in a problem, after which no card is judged */
    int free_until; /* the number of finished tricks at which free play ends; 0 before it starts */
    /* A card that touches the expected one changes places with it in the rest of the line. This is
     * by the card written, and NO_CARD if it is itself. */
    Card stand_ins[SUITS * BITS_PER_SUIT];
} Turn;

typedef enum {
    DUE_REMARK,
    DUE_RECALL,
    DUE_QUIZ,
    DUE_SCRIPTED_CARD,
    DUE_EXPECTED_CARD,
    DUE_FREE_CARD,      /* the learner's, in free play or past the end of the line */
    DUE_COMPUTERS_CARD, /* for a turn that the line leaves open */
    DUE_IMPOSSIBLE,     /* the item cannot be played here */
} Due;

Turn turn_opening(const Exercise *exercise);

/* Moves past any free play that is over. */
Due line_due(Turn *turn);

/* NULL once the line has ended. */
const LineItem *line_item(const Turn *turn);
void line_end(Turn *turn);

/* The line has ended, and any goal is made or lost. A trick is played out if the line was cut short
 * in it, or as far as the learner's turn if there are branches. */
bool turn_is_decided(const Turn *turn);

/* Plays a card for the current item, and moves on to the next. */
void line_play(Turn *turn, Card card);

bool line_has_branches(const GArray *line);

/* The current item's branch for `card`, or NULL. */
const Branch *line_branch(const Turn *turn, Card card);

/* Moves to the head of one of the current item's branches. If another unseen hand has its card,
 * that changes places with the line's own. False if the card cannot be played all the same. */
bool line_enter(Turn *turn, const Branch *branch);

/* Moves on as the learner is about to play `card`, which stands in for `written`, or for no listed
 * card if that is NO_CARD. Without a branch, the line ends unless it can go on after that. */
void line_accept(Turn *turn, Card card, Card written);
void line_exchange(Turn *turn, Card a, Card b);

/* What the line now means by cards or text as written. The caller frees the text. */
CardSet line_cards(const Turn *turn, CardSet written);
char *line_text(const Turn *turn, const char *written);

/* The first of the current item's cards that is among `choices`, or NO_CARD. */
Card line_first_card(const Turn *turn, CardSet choices);

/* Plays the first card of each item for as long as the line says every card. Before each, `visit`
 * may stop it by returning false. Returns what is then due. */
typedef bool LineVisitor(const Turn *turn, Due due, void *data);
Due line_follow(Turn *turn, LineVisitor *visit, void *data);

/* The first item from here on that the rules do not allow, or NULL. Past a card that the line
 * leaves open, a card is only known to be wrong if it is in no hand that could play it. */
const LineItem *line_first_fault(Turn turn, GError **error);

/* The same, in the line or in any branch that is reached without a card being left open. */
const LineItem *branches_first_fault(Turn turn, GError **error);
