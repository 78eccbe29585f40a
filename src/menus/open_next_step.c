/* From the step that a recap suggests to its activity. */
#include "activities/puzzle_series.h"
#include "activities/rehearsal.h"
#include "activities/whole_game.h"
#include "course/lesson.h"
#include "course/practice_session.h"
#include "menus/all_menus.h"

Activity *open_next_step(const Tutor *tutor, NextStep next) {
    switch (next.kind) {
    case NEXT_LESSON:
        return open_lesson(tutor, next.lesson);
    case NEXT_TABLE:
        return ladder_game(tutor, next.table, preferred_deal_options(tutor->preferences), false);
    case NEXT_PRACTICE:
        return next.topic ? practice_on(tutor, &next.topic, 1) : practice_activity(tutor);
    case NEXT_PUZZLES:
        return puzzles_by_rating(tutor, NULL);
    case NEXT_RETRY:
        return puzzles_to_retry(tutor, NULL);
    default:
        return rehearsal_activity(tutor);
    }
}
