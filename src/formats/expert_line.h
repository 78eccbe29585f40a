/* Following an expert line. When the learner plays a card that touches the expected one, the two
 * change places in the rest of the line; the cursor keeps track of that. */
#pragma once

#include "formats/document.h"

typedef struct {
    const GArray *items;
    guint next;
    Card stand_ins[SUITS * BITS_PER_SUIT]; /* by the card written; NO_CARD if it is itself */
} LineCursor;

LineCursor line_start(const Exercise *exercise);

/* NULL once the line has ended. */
const LineItem *line_item(const LineCursor *cursor);
void line_end(LineCursor *cursor);
void line_exchange(LineCursor *cursor, Card a, Card b);

/* What the line now means by cards or text as written. The caller frees the text. */
CardSet line_cards(const LineCursor *cursor, CardSet written);
char *line_text(const LineCursor *cursor, const char *written);

/* The first of the current item's cards that is among `choices`, or NO_CARD. */
Card line_first_card(const LineCursor *cursor, CardSet choices);

/* The first item from the cursor on that the rules do not allow, or NULL. Nothing can be told
 * past free play, or past a turn that the line leaves to the computer. */
const LineItem *line_first_fault(const Exercise *exercise, LineCursor cursor, Play play,
                                 GError **error);

/* Deals the hands that `layout` leaves out, to fit the turn-up, the `played` cards and the line.
 * The same `id` gives the same hands. */
bool line_deal_rest(Layout *layout, const Exercise *exercise, const CardList *played,
                    const char *id, GError **error);
