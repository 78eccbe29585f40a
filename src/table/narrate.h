/* Puts the play of a deal into a scene, showing only what the learner may see. */
#pragma once

#include "games/game.h"
#include "players/perfect_play.h"
#include "scene/scene.h"

/* Whose eyes the table is seen through. */
typedef struct {
    Seats learner;
    Seats faced; /* other hands that are seen */
    Goal goal;   /* its side is always set, and is told as "we" */
    bool has_goal;
    bool open;
    bool supposed; /* the hands that are not the learner's are made up */
    CardSet guessed;
    bool tracking;
    const char *caption; /* NULL for the real play */
} Viewpoint;

/* For `seat` alone, with the other hands hidden; and the same, but for any dummy. */
Viewpoint viewpoint_of(const Play *play, Seat seat);
Viewpoint viewpoint_in_game(const GameState *state, Seat seat);

void narrate_position(Scene *scene, Viewpoint viewpoint, const GameState *state);

/* Plays `card` and tells it, and the trick and what follows if that finishes it. */
void narrate_card(Scene *scene, Viewpoint viewpoint, GameState *state, Card card, EventKind kind);

/* Tells the cards that lead from `state` to `end`. */
void narrate_until(Scene *scene, Viewpoint viewpoint, GameState state, const Play *end);

/* "LABEL West SA, North S2 (marked), ...", for the caller to free. */
GString *trick_listed(const char *label, const Trick *trick, CardSet marked);
void narrate_last_trick(Scene *scene, Viewpoint viewpoint, const GameState *state);

/* Tells what each legal card takes with open hands. */
void narrate_values(Scene *scene, Solver *solver, const Play *play);

/* Scores a whole deal, from the score that it began at, and moves the markers. */
DealScore narrate_score(Scene *scene, int side, const GameState *state, GameScore before);
