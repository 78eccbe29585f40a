/* Text for the learner, with its cards and emphasis marked so that each front end can show them in
 * its own notation. The marks are control characters, which are removed from everything that a
 * user writes. A newline ends a paragraph, and LINE_BREAK only a line. */
#pragma once

#include <glib.h>

#include "cards/names.h"

typedef enum {
    MARK_CARD = 1, /* the card's two-letter code follows */
    MARK_EMPHASIS,
    MARK_EMPHASIS_END,
    MARK_TERM,
    MARK_TERM_END,
} Mark;

#define LINE_BREAK "\r"

enum { CARD_MARK_LENGTH = 3 };

Name prose_card(Card card);

/* For a "%s" in the same expression. */
#define CARD(card) (prose_card(card).text)

/* The card whose mark `mark` points at. */
Card prose_marked_card(const char *mark);

/* The term that `mark` begins, for the caller to free. */
char *prose_marked_term(const char *mark);

/* Whether `words` stand in `prose` as whole words, in any case. */
bool prose_mentions(const char *prose, const char *words);

/* "SA, SK and H2", with `conjunction` before the last. */
void prose_append_cards(GString *text, CardSet cards, const char *conjunction);

/* "1 trick", "3 tricks", "no tricks". */
Name prose_count(int count, const char *noun);

/* "1st", "2nd", "13th". */
Name prose_place(int place);

/* What begins an item of a list: "3. ", or "- " for the number 0. */
Name prose_item_label(int number);

/* The length of the label with which `line` begins; 0 if it is no item. */
int prose_item_indent(const char *line);
