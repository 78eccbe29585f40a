#include "activities/game_notes.h"

#include "activity_base/next_step.h"
#include "learner/next_lesson.h"
#include "players/ladder.h"
#include "progress/game_results.h"
#include "text/prose.h"

enum { TIMES_TO_PRACTISE = 2 };

void note_fault(GameNotes *notes, const char *habit) {
    const Topic *topic = habit_topic(habit);
    notes->faults++;
    for (int i = 0; topic && i < MOST_HABITS_NOTED; i++) {
        if (!notes->habits[i].habit || notes->habits[i].habit == topic) {
            notes->habits[i].habit = topic;
            notes->habits[i].times++;
            return;
        }
    }
}

static int commonest(const GameNotes *notes) {
    int most = 0;
    for (int i = 1; i < MOST_HABITS_NOTED; i++) {
        most = notes->habits[i].times > notes->habits[most].times ? i : most;
    }
    return most;
}

static NextStep step_after_game(const Tutor *tutor, const Topic *habit, int table, bool won) {
    g_auto(Learner) learner = learner_of(tutor->library, tutor->store, true);
    if (habit) {
        return (NextStep){.kind = NEXT_PRACTICE, .topic = habit};
    }
    if (learner.on_course) {
        return step_on_course(tutor, next_lesson(tutor->library, tutor->store));
    }
    return table ? (NextStep){.kind = NEXT_TABLE, .table = MIN(table + won, LADDER_TABLES)}
                 : (NextStep){.kind = NEXT_PUZZLES};
}

void recap_game(Activity *activity, const GameNotes *notes, const char *name, int table, bool won) {
    Scene *scene = &activity->scene;
    const GameRecord record = game_record(activity->tutor->store, name);
    const Topic *habit = notes->habits[commonest(notes)].habit;
    const int times = notes->habits[commonest(notes)].times;
    scene_recap(scene, "%c%s%c Your record %s: won %d, lost %d.", MARK_EMPHASIS,
                won ? "You won." : "They won.", MARK_EMPHASIS_END,
                table ? "at this table" : "under these rules", record.won, record.lost);
    if (notes->sound + notes->faults) {
        scene_recap(scene, "The coach had no fault to point out in %d of your %s.", notes->sound,
                    prose_count(notes->sound + notes->faults, "choice").text);
    }
    if (habit) {
        scene_recap(scene, "%cTo work on: %s%c (%s). %s", MARK_EMPHASIS, habit->title,
                    MARK_EMPHASIS_END, prose_count(times, "card").text, habit->maxim);
    }
    if (notes->new_lesson) {
        scene_recap(scene, "Something came up that is taught later, in \"%s\".",
                    notes->new_lesson->heading->title);
    }
    offer_next_step(
        activity,
        step_after_game(activity->tutor, times >= TIMES_TO_PRACTISE ? habit : NULL, table, won));
}
