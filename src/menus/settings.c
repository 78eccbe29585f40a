/* The settings screen. Each change is used and saved at once. */
#include "menus/all_menus.h"
#include "menus/menu.h"

static void fill_settings(Menu *menu) {
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Settings");
    for (Preference which = 0; which < PREFERENCES; which++) {
        const char *heading = which < PREFER_COACH          ? "The screen"
                              : which < PREFER_KEEPING_PACE ? "Games and house rules"
                                                            : "The course";
        menu_add(menu, heading, preference_kinds[which].label, preference_kinds[which].help)
            ->value = preferred_word(menu->base.tutor->preferences, which);
    }
    scene->suggested = MAX(menu->chosen, 0);
    scene->going_on = "change";
    scene_say(scene, TONE_PLAIN, "Choosing a setting changes it to its next value.");
}

static void change_setting(Menu *menu, guint index) {
    Preferences *preferences = menu->base.tutor->preferences;
    int *chosen = &preferences->chosen[index];
    *chosen = preference_kinds[index].choices[*chosen + 1].word ? *chosen + 1 : 0;
    Option *option = scene_option(&menu->base.scene, index);
    option->value = preferred_word(preferences, (Preference)index);
    g_autoptr(GError) error = NULL;
    if (!preference_save(preferences, (Preference)index, &error)) {
        g_autofree char *cause = text_printable(error->message);
        scene_say(&menu->base.scene, TONE_NOTE,
                  "The change lasts only until you leave, as the settings file cannot be saved: %s",
                  cause);
    }
    scene_say(&menu->base.scene, TONE_PLAIN, "%s: now %s. %s", option->label, option->value,
              option->detail);
}

Activity *settings_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_settings, change_setting)->base;
}
