/* A learner's sitting: the library, the store and the solver, and a front end to use them with. */
#pragma once

#include "cli/cli.h"

typedef struct {
    const Invocation *invocation;
    Library *library;
    Document *file; /* the one named on the command line, if any */
    char *settings_path;
    Preferences preferences;
    Random random;
    Tutor tutor;
} Sitting;

/* The schema and glossary only. NULL, with a message, if the program's files are missing. */
Library *cli_library(void);

/* NULL, with a message, as above. Faults in the user's own files are reported, and those files are
 * left out. */
Sitting *sitting_open(const Invocation *invocation);

/* The same, but it has none of the user's files and keeps no progress. */
Sitting *sitting_open_for_author(const Invocation *invocation);

void sitting_close(Sitting *sitting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sitting, sitting_close)

/* Prints what has gone wrong with the store, and says whether anything has. */
bool report_trouble(Store *store);

/* All the user's progress, to be read. NULL, with a message, if it cannot be read whole. */
Store *open_store_copy(const Invocation *invocation);

/* Whether an argument that is no known id should be opened as a file. */
bool looks_like_file(const char *argument);

/* --watch, and running the file that it asks for. */
extern gboolean watch_wanted;
#define WATCH_OPTION                                                                               \
    {                                                                                              \
        "watch", 0, 0, G_OPTION_ARG_NONE, &watch_wanted,                                           \
            "Reload FILE whenever it is saved, and keep no progress", NULL                         \
    }
ExitStatus watch_file(const Invocation *invocation);

/* Runs the lesson or the puzzles in a file, or in `document`, which it takes over. */
ExitStatus sitting_run_file(Sitting *sitting, const char *path);
ExitStatus sitting_run_document(Sitting *sitting, Document *document);
ExitStatus sitting_run(Sitting *sitting, Activity *activity);

/* Opens a sitting for an activity that needs nothing else. */
ExitStatus sitting_run_new(const Invocation *invocation, Activity *(*make)(const Tutor *));
