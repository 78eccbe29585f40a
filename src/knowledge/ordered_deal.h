/* Whole deals that fit facts about the hands. Each is drawn with the same chance, however rare they
 * are: the ways to share out each suit are counted first, so that no deal is ever thrown away. */
#pragma once

#include <glib.h>

#include "base/random.h"
#include "knowledge/hand_fact.h"
#include "rules/play.h"

/* What is asked of each hand as it is dealt. */
typedef struct {
    CardSet held[SEATS];
    int least[SEATS][SUITS];
    int most[SEATS][SUITS];
} DealOrder;

/* Any deal that these facts are true of. */
DealOrder order_of_facts(const HandFact *facts, int count);
void order_add(DealOrder *order, HandFact fact);
bool order_is_met(const DealOrder *order, const CardSet dealt[SEATS]);

typedef struct Dealer Dealer;

/* NULL if no deal fits. */
Dealer *dealer_new(const DealOrder *order);
void dealer_free(Dealer *dealer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dealer, dealer_free)

/* How many deals fit. */
double dealer_count(const Dealer *dealer);
Hands dealer_draw(const Dealer *dealer, Random *random);
