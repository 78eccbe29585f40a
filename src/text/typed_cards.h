/* Cards, hands, seats and suits, in all the ways that people type them. */
#pragma once

#include "cards/card.h"
#include "text/input_fault.h"

/* `SA`, `as`, `♠A`, `10h`, `ace of spades`. */
bool typed_card(const char *text, Card *card, GError **error);

/* Any number of cards, with or without spaces or commas between them. */
bool typed_cards(const char *text, CardList *list, GError **error);

/* A card, or only a rank or a suit if one `legal` card fits. If none does but one in `hand` would,
 * that is the card meant, and the rules can say why it is not allowed. */
bool typed_choice(const char *text, CardSet legal, CardSet hand, Card *card, GError **error);

/* `AQ4.K2..T98`, `AQ4 K2 - 1098`, `♠AQ4 ♥K2 ♣1098`, or a list of cards. */
bool typed_hand(const char *written, CardSet *hand, GError **error);

/* A hand of which some small cards are known only by their suit. */
typedef struct {
    CardSet named;
    int small[SUITS];
} RoughHand;

/* As typed_hand, with an x for each such card: `AQx.Kx..xxx`. */
bool typed_rough_hand(const char *written, RoughHand *hand, GError **error);

/* A suit's letter, name or symbol; `N`, `NT` or `none` for NO_SUIT. */
bool typed_trump(const char *text, Suit *trump, GError **error);

bool typed_seat(const char *text, Seat *seat, GError **error);

/* `S N`, `South, North`, `NS`. */
bool typed_seats(const char *text, Seats *seats, GError **error);

/* `yes` or `no`. */
bool typed_flag(const char *text, bool *flag);

/* Two numbers below `limit`, like 3-4. */
bool typed_pair(const char *text, int limit, int pair[SIDES]);

/* The words of `text`, which any white space separates. Free with g_strfreev. */
char **typed_words(const char *text);
