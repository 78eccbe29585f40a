/* What a class has done: each pupil at each exercise, and at each principle. */
#pragma once

#include "library/library.h"
#include "progress/attempt_log.h"

/* One pupil at one exercise or principle, over all attempts. */
typedef struct {
    bool tried;
    bool solved;
    int rights;
    int wrongs;
    int hints;
    Card first_wrong;
    CardSet wrong_cards;
} Record;

/* An exercise, or a principle. */
typedef struct {
    const char *id;
    const char *title;
    bool is_dealt;   /* each pupil had other cards, so a wrong one says nothing */
    GArray *records; /* of Record, by pupil, as far as the last who has one */
} Task;

/* A lesson, or a file of puzzles. */
typedef struct {
    const char *title;
    guint place; /* in the library */
    GPtrArray *tasks;
} TaskSet;

typedef struct {
    const Library *library;
    const Course *course;  /* NULL for all that the pupils have done */
    GPtrArray *pupils;     /* their names */
    GPtrArray *sets;       /* of TaskSet */
    GPtrArray *principles; /* of Task, the hardest first */
    bool lacks_titles;     /* some exercise is not in the library */
    GHashTable *known;     /* the sets and tasks, by a key made from their ids */
    GStringChunk *strings;
} Gradebook;

/* With a course, all of it is listed and nothing else. */
Gradebook *gradebook_new(const Library *library, const Course *course);
void gradebook_free(Gradebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gradebook, gradebook_free)

/* Each profile is a pupil. One that is not named, or has another pupil's name, is called after the
 * file at `path`, which is NULL for this machine's own progress. */
void gradebook_add(Gradebook *book, Store *store, const char *path);

/* The same for only these profiles, which need have done nothing yet. */
void gradebook_add_profiles(Gradebook *book, Store *store, const char *path,
                            const GPtrArray *profiles);

/* Puts the sets and the principles in order, once every pupil is in. */
void gradebook_close(Gradebook *book);

Record task_record(const Task *task, guint pupil);

/* The sums over the class; the first two members say whether anyone did. */
Record task_total(const Task *task);
int task_solvers(const Task *task);
int task_players_of(const Task *task, Card wrong_card);

/* The wrong cards, from that which most pupils played. */
CardList task_wrong_cards(const Task *task);
