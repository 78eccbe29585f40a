/* The stack of activities that a front end drives. This header is all that one may know of them. */
#pragma once

#include "scene/scene.h"
#include "text/render_notation.h"

typedef struct Activity Activity;
typedef struct App App;

typedef struct {
    Notation notation; /* NOTATIONS to suit the terminal */
    bool four_colour;
    bool mouse;
    int pace; /* the milliseconds between cards */
} DisplaySettings;

/* Takes over `first`. There is no scene until the first command, which only enters it. */
App *app_new(Activity *first);
void app_free(App *app);

/* A command that the scene does not allow is declined. */
void app_send(App *app, Command command);

/* NULL once the learner has left. */
const Scene *app_scene(const App *app);

/* How many activities are open, one above another. */
int app_depth(const App *app);

/* "Term: its meaning", as prose for the caller to free. NULL if the glossary does not have it. */
char *app_definition(const App *app, const char *word);

DisplaySettings app_display_settings(const App *app);

/* From any thread: makes the command in progress end soon, and leaves its activity. If that command
 * had already ended, the cancellation is pending and takes effect with the next. */
void app_cancel(App *app);
bool app_cancel_is_pending(const App *app);

/* While a file is watched, a front end asks every so often whether to send COMMAND_RELOAD. */
enum { WATCH_MILLISECONDS = 200 };
bool app_is_watching(const App *app);
bool app_is_stale(const App *app);
