/* What the full screen remembers beside the scene. */
#pragma once

#include "scene/presentation.h"
#include "ui/screen/canvas.h"
#include "ui/screen/keys.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24 };

typedef struct {
    guint revealed; /* the events shown so far: cards appear one at a time */
    guint fresh;    /* the first event since the learner last did something */
    bool recapping;
    bool warned;   /* that help would cost rating */
    bool holding;  /* a finished trick is waiting to be seen */
    bool selected; /* else the card or option is only where the first arrow will land */
    bool picking;  /* the latest command chose a card from a pack, so the next is selected */
    Card card;
    int option;
    size_t name_length; /* the bytes of the option's label that have just been typed */
    gint64 name_until;
    int scroll; /* rows of text from where it rests; drawing keeps it in range */
    bool typing;
    GString *typed;
    bool helping;
    const char *notice; /* about the latest key; may be NULL */
} Display;

static inline bool input_is_leaving(Input input) {
    return input.kind == INPUT_ESCAPE ||
           (input.kind == INPUT_LETTER &&
            input.letter == (gunichar)command_names[COMMAND_BACK].key);
}

static inline bool display_is_settled(const Display *display, const Scene *scene) {
    return display->revealed == scene->events->len;
}

static inline bool display_plays_forced_card(const Display *display, const Scene *scene) {
    return scene->prompt == PROMPT_CARD && scene->is_forced && display_is_settled(display, scene) &&
           !display->typing && !display->helping;
}

/* Every letter is then part of the answer, so none is a command's key. */
static inline bool display_wants_answer(const Display *display, const Scene *scene) {
    return scene->prompt == PROMPT_ANSWER && display_is_settled(display, scene);
}
