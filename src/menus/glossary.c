/* The glossary, as a list. */
#include <string.h>

#include "library/glossary.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "text/prose.h"

static void fill_glossary(Menu *menu) {
    const GPtrArray *glossary = menu->base.tutor->library->glossary;
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Glossary");
    for (guint i = 0; i < glossary->len; i++) {
        const Definition *definition = glossary->pdata[i];
        scene_add_option(scene, definition->term, definition->meaning);
    }
    scene->suggested = MAX(menu->chosen, 0);
}

static void choose_term(Menu *menu, guint index) {
    const Option *option = &g_array_index(menu->base.scene.options, Option, index);
    menu->base.scene.suggested = (int)index;
    scene_say(&menu->base.scene, TONE_PLAIN, "%s: %s", option->label, option->detail);
}

Activity *glossary_menu(const Tutor *tutor, const Scene *behind) {
    Menu *menu = menu_new(tutor, fill_glossary, choose_term);
    FOR_EACH_ELEMENT (const Event, event, behind->events) {
        const char *mark = event->text ? strrchr(event->text, MARK_TERM) : NULL;
        if (mark) {
            g_autofree char *term = prose_marked_term(mark);
            menu->chosen = glossary_find(tutor->library->glossary, term);
        }
    }
    return &menu->base;
}
