/* A browser for a site in the same process, with no socket between. */
#pragma once

#include "server/site.h"
#include "support/tutor.h"

/* What is left out is as the page on this machine would send it. With a body, the method is POST.
 */
typedef struct {
    const char *path;
    const char *key;
    const char *body;
    const char *method;
    const char *host;
    const char *origin;
    const char *client;
} Asking;

/* Of the latest reply; `replied` is NULL unless it was JSON. */
extern char *reply_text;
extern json_t *replied;

HttpStatus ask(const Site *site, Asking asking);
#define ASK(site, ...) ask(site, (Asking){.path = __VA_ARGS__})

/* Sends a command in answer to the present scene, such as "'typed': 'hint'" with ' for ". Returns
 * the new scene. */
G_GNUC_PRINTF(3, 4) json_t *command(const Site *site, const char *key, const char *format, ...);

/* A member by its path, such as "scene.options.0.label". NULL if there is none. */
json_t *member(json_t *json, const char *path);
const char *text_at(json_t *json, const char *path);

/* A site for one learner, which takes over `first`. It lasts until the next call; NULL only closes
 * it. */
const Site *site_for(Activity *first, int most_seconds);
