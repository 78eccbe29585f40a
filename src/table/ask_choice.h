/* A question with numbered choices while it is being answered: as a step, or in a line. */
#pragma once

#include "content/document.h"
#include "progress/attempt_log.h"

typedef struct {
    Scene *scene;
    const Quiz *quiz;
    bool open;
    guint hints_given;
    const char *reason;
} OpenChoice;

/* Offers the choices. The scene's event number `question` is what they answer. */
OpenChoice ask_choice(Scene *scene, const Quiz *quiz, guint question);

/* Clears `open` once it is answered or skipped. True if there is an `outcome` to record: right, a
 * mistake, a hint or skipped. */
bool ask_choice_send(OpenChoice *asked, const Command *command, Outcome *outcome);
