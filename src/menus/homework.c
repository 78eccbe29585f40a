/* A pupil's courses: their lessons and puzzles, and adding, removing and handing in. */
#include "activities/puzzle_series.h"
#include "activity_base/file_name_page.h"
#include "activity_base/message_page.h"
#include "course/lesson.h"
#include "homework/pack_file.h"
#include "homework/shelf.h"
#include "library/course_folder.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "progress/export_import.h"
#include "progress/lesson_results.h"

typedef enum {
    ROW_LESSON,
    ROW_PUZZLES,
    ROW_REMOVE,
    ROW_FOUND_PACK,
    ROW_NAME_PACK,
    ROW_HAND_IN
} RowKind;

typedef struct {
    RowKind kind;
    const Course *course;
    guint place; /* of its file in the course */
    const LessonEntry *lesson;
    const PuzzleEntry *puzzles;
    guint count;
    char *path; /* of a pack */
} Row;

static void row_clear(gpointer row) {
    g_free(((Row *)row)->path);
}

static void add_puzzle_rows(GArray *rows, const Course *course, const GArray *entries) {
    Row *row = NULL;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, entries) {
        if (row && row->puzzles->path == entry->path) {
            row->count++;
        } else if (course_has(course, entry->path)) {
            g_array_append_vals(rows,
                                &(Row){.kind = ROW_PUZZLES,
                                       .course = course,
                                       .place = course_place(course->heading, entry->path),
                                       .puzzles = entry,
                                       .count = 1},
                                1);
            row = &g_array_index(rows, Row, rows->len - 1);
        }
    }
}

static void add_pack_rows(GArray *rows, const char *folder) {
    enum { MOST_FOUND = 20 };
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const guint most = rows->len + MOST_FOUND;
    for (const char *name = NULL;
         listing && rows->len < most && (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, PACK_ENDING)) {
            g_array_append_vals(
                rows, &(Row){.kind = ROW_FOUND_PACK, .path = g_build_filename(folder, name, NULL)},
                1);
        }
    }
}

static gint in_course_order(gconstpointer a, gconstpointer b) {
    const Row *first = a;
    const Row *second = b;
    return first->course != second->course
               ? (int)(first->course - second->course)
               : (first->place > second->place) - (first->place < second->place);
}

static GArray *rows_of(const Tutor *tutor) {
    const Library *library = tutor->library;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, row_clear);
    FOR_EACH_ELEMENT (const Course, course, library->courses) {
        FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
            const Row row = {.kind = ROW_LESSON,
                             .course = course,
                             .place = course_place(course->heading, entry->heading->path),
                             .lesson = entry};
            g_array_append_vals(rows, &row, course_has(course, entry->heading->path));
        }
        add_puzzle_rows(rows, course, puzzle_index_all(library->index));
        add_puzzle_rows(rows, course, puzzle_index_problems(library->index));
        g_array_append_vals(rows, &(Row){.kind = ROW_REMOVE, .course = course, .place = G_MAXUINT},
                            !tutor->is_guest);
    }
    g_array_sort(rows, in_course_order);
    if (tutor->is_guest) {
        return rows;
    }
    g_array_append_vals(rows, &(Row){.kind = ROW_HAND_IN}, rows->len > 0);
    g_autofree char *here = g_get_current_dir();
    g_autofree char *downloads = g_build_filename(g_get_home_dir(), "Downloads", NULL);
    add_pack_rows(rows, here);
    if (!g_str_equal(here, downloads)) {
        add_pack_rows(rows, downloads);
    }
    return g_array_append_vals(rows, &(Row){.kind = ROW_NAME_PACK}, 1);
}

static guint solved_puzzles(const Menu *menu, const Row *row, guint *first_unsolved) {
    g_autoptr(GHashTable) statuses = store_statuses(menu->base.tutor->store, KIND_PUZZLE);
    guint solved = 0;
    *first_unsolved = 0;
    for (guint i = row->count; i-- > 0;) {
        const bool done = status_among(statuses, row->puzzles[i].id) == STATUS_DONE;
        solved += done;
        *first_unsolved = done ? *first_unsolved : i;
    }
    return solved;
}

static void add_work(Menu *menu, const Row *row, GHashTable *results) {
    const char *course = row->course->heading->title;
    Scene *scene = &menu->base.scene;
    if (row->kind == ROW_LESSON) {
        const LessonResult result = result_among(results, row->lesson->heading->id);
        menu_add_with_status(menu, course, row->lesson->heading->title, "A lesson.", result.status);
        scene_option(scene, scene->options->len - 1)->stars = result.stars;
        return;
    }
    guint first = 0;
    const guint solved = solved_puzzles(menu, row, &first);
    g_autofree char *detail = g_strdup_printf("Puzzles: %u of %u solved.", solved, row->count);
    g_autofree char *title =
        g_strconcat(row->puzzles->set, row->puzzles->hidden ? ", with hidden hands" : "", NULL);
    menu_add_with_status(menu, course, title, detail,
                         solved == row->count ? STATUS_DONE
                         : solved             ? STATUS_TRIED
                                              : STATUS_NEW);
}

static void add_found_pack(Menu *menu, const char *heading, const char *path) {
    g_autofree char *shown = text_printable(path);
    g_autofree char *name = g_path_get_basename(shown);
    g_autofree char *label = g_strconcat("Add or update from ", name, NULL);
    g_autofree char *detail = g_strdup_printf("The course in %s", shown);
    menu_add(menu, heading, label, detail);
}

