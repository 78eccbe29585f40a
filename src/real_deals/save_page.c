#include "real_deals/save_page.h"

#include <string.h>

#include "text/new_file.h"

typedef struct {
    Activity base;
    char *text;
    const char *ending;
} SavePage;

static void save_enter(Activity *activity) {
    activity->scene.new_page = true;
    activity->scene.fresh = 0;
}

static void save(SavePage *page, const char *typed) {
    Scene *scene = &page->base.scene;
    const bool at_home = g_str_has_prefix(typed, "~/");
    g_autofree char *name = g_path_get_basename(typed);
    g_autofree char *whole = g_strconcat(at_home ? g_get_home_dir() : "", typed + at_home,
                                         strchr(name, '.') ? "" : page->ending, NULL);
    g_autofree char *path = g_canonicalize_filename(whole, NULL);
    g_autofree char *shown = text_printable(path);
    g_autoptr(GError) error = NULL;
    if (write_new_file(path, page->text, &error)) {
        scene_say(scene, TONE_PLAIN, "Saved as %s", shown);
        scene->prompt = PROMPT_CONTINUE;
    } else {
        scene_say_refusal(scene, error);
    }
}

static void save_send(Activity *activity, const Command *command) {
    if (command->kind == COMMAND_ANSWER) {
        save((SavePage *)activity, command->text);
    } else if (command->kind == COMMAND_SKIP ||
               (command->kind == COMMAND_CONTINUE && activity->scene.prompt == PROMPT_CONTINUE)) {
        activity->finished = true;
    } else {
        scene_decline(&activity->scene, command);
    }
}

static void save_clear(Activity *activity) {
    g_free(((SavePage *)activity)->text);
}

Activity *save_page(const Tutor *tutor, const char *title, char *text, const char *ending,
                    const char *note) {
    static const ActivityType type = {save_enter, save_send, save_clear};
    SavePage *page = activity_new(&type, tutor, sizeof(SavePage));
    Scene *scene = &page->base.scene;
    page->text = text;
    page->ending = ending;
    scene_begin(scene, SCENE_STEP, title);
    scene_say(scene, TONE_PLAIN, "Name a new file, like friday%s. %s", ending, note ? note : "");
    scene->prompt = PROMPT_ANSWER;
    scene->answer_help = "a file name";
    return &page->base;
}
