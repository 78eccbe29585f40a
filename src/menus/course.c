/* The list of lessons. */
#include "activities/lesson.h"
#include "menus/all_menus.h"
#include "menus/menu.h"

static void fill_course(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    Scene *scene = &menu->base.scene;
    const LessonEntry *next = next_lesson(tutor);
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_LESSON);
    scene_begin(scene, SCENE_MENU, "The course");
    FOR_EACH_ELEMENT (const LessonEntry, entry, tutor->library->lessons) {
        g_autofree char *detail = g_strdup_printf(
            "%sFrom the shell: whist learn %s",
            scene->options->len ? ""
                                : "If you have played bridge or Spades, the placement test at the "
                                  "end of the course lets you skip ahead. ",
            entry->heading->id);
        scene->suggested = entry == next ? (int)scene->options->len : scene->suggested;
        menu_add_with_status(menu, entry->unit, entry->heading->title, detail,
                             status_among(statuses, entry->heading->id));
    }
}

static void choose_lesson(Menu *menu, guint index) {
    const Tutor *tutor = menu->base.tutor;
    menu->base.opened =
        open_lesson(tutor, &g_array_index(tutor->library->lessons, LessonEntry, index));
}

Activity *course_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_course, choose_lesson)->base;
}
