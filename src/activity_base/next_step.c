#include "activity_base/next_step.h"

#include "learner/next_lesson.h"
#include "text/prose.h"

NextStep step_on_course(const Tutor *tutor, const LessonEntry *lesson) {
    if (is_time_for_first_game(tutor->library, tutor->store, lesson)) {
        return (NextStep){.kind = NEXT_TABLE, .table = 1};
    }
    return (NextStep){.kind = lesson ? NEXT_LESSON : NEXT_PUZZLES, .lesson = lesson};
}

void offer_to_finish(Activity *activity) {
    activity->scene.prompt = PROMPT_END;
    activity->scene.going_on = activity->is_aside ? "go back" : "finish";
}

static char *describe(NextStep next) {
    switch (next.kind) {
    case NEXT_LESSON:
        return g_strdup_printf("the lesson \"%s\".", next.lesson->heading->title);
    case NEXT_TABLE:
        return g_strdup_printf("a game at table %d of the ladder. %s", next.table,
                               ladder_tables.topics[next.table - 1].maxim);
    case NEXT_PRACTICE:
        return next.topic ? g_strdup_printf("practise \"%s\".", next.topic->title)
                          : g_strdup("today's practice.");
    case NEXT_PUZZLES:
        return g_strdup("puzzles at your level.");
    case NEXT_RETRY:
        return g_strdup("try again the puzzles that you missed.");
    default:
        return g_strdup("another rehearsal.");
    }
}

void offer_next_step(Activity *activity, NextStep next) {
    static const char *const labels[] = {
        [NEXT_LESSON] = "next lesson", [NEXT_TABLE] = "play",  [NEXT_PRACTICE] = "practise",
        [NEXT_PUZZLES] = "puzzles",    [NEXT_RETRY] = "retry", [NEXT_REHEARSAL] = "rehearse"};
    offer_to_finish(activity);
    if (!activity->is_aside) {
        g_autofree char *text = describe(next);
        scene_recap(&activity->scene, "%cNext:%c %s", MARK_EMPHASIS, MARK_EMPHASIS_END, text);
        activity->next = next;
        activity->scene.has_next = true;
        activity->scene.going_on = labels[next.kind];
    }
}
