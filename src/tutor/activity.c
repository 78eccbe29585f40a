#include "tutor/activity.h"

void *activity_new(const ActivityType *type, const Tutor *tutor, size_t size) {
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
