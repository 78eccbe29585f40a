/* Opening what a tutor needs (the library, the store, the solver), and running a front end. */
#pragma once

#include "cli/serving.h"

typedef struct {
    const Invocation *invocation;
    Library *library;
    Document *file; /* the one named on the command line, if any */
    char *settings_path;
    Preferences preferences;
    Random random;
    Cancel cancel;
    Tutor tutor;
} TutorSetup;

/* The schema and glossary only. NULL, with a message, if the program's files are missing. */
Library *cli_library(void);

/* With the shipped files and, if `with_own`, the user's. It leaves the progress alone. */
Library *cli_library_with_files(bool with_own);

/* NULL as above. Any of the user's own files that has faults is reported and left out. */
TutorSetup *setup_open(const Invocation *invocation);

/* The same, but it has none of the user's files and keeps no progress. */
TutorSetup *setup_open_for_author(const Invocation *invocation);

void setup_close(TutorSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TutorSetup, setup_close)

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
ExitStatus setup_run_file(TutorSetup *setup, const char *path);
ExitStatus setup_run_document(TutorSetup *setup, Document *document);
ExitStatus setup_run(TutorSetup *setup, Activity *activity);

/* Sets up the tutor for an activity that needs nothing else. */
ExitStatus setup_run_new(const Invocation *invocation, Activity *(*make)(const Tutor *));
