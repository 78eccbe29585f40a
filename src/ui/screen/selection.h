/* Which card or option is selected. Where a choice can be a mistake, nothing is until the learner
 * selects it, so that a spare Enter plays nothing. */
#pragma once

#include "ui/screen/display_state.h"

/* After a command. `suggested` is the option that the scene suggested before it. */
void selection_reset(Display *display, const Scene *scene, int suggested);

/* For the arrows, Home, End and the page keys. */
void selection_move(Display *display, const Scene *scene, InputKind key);

/* In a menu: whether `letter` goes on with a name that is being typed, which is then selected. */
bool selection_continue_name(Display *display, const Scene *scene, gunichar letter);

/* Selects the next option that starts with `letter`. */
void selection_begin_name(Display *display, const Scene *scene, gunichar letter);
