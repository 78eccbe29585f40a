#include "library/course_folder.h"

#include <string.h>

#include "library/find_files.h"
#include "text/did_you_mean.h"

Document *course_load(const Schema *schema, const char *folder, GPtrArray *faults) {
    g_autofree char *path = g_build_filename(folder, COURSE_FILE, NULL);
    g_autoptr(Document) course =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? document_load(schema, path, faults) : NULL;
    if (course && course->kind != DOCUMENT_COURSE) {
        faults_add(faults, path, course->line,
                   "this name is kept for the <course> that orders the folder: rename the file");
        return NULL;
    }
    return g_steal_pointer(&course);
}

Document *course_around(const Schema *schema, const char *path) {
    g_autoptr(GPtrArray) ignored = faults_new();
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *above = g_path_get_dirname(folder);
    Document *course = course_load(schema, folder, ignored);
    return course ? course : course_load(schema, above, ignored);
}

static bool have_same_name(const char *first, const char *second) {
    g_autofree char *a = g_path_get_basename(first);
    g_autofree char *b = g_path_get_basename(second);
    return g_ascii_strcasecmp(a, b) == 0;
}

guint course_place(const Document *course, const char *path) {
    guint place = 0;
    while (place < course->files->len &&
           !have_same_name(g_array_index(course->files, CourseFile, place).name, path)) {
        place++;
    }
    return place;
}

static gint by_place(gconstpointer a, gconstpointer b, gpointer course) {
    return (gint)course_place(course, *(const char *const *)a) -
           (gint)course_place(course, *(const char *const *)b);
}

GPtrArray *course_paths(const Schema *schema, const char *folder, GPtrArray *faults) {
    g_autoptr(Document) course = course_load(schema, folder, faults);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) ignored = faults_new();
    find_documents(folder, paths, ignored);
    for (guint i = paths->len; i-- > 0;) {
        if (have_same_name(paths->pdata[i], COURSE_FILE)) {
            g_ptr_array_remove_index(paths, i);
        }
    }
    if (course) {
        g_ptr_array_sort_with_data(paths, by_place, course);
    }
    return paths;
}

void course_check_files(const Document *course, GPtrArray *faults) {
    g_autofree char *folder = g_path_get_dirname(course->path);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) ignored = faults_new();
    find_documents(folder, paths, ignored);
    FOR_EACH_ELEMENT (const CourseFile, file, course->files) {
        Spelling spelling = spelling_of(file->name);
        bool found = false;
        for (guint i = 0; i < paths->len; i++) {
            found = found || have_same_name(file->name, paths->pdata[i]);
            spelling_consider(&spelling, strrchr(paths->pdata[i], G_DIR_SEPARATOR) + 1);
        }
        if (!found) {
            g_autofree char *advice = spelling_advice(&spelling, "add it, or remove this line");
            faults_add(faults, course->path, file->line, "the folder has no file '%.80s': %s",
                       file->name, advice);
        }
    }
}
