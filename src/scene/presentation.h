/* How a scene is put before the learner. The front ends share these decisions. */
#pragma once

#include "scene/scene.h"

/* Round the table from the top, as the learner sees it. */
typedef enum { TOP, RIGHT_SIDE, BOTTOM, LEFT_SIDE } Edge;

Edge edge_of(const Board *board, Seat seat);

/* "you", "partner" and the like; NULL for a plain opponent. */
const char *seat_role(const Board *board, Seat seat);

/* NO_SUIT if none is to be shown. */
Suit trump_shown(const Board *board, unsigned withheld);

/* "won" or "top" if this card of the trick is to be marked so, or else NULL. */
const char *winner_mark(const Board *board, unsigned withheld, Card card);
bool marks_the_lead(const Board *board, unsigned withheld);

/* The events that appear together. */
typedef struct {
    guint end;
    bool holds; /* a finished trick is about to be cleared, and waits to be seen */
} Beat;

/* The beat that starts at the event `first`, and ends before the next card. */
Beat scene_beat(const Scene *scene, guint first);

/* The milliseconds for which the clock leaves a held trick; 0 if it waits for the learner. */
int held_milliseconds(const Scene *scene, guint revealed);

/* Whether an event belongs in the running text, and not only on the table. */
static inline bool event_is_spoken(const Event *event) {
    return event->text && (event->kind == EVENT_TEXT || event->kind == EVENT_RETURN);
}

/* Places among the first `revealed` events. */
typedef struct {
    guint first;   /* that is still shown */
    guint present; /* those before it came before the learner's latest card and its verdict */
    guint task;    /* G_MAXUINT if there is none */
} LogPlaces;

LogPlaces log_places(const Scene *scene, guint revealed);

/* The event that the options answer. */
guint question_event(const Scene *scene);

/* The news of the latest trick and, once all is revealed, whose turn it is. Prose. */
GString *status_line(const Scene *scene, guint revealed);

/* What Enter does where there is nothing to choose. */
const char *going_on_label(const Scene *scene, bool recapping);

/* The commands to show, the most needed first, and then COMMAND_CONTINUE. */
typedef struct {
    CommandKind kinds[NAMED_COMMANDS + 1];
} Offers;

Offers scene_offers(const Scene *scene, bool recapping);
const char *offer_label(const Scene *scene, CommandKind kind);

#define HELP_COSTS "Help counts as a loss for your rating. Ask again if you want it."
