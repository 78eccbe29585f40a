/* The principles of play and the themes of puzzles, by the ids that lessons use. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *id;
    const char *title;
    const char *maxim; /* the idea in a sentence, true of any position that it applies to */
} Topic;

typedef struct {
    const Topic *topics;
    size_t count;
} Topics;

extern const Topics principles;
extern const Topics themes;

/* NULL if `id` is unknown or NULL. */
const Topic *topic_find(Topics among, const char *id);
