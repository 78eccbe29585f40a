/* Shuffling, cutting for partners, and dealing. */
#pragma once

#include "base/random.h"
#include "rules/play.h"

typedef struct {
    CardSet hands[SEATS];
    Seat dealer;
    Card turn_up;
} Deal;

/* Players, numbered 0 to 3, from the lowest cut to the highest: the first deals, with the second
 * for partner. */
typedef struct {
    int order[SEATS];
    Card cards[SEATS]; /* that each player cut first */
    bool cut_again;
} Cut;

/* What is known of a layout. Each hand is to be made up to its size without using its voids. */
typedef struct {
    CardSet hands[SEATS];
    CardSet voids[SEATS]; /* whole suits */
    int sizes[SEATS];
} PartDeal;

/* Puts `cards` into `pack` in a random order, and returns how many there are. */
int deal_shuffle(Random *random, CardSet cards, Card pack[PACK_SIZE]);

/* One of `cards`, or NO_CARD if there are none. */
Card deal_draw(Random *random, CardSet cards);

/* Cuts, with the ace low. Only the players in a tie that matters cut again. */
Cut cut_for_partners(Random *random);

/* Deals `cards` each, one at a time from the dealer's left; the dealer's last is the turn-up. */
Deal deal_pack(const Card pack[PACK_SIZE], Seat dealer, int cards);

/* Whole hands from a shuffled pack. */
Deal deal_whole_pack(Random *random, Seat dealer);

/* With the turn-up for trumps and the dealer's left to lead. */
Play deal_play(const Deal *deal);

/* A shuffled deal of `cards` to each hand, by a random dealer whose last card names trumps. */
Play deal_random_play(Random *random, int cards);

/* Completes the hands from `spare`. False if no layout fits. */
bool deal_complete(PartDeal *deal, CardSet spare, Random *random);
