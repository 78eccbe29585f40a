/* Writing exercises as XML that the loader reads back. */
#pragma once

#include "content/document.h"

typedef struct {
    const char *element; /* "puzzle" or "play" */
    const char *id;
    const char *title; /* these two may be NULL */
    const char *source;
    Card turn_up;
    int goal;                       /* negative for none */
    const Concealment *concealment; /* may be NULL */
    const char *allow;              /* may be NULL */
    const char *themes;             /* may be NULL */
    int rating;                     /* 0 for none */
} ExerciseHead;

void write_puzzles_start(GString *out, const char *title);
void write_puzzles_end(GString *out);

/* `line` is the XML that goes inside <line>, or NULL for none. */
void write_exercise(GString *out, ExerciseHead head, const Play *opening, const char *line);

/* Prose as the content of an element. */
void write_prose(GString *out, const char *prose);

/* An id that depends only on the position. The caller frees it. */
char *position_id(const Play *play);
