/* What is noted of the learner's cards during a game, and the recap that is made of it. */
#pragma once

#include "activity_base/activity.h"

enum { MOST_HABITS_NOTED = 32 };

/* All zero at first. */
typedef struct {
    int sound;  /* choices in which the coach found no fault */
    int faults; /* of a kind that has been taught */
    double cost_of_deal;
    struct {
        const Topic *habit;
        int times;
    } habits[MOST_HABITS_NOTED];
    const LessonEntry *new_lesson; /* the first that the coach offered */
} GameNotes;

/* They are kept beside the game that is saved under `game`. NULL forgets them. */
void game_notes_save(const Tutor *tutor, const char *game, const GameNotes *notes);
GameNotes game_notes_load(const Tutor *tutor, const char *game);

/* `habit` may be NULL. */
void note_fault(GameNotes *notes, const char *habit);

/* `table` is 0 off the ladder, and `name` is what the game's results are logged under.
 * `headline` is NULL unless there is more to say than who won. */
void recap_game(Activity *activity, const GameNotes *notes, const char *name, int table, bool won,
                const char *headline);
