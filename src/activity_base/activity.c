#include "activity_base/activity.h"

#include "wording/sentence.h"

void *activity_new(const ActivityType *type, const Tutor *tutor, size_t size) {
    g_assert(size >= sizeof(Activity));
    Activity *activity = g_malloc0(size);
    activity->type = type;
    activity->tutor = tutor;
    scene_init(&activity->scene);
    return activity;
}

void activity_free(Activity *activity) {
    if (activity->type->clear) {
        activity->type->clear(activity);
    }
    scene_clear(&activity->scene);
    g_free(activity);
}

void say_findings(Scene *scene, Tone tone, Findings findings) {
    g_autofree char *text = findings_prose(findings);
    scene_say(scene, tone, "%s", text);
}