static void fill_homework(Menu *menu) {
    static const char *const files = "To and from your teacher";
    Scene *scene = &menu->base.scene;
    g_autoptr(GArray) rows = rows_of(menu->base.tutor);
    g_autoptr(GHashTable) results = lesson_results(menu->base.tutor->store);
    scene_begin(scene, SCENE_MENU, "Homework");
    FOR_EACH_ELEMENT (const Row, row, rows) {
        if (row->kind == ROW_REMOVE) {
            menu_add(menu, row->course->heading->title, "Remove this course",
                     "Your results are kept.");
        } else if (row->kind == ROW_HAND_IN) {
            menu_add(menu, files, "Hand in",
                     "Write your results to a file, to send to your teacher.");
        } else if (row->kind == ROW_FOUND_PACK) {
            add_found_pack(menu, files, row->path);
        } else if (row->kind == ROW_NAME_PACK) {
            menu_add(menu, files, "Add or update from another file",
                     "Type the name of the " PACK_ENDING " file that your teacher gave you. Those "
                     "in this folder and in Downloads are listed here.");
        } else {
            add_work(menu, row, results);
        }
    }
    for (guint i = scene->options->len; i-- > 0;) {
        const Option *option = scene_option(scene, i);
        scene->suggested =
            option->has_status && option->status != STATUS_DONE ? (int)i : scene->suggested;
    }
}

static bool add_course(Activity *page, const char *path, const char *text G_GNUC_UNUSED) {
    const Tutor *tutor = page->tutor;
    g_autoptr(GPtrArray) faults = faults_new();
    g_auto(CourseSummary) summary = course_add(
        tutor->library, path, (CheckOptions){.errors_only = true, .cancel = tutor->cancel}, faults);
    if (!summary.id) {
        scene_say_faults(&page->scene, faults);
        scene_say(&page->scene, TONE_PLAIN, "Nothing was added or changed.");
        return false;
    }
    library_reload(tutor->library);
    g_autofree char *done = course_summary_text(&summary, summary.replaced ? "Updated" : "Added");
    scene_say(&page->scene, TONE_PLAIN, "%s", done);
    return true;
}

static bool hand_in(Activity *page, const char *path, const char *text G_GNUC_UNUSED) {
    g_autoptr(GError) error = NULL;
    g_autofree char *shown = text_printable(path);
    if (store_export(page->tutor->store, path, &error)) {
        scene_say(&page->scene, TONE_PLAIN, "Send your teacher %s", shown);
    } else {
        scene_say(&page->scene, TONE_NOT_ALLOWED, "Cannot write %s: %s.", shown, error->message);
    }
    return !error;
}

static void fill_removal(Menu *menu) {
    const Course *course = &g_array_index(menu->base.tutor->library->courses, Course, menu->first);
    scene_begin(&menu->base.scene, SCENE_MENU, course->heading->title);
    menu_add(menu, NULL, "Keep it", "Nothing changes.");
    menu_add(menu, NULL, "Remove it", "To have it again you will need your teacher's file.");
}

static void choose_removal(Menu *menu, guint removes) {
    Library *library = menu->base.tutor->library;
    g_autoptr(GError) error = NULL;
    menu->base.finished = true;
    if (removes && !course_remove(&g_array_index(library->courses, Course, menu->first), &error)) {
        menu->base.opened = message_page(menu->base.tutor, "Homework", error->message);
    }
    if (removes) {
        library_reload(library);
    }
}

static Activity *open_row(const Menu *menu, const Row *row) {
    const Tutor *tutor = menu->base.tutor;
    guint first = 0;
    switch (row->kind) {
    case ROW_LESSON:
        return open_lesson_aside(tutor, row->lesson);
    case ROW_PUZZLES:
        solved_puzzles(menu, row, &first);
        return puzzles_listed(tutor, row->puzzles, row->count, first);
    case ROW_REMOVE: {
        Menu *removal = menu_new(tutor, fill_removal, choose_removal);
        removal->first = (guint)(row->course - &g_array_index(tutor->library->courses, Course, 0));
        return &removal->base;
    }
    case ROW_FOUND_PACK: {
        Activity *page =
            file_name_page(tutor, "Add or update a course", "The course is checked first.",
                           PACK_ENDING, add_course, NULL);
        page->type->send(page, &(Command){.kind = COMMAND_ANSWER, .text = row->path});
        return page;
    }
    case ROW_NAME_PACK:
        return file_name_page(tutor, "Add or update a course",
                              "Name your teacher's file, like ~/Downloads/monday" PACK_ENDING ".",
                              PACK_ENDING, add_course, NULL);
    default:
        return file_name_page(tutor, "Hand in",
                              "Name a new file after yourself, like ann.whist. It will have the "
                              "results of everyone who uses whist here.",
                              ".whist", hand_in, NULL);
    }
}

/* A pack may have come or gone since the list was shown. */
static void choose_homework(Menu *menu, guint index) {
    g_autoptr(GArray) rows = rows_of(menu->base.tutor);
    if (rows->len == menu->base.scene.options->len) {
        menu->base.opened = open_row(menu, &g_array_index(rows, Row, index));
    } else {
        menu->base.type->enter(&menu->base);
    }
}

Activity *homework_menu(const Tutor *tutor) {
    if (tutor->is_guest && tutor->library->courses->len == 0) {
        return message_page(tutor, "Homework", "Your teacher has not added a course.");
    }
    return &menu_new(tutor, fill_homework, choose_homework)->base;
}
