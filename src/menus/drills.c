/* The kinds of drill, with the level reached in each. */
#include "course/practice_session.h"
#include "menus/all_menus.h"
#include "menus/menu.h"

static void fill_drills(Menu *menu) {
    Store *store = menu->base.tutor->store;
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Memory");
    for (const Topic *drill = drills.topics; drill < drills.topics + drills.count; drill++) {
        g_autofree char *detail = g_strdup_printf(
            "Level %d of %d. %s", level_at(drill_step(store, drill->id)), MOST_LEVEL, drill->maxim);
        menu_add_with_status(menu, NULL, drill->title, detail,
                             store_status(store, KIND_DRILL, drill->id));
    }
    scene->suggested = menu->chosen < 0 ? (int)next_drill(menu->base.tutor) : menu->chosen;
}

static void choose_drill(Menu *menu, guint index) {
    menu->base.opened = drill_activity(menu->base.tutor, (DrillKind)index, 0, false);
}

Activity *drill_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_drills, choose_drill)->base;
}
