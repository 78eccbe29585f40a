/* What a card looks like to the player who holds it, in the terms by which styles of play differ.
 */
#pragma once

#include "knowledge/view.h"

typedef enum {
    EARLY_LEAD,
    LATE_LEAD,
    SECOND_HAND,
    THIRD_HAND,
    FOURTH_HAND,
    RENOUNCE,
    OCCASIONS
} Occasion;

typedef enum {
    IS_THE_BOOKS,
    EQUALS_THE_BOOKS,
    IN_THE_BOOKS_SUIT,
    IS_LOWEST,
    IS_HIGHEST,
    IS_AS_GOOD_AS_HIGHEST,
    IS_IN_HIGH_SEQUENCE,
    IS_NEEDLESSLY_HIGH,
    IS_SECOND_BEST,
    GUARDS_AN_HONOUR,
    IN_DOUBLETON,
    IN_PARTNERS_SUIT,
    IN_UNOPENED_SUIT,
    IS_TRUMP_FROM_LENGTH,
    IS_ABOVE_AN_EQUAL,
    IS_MASTER,
    IS_UNDER_OWN_MASTER,
    IS_HONOUR,
    IS_TRUMP,
    IS_PLAIN_SINGLETON,
    IN_LONGEST_SUIT,
    IN_SUIT_THEY_RUFF,
    IN_SUIT_PARTNER_RUFFS,
    BEATS_AN_OPPONENT,
    BEATS_AN_OPPONENT_CHEAPLY,
    BEATS_PARTNER,
    TRAITS
} Trait;

typedef struct {
    Occasion occasion;
    CardSet legal;
    CardSet having[TRAITS]; /* legal cards only */
} CardTraits;

/* For a seat that has a partner. */
CardTraits card_traits(const View *view);
