/* Endings in which only a player who has counted can find the right card. */
#pragma once

#include "drills/memory_question.h"
#include "solver/solver.h"

/* The cards that are best in every layout that fits the view, if they are all equal and each other
 * card is worse in at least half the layouts; else none. For a few cards only: it tries them all.
 */
CardSet certain_cards(Solver *solver, const View *view);

/* Makes `other` a copy of `view` in which the card `unseen` was played instead of `played`. False
 * if that would change who won a trick. */
bool view_with_card_swapped(const View *view, Card played, Card unseen, View *other);

/* True if there is a certain card, and another would have been certain had one card of the play
 * been different. The question's `cards` are that card and the one that might have been played. */
bool question_of_winning_card(Solver *solver, const View *view, Question *question);
