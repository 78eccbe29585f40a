/* Serving the tutor to a browser, until the program is interrupted. */
#pragma once

#include "cli/subcommand.h"
#include "server/live_class.h"

typedef struct {
    gboolean wanted;
    gboolean no_open;
    int port;      /* G_MININT if none was given */
    char *address; /* for a class; NULL for every network */
} Serving;

extern Serving serving;

#define SERVING_OPTIONS                                                                            \
    {"port", 0, 0, G_OPTION_ARG_INT, &serving.port, "Listen on this port; 0 for any that is free", \
     "N"},                                                                                         \
    {                                                                                              \
        "no-open", 0, 0, G_OPTION_ARG_NONE, &serving.no_open,                                      \
            "Print the address, but open no browser", NULL                                         \
    }

/* For a command that runs in the terminal unless it is asked. */
#define WEB_OPTIONS                                                                                \
    {"web", 0, 0, G_OPTION_ARG_NONE, &serving.wanted, "Use the browser, not the terminal", NULL},  \
        SERVING_OPTIONS

/* Takes over `first`. */
ExitStatus serve_learner(const Invocation *invocation, Activity *first);
ExitStatus serve_class(const Invocation *invocation, LiveClass *class);
