#include "activity_base/message_page.h"

typedef struct {
    Activity base;
    char *title;
    char *text;
    Activity *anyway;
} Notice;

static void notice_enter(Activity *activity) {
    const Notice *notice = (Notice *)activity;
    scene_begin(&activity->scene, SCENE_STEP, notice->title);
    scene_say(&activity->scene, TONE_PLAIN, "%s", notice->text);
    activity->scene.prompt = notice->anyway ? PROMPT_CONTINUE : PROMPT_END;
    activity->scene.going_on = "go back";
}

static void notice_send(Activity *activity, const Command *command) {
    if (command_goes_on(command)) {
        activity->opened = g_steal_pointer(&((Notice *)activity)->anyway);
    }
    activity->finished = true;
}

static void notice_clear(Activity *activity) {
    g_free(((Notice *)activity)->title);
    g_free(((Notice *)activity)->text);
    g_clear_pointer(&((Notice *)activity)->anyway, activity_free);
}

Activity *message_page(const Tutor *tutor, const char *title, const char *text) {
    static const ActivityType type = {notice_enter, notice_send, notice_clear};
    Notice *notice = activity_new(&type, tutor, sizeof(Notice));
    notice->title = g_strdup(title);
    notice->text = g_strdup(text);
    return &notice->base;
}

Activity *warning_page(const char *title, const char *text, Activity *anyway) {
    Activity *page = message_page(anyway->tutor, title, text);
    ((Notice *)page)->anyway = anyway;
    return page;
}
