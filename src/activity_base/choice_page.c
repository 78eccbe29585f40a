#include "activity_base/choice_page.h"

typedef struct {
    Activity base;
    int *chosen;
} ChoicePage;

static void choice_enter(Activity *activity) {
    activity->scene.new_page = true;
}

static void choice_send(Activity *activity, const Command *command) {
    if (command->kind == COMMAND_CHOOSE) {
        *((ChoicePage *)activity)->chosen = command->choice;
        activity->finished = true;
    } else {
        scene_decline(&activity->scene, command);
    }
}

Activity *choice_page(const Tutor *tutor, const char *title, int *chosen) {
    static const ActivityType type = {choice_enter, choice_send, NULL};
    ChoicePage *page = activity_new(&type, tutor, sizeof(ChoicePage));
    page->chosen = chosen;
    *chosen = NOTHING_CHOSEN;
    scene_begin(&page->base.scene, SCENE_MENU, title);
    page->base.scene.prompt = PROMPT_CHOICE;
    return &page->base;
}
