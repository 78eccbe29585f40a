#include "activity_base/message_page.h"

typedef struct {
    Activity base;
    char *title;
    char *text;
} Notice;

static void notice_enter(Activity *activity) {
    const Notice *notice = (Notice *)activity;
    scene_begin(&activity->scene, SCENE_STEP, notice->title);
    scene_say(&activity->scene, TONE_PLAIN, "%s", notice->text);
    activity->scene.prompt = PROMPT_END;
    activity->scene.going_on = "go back";
}

static void notice_send(Activity *activity, const Command *command G_GNUC_UNUSED) {
    activity->finished = true;
}

static void notice_clear(Activity *activity) {
    g_free(((Notice *)activity)->title);
    g_free(((Notice *)activity)->text);
}

Activity *message_page(const Tutor *tutor, const char *title, const char *text) {
    static const ActivityType type = {notice_enter, notice_send, notice_clear};
    Notice *notice = activity_new(&type, tutor, sizeof(Notice));
    notice->title = g_strdup(title);
    notice->text = g_strdup(text);
    return &notice->base;
}
