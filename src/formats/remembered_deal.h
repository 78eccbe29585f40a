/* A real deal as a player remembers it. Each forgotten small card is given a rank, which is only a
 * guess and gives way when the card is named later. */
#pragma once

#include "formats/position_callbacks.h"

typedef struct {
    FoundPosition found;
    CardSet guessed;
} RememberedDeal;

int rough_hand_size(const RoughHand *hand);

/* Fails, and changes nothing, if the cards cannot be in that hand as well. */
bool rough_hands_add(RoughHand hands[SEATS], Seat seat, RoughHand more, GError **error);

/* Every hand is full, or all but one, which gets the rest. */
RememberedDeal remembered_deal_of(const RoughHand hands[SEATS], Suit trump, Seat leader);

bool remember_turn_up(RememberedDeal *deal, Card card, GError **error);

/* Plays the cards in `text`, or else none of them. A card that follows suit needs only its rank,
 * and x is a forgotten small card. */
bool remember_cards(RememberedDeal *deal, const char *text, GError **error);

/* A position line, in which a whole deal may have x for small cards and - for one hand. */
bool remembered_deal_read(const char *line, RememberedDeal *deal, GError **error);
