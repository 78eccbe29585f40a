/* What the server answers, and to whom. It knows nothing of sockets. */
#pragma once

#include "server/live_class.h"

/* It serves one learner or a class, and owns neither. */
typedef struct {
    GHashTable *files;
    Secret key; /* the learner's, or the teacher's */
    Visit *visit;
    LiveClass *class;
    bool is_on_every_network; /* else it is reached only where the teacher reaches it */
} Site;

typedef struct {
    HttpStatus status;
    const char *type;
    char *body; /* for the caller to free */
} Reply;

/* From any thread. It returns when the command that was asked for has ended. */
Reply site_answer(const Site *site, const HttpRequest *http);

/* Does something to every learner's visit. */
void site_for_each_visit(const Site *site, void (*action)(Visit *));
