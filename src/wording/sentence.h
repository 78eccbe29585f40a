/* Turns findings into prose. A sentence names the members of its Finding as places:
 *
 *   {card} {seat} {suit} {count}   as a card, "West", "spades" and a figure
 *   {suit:one} {suit:kind}         "spade"; and the same, but "trump" for the trump suit
 *   {suit:kinds} {card:rank}       "spades" or "trumps"; "queen"
 *   {count:trick}                  "no tricks", "1 trick", "2 tricks"; any noun, `one` or `kind`
 *   {cards:and} {parts:and}        a list, with that word or sign before its last item
 *   {cards:together}               with only spaces between
 *   {number:halves} {count:signed} "2.5" for five halves; "+3"
 *   {cards:ranks}                  "the king or queen"
 *   {principle:title} {cause:flaw} words from their own tables
 *   [lose]                         "loses", or "would lose" if the finding is only supposed
 *
 * Words between asterisks are emphasised. The caller frees what is returned. */
#pragma once

#include "findings/finding.h"

char *findings_prose(Findings findings);
char *finding_prose(Finding finding);
