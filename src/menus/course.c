/* The list of lessons. */
#include "course/lesson.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "progress/lesson_results.h"

/* These are numbered after the lessons that came before them. */
static int edition_of(const LessonEntry *entry) {
    if (g_str_equal(entry->unit, "The relatives")) {
        return 3;
    }
    if (g_str_equal(entry->unit, "Hidden hands")) {
        return 2;
    }
    return g_str_equal(entry->unit, SHORT_ROAD) ||
           g_str_equal(entry->heading->id, "keeping-the-command");
}

static const char *describe(const Document *lesson, LessonResult result) {
    if (lesson->optional) {
        return "It is never chosen for you, but you can take it at any time.";
    }
    if (result.status == STATUS_DONE) {
        return result.stars == MOST_STARS ? "Done, with every star."
                                          : "Done. Take it again for more stars: they are for "
                                            "answers that are right first "
                                            "time, without help.";
    }
    if (result.ended) {
        return lesson->pass_mark ? "Not passed yet."
                                 : "You skipped most of it, so it is not ticked off.";
    }
    return result.status == STATUS_TRIED ? "It goes on from where you left it."
                                         : "Nothing is locked: take the lessons in any order.";
}

static void fill_course(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    Scene *scene = &menu->base.scene;
    const LessonEntry *next = next_lesson(tutor->library, tutor->store);
    g_autoptr(GHashTable) results = lesson_results(tutor->store);
    scene_begin(scene, SCENE_MENU, "The course");
    scene->is_map = true;
    FOR_EACH_ELEMENT (const LessonEntry, entry, tutor->library->lessons) {
        const guint index = scene->options->len;
        const LessonResult result = result_among(results, entry->heading->id);
        g_autofree char *detail = g_strconcat(
            describe(entry->heading, result),
            index
                ? ""
                : " If you have played before, the placement test at the end lets you skip ahead.",
            NULL);
        scene->suggested = entry == next ? (int)index : scene->suggested;
        menu_add_with_status(menu, entry->unit, entry->heading->title, detail, result.status);
        scene_option(scene, index)->stars = result.stars;
        scene_option(scene, index)->edition = edition_of(entry);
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
