#include "steps/start_step.h"

#include "steps/quiz_drill.h"
#include "steps/step_kinds.h"

static StepRun *(*const starters[])(StepRun) = {[STEP_QUIZ] = quiz_start,
                                                [STEP_PLAY] = exercise_start,
                                                [STEP_PRACTICE] = practice_start,
                                                [STEP_DRILL] = drill_start};

StepRun *step_start(Activity *activity, const Document *document, const Step *step) {
    Scene *scene = &activity->scene;
    scene->score = step->score;
    const StepRun base = {.activity = activity, .document = document, .step = step};
    if (step->kind == STEP_DRILL && step->drill.kind >= MEMORY_DRILLS) {
        return quiz_drill_start(base, step->drill.kind == DRILL_ODDS ? pose_odds : pose_call);
    }
    if (step->kind != STEP_SAY) {
        return starters[step->kind](base);
    }
    scene_say(scene, TONE_PLAIN, "%s", step->text ? step->text : "");
    return step_without_task(base, STEP_PASSED);
}
