#include "menus/menu.h"

static void menu_enter(Activity *activity) {
    Menu *menu = (Menu *)activity;
    menu->fill(menu);
    activity->scene.prompt = PROMPT_CHOICE;
}

static void menu_send(Activity *activity, const Command *command) {
    Menu *menu = (Menu *)activity;
    if (command->kind == COMMAND_CHOOSE) {
        menu->chosen = command->choice;
        menu->choose(menu, (guint)command->choice);
    } else {
        scene_decline(&activity->scene, command);
    }
}

Menu *menu_new(const Tutor *tutor, void (*fill)(Menu *), void (*choose)(Menu *, guint)) {
    static const ActivityType type = {menu_enter, menu_send, NULL};
    Menu *menu = activity_new(&type, tutor, sizeof(Menu));
    menu->fill = fill;
    menu->choose = choose;
    menu->chosen = -1;
    return menu;
}

Option *menu_add(Menu *menu, const char *heading, const char *label, const char *detail) {
    Scene *scene = &menu->base.scene;
    const char *last = scene->options->len ? scene_option(scene, menu->group)->heading : NULL;
    Option *option = scene_add_option(scene, label, detail);
    if (scene->options->len == 1 || (heading && g_strcmp0(last, heading) != 0)) {
        option->heading = g_strdup(heading);
        menu->group = scene->options->len - 1;
    }
    return option;
}

void menu_add_with_status(Menu *menu, const char *heading, const char *label, const char *detail,
                          Status status) {
    Option *option = menu_add(menu, heading, label, detail);
    option->has_status = true;
    option->status = status;
}
