/* What the learner has been taught, which is what the lessons that are done teach. How well it is
 * held is in progress/review_schedule.h, and what it costs in progress/game_results.h. */
#pragma once

#include "book/advice.h"
#include "library/library.h"
#include "progress/store.h"

typedef struct {
    const Library *library;
    bool on_course; /* otherwise everything counts as known */
    GHashTable *lessons;
    GHashTable *taught[SUBJECTS];
} Learner;

/* The course lasts from its first lesson that is done until all are, if `keeps_pace`. */
Learner learner_of(const Library *library, Store *store, bool keeps_pace);

/* On the course, with nothing done. */
Learner learner_at_start(const Library *library);
void learner_clear(Learner *learner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Learner, learner_clear)

/* Each is for something that is being taught just now, and must outlast `learner`. */
void learner_add_lesson(Learner *learner, const Document *lesson);
void learner_add(Learner *learner, Subject subject, const char *id);

/* A principle here is any habit; a term is named as in the glossary. */
bool learner_knows(const Learner *learner, Subject subject, const char *id);
bool learner_has_done(const Learner *learner, const char *lesson);

/* The lesson that teaches this case of the book's principle, if it is an exception or a refinement
 * that the learner has not met; else NULL. */
const char *lesson_lacked_for(const Learner *learner, Advice advice);

/* The first lesson that teaches it, or NULL. */
const LessonEntry *lesson_teaching(const Library *library, Subject subject, const char *id);
