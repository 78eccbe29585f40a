/* A pupil who has joined: a tutor of their own, which shares only the library. */
#pragma once

#include "server/secret.h"
#include "server/visit.h"

/* What the pupils of a class have in common. All of it outlasts the class. */
typedef struct {
    Library *library;
    const char *store_path;
    const char *folder;          /* of the roster and the pupils' settings */
    const char *teacher_profile; /* which no pupil may take */
    int most_seconds;            /* for one command */
    uint64_t seed;
} ClassSetup;

typedef struct {
    char *name; /* which is also the profile */
    Secret key;
    Visit *visit;
    char *settings_path;
    Preferences preferences;
    Random random;
    Cancel cancel;
    Tutor tutor;
} Pupil;

Pupil *pupil_new(const ClassSetup *setup, const char *name, uint64_t seed);

/* A request keeps its pupil, who may meanwhile be removed from the class. */
Pupil *pupil_keep(Pupil *pupil);
void pupil_release(Pupil *pupil);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pupil, pupil_release)
