/* Puts the play of an exercise into a scene, showing only what the learner may see. */
#pragma once

#include "rules/stock.h"
#include "tutor/scene.h"

typedef struct {
    Scene *scene;
    const Exercise *exercise;
    const char *caption;    /* NULL for the real play */
    const StockGame *stock; /* NULL if the game has none */
    StockCounting counting;
    bool tracking;
} Narrator;

void narrate_position(const Narrator *narrator, const Play *play);

/* Plays `card` and tells it, and the trick if that finishes it. */
void narrate_card(const Narrator *narrator, Play *play, Card card, EventKind kind);

/* The same in a game that may have a stock, with the cards that are drawn. */
void narrate_game_card(const Narrator *narrator, StockGame *game, Card card, EventKind kind);

/* Tells the cards that lead from `play` to `end`. */
void narrate_until(const Narrator *narrator, Play play, const Play *end);

void narrate_last_trick(const Narrator *narrator, const Play *play);

/* Tells what each legal card takes with open hands. */
void narrate_values(const Narrator *narrator, Solver *solver, const Play *play);

/* Scores a whole deal, from the score that it began at, and moves the markers. */
DealScore narrate_score(const Narrator *narrator, const Play *play, GameScore before);

/* Tells a score that is for tricks over `book`, and moves the markers. The learner's side is first.
 */
void narrate_points(Scene *scene, const int tricks[SIDES], DealScore score, const char *book);
