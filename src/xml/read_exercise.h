/* The elements that hold cards: <deal>, <play> and <puzzle>. */
#pragma once

#include "xml/element.h"

/* False, with a fault, if the hands cannot be read or share a card. */
bool read_layout(Reader *reader, const xmlNode *deal, Layout *layout);

/* The `trump` and `turn-up` of `node`. False if it has neither. */
bool read_trump(Reader *reader, const xmlNode *node, Suit *trump, Card *turn_up);

void read_exercise(Reader *reader, const xmlNode *node, Step *step);
