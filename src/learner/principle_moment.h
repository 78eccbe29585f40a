/* Playing a deal by the book, up to the moment at which a principle decides the card. */
#pragma once

#include "book/advice.h"

/* False if no such moment comes to `seat` in the first half of the deal. */
bool play_to_principle(Play *play, Seat seat, const char *principle);
