/* The position line, `DEAL TRUMP LEADER [CARD...]`, and the checks that any deal must pass. */
#pragma once

#include "content/document.h"
#include "formats/hidden_hands.h"
#include "formats/terms_of_play.h"
#include "text/typed_cards.h"

/* PBN's deal: `N:` and four hands clockwise. A hand written `-` is not given. */
bool layout_parse(const char *text, Layout *layout, GError **error);

/* No card is in two hands. */
bool layout_check_cards(const Layout *layout, GError **error);

/* The given hands have 1 to 13 cards each, equally, but for an empty pair; `leader` has cards. */
bool layout_check_lengths(const Layout *layout, Seat leader, GError **error);

/* Says which rule the card at `index` would break, if any. */
bool listed_card_is_legal(const Play *play, const CardList *cards, int index, GError **error);

enum { NO_GOAL = -1 };

/* What a line may say after its cards. */
typedef struct {
    int goal;
    Card turn_up; /* NO_CARD if it is not given */
    Concealment concealment;
    TermsOfPlay of_play;
} PositionTerms;

/* Reads the `name=value` words and the facts, and adds the others to `cards`. */
bool position_terms_read(char **words, GString *cards, PositionTerms *terms, GError **error);

bool position_line_read(const char *line, Play *play, PositionTerms *terms, GError **error);

/* The same, where the terms are not wanted. */
bool position_line_parse(const char *line, Play *play, GError **error);

/* The caller frees each. */
char *deal_text(const CardSet hands[SEATS]);
char *position_line_text(const Play *play);
