#include "activity_base/file_name_page.h"

#include <string.h>

typedef struct {
    Activity base;
    FileAction *action;
    char *text;
    const char *ending;
} FileNamePage;

static void page_enter(Activity *activity) {
    activity->scene.new_page = true;
    activity->scene.fresh = 0;
}

static void take_name(FileNamePage *page, const char *typed) {
    const bool at_home = g_str_has_prefix(typed, "~/");
    g_autofree char *name = g_path_get_basename(typed);
    g_autofree char *whole = g_strconcat(at_home ? g_get_home_dir() : "", typed + at_home,
                                         strchr(name, '.') ? "" : page->ending, NULL);
    g_autofree char *path = g_canonicalize_filename(whole, NULL);
    if (page->action(&page->base, path, page->text)) {
        page->base.scene.prompt = PROMPT_CONTINUE;
    }
}

static void page_send(Activity *activity, const Command *command) {
    if (command->kind == COMMAND_ANSWER) {
        take_name((FileNamePage *)activity, command->text);
    } else if (command->kind == COMMAND_SKIP ||
               (command->kind == COMMAND_CONTINUE && activity->scene.prompt == PROMPT_CONTINUE)) {
        activity->finished = true;
    } else {
        scene_decline(&activity->scene, command);
    }
}

static void page_clear(Activity *activity) {
    g_free(((FileNamePage *)activity)->text);
}

Activity *file_name_page(const Tutor *tutor, const char *title, const char *question,
                         const char *ending, FileAction *action, char *text) {
    static const ActivityType type = {page_enter, page_send, page_clear};
    g_assert(!tutor->is_guest);
    FileNamePage *page = activity_new(&type, tutor, sizeof(FileNamePage));
    Scene *scene = &page->base.scene;
    page->action = action;
    page->text = text;
    page->ending = ending;
    scene_begin(scene, SCENE_STEP, title);
    scene_say(scene, TONE_PLAIN, "%s", question);
    scene->prompt = PROMPT_ANSWER;
    scene->answer_help = "a file name";
    return &page->base;
}
