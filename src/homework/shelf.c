#include "homework/shelf.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "author/check_report.h"
#include "author/starter_file.h"
#include "homework/pack_file.h"
#include "library/course_folder.h"
#include "library/find_files.h"
#include "text/new_file.h"
#include "text/prose.h"

void course_summary_clear(CourseSummary *summary) {
    g_clear_pointer(&summary->id, g_free);
    g_clear_pointer(&summary->title, g_free);
}

char *course_summary_text(const CourseSummary *summary, const char *verb) {
    return g_strdup_printf("%s \"%s\": %s and %s.", verb, summary->title,
                           prose_count((int)summary->lessons, "lesson").text,
                           prose_count((int)summary->puzzles, "puzzle").text);
}

static GPtrArray *read_folder(const char *folder, GPtrArray *faults, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) files = packed_files_new();
    g_autoptr(GPtrArray) left_out = faults_new();
    find_documents(folder, paths, left_out);
    /* Deals to print may lie in the folder, but a lesson with the wrong ending is a slip. */
    for (guint i = left_out->len; i-- > 0;) {
        if (!g_regex_match_simple("\\.(pbn|lin|lines)$", ((Fault *)left_out->pdata[i])->path,
                                  G_REGEX_CASELESS, 0)) {
            g_ptr_array_add(faults, g_ptr_array_steal_index(left_out, i));
        }
    }
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GMappedFile) mapped = g_mapped_file_new(paths->pdata[i], FALSE, error);
        if (!mapped ||
            !packed_files_add(files, paths->pdata[i], g_mapped_file_get_bytes(mapped), error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&files);
}

static const PackedFile *file_named(const GPtrArray *files, const char *name) {
    for (guint i = 0; i < files->len; i++) {
        if (strcmp(((const PackedFile *)files->pdata[i])->name, name) == 0) {
            return files->pdata[i];
        }
    }
    return NULL;
}

/* A course with no file of its own is named after its folder or its pack. */
static bool name_course(GPtrArray *files, const char *source, GError **error) {
    g_autofree char *whole = g_canonicalize_filename(source, NULL);
    g_autofree char *id = id_from_name(whole);
    g_autofree char *title = g_strdelimit(g_strdup(id), "-", ' ');
    title[0] = g_ascii_toupper(title[0]);
    char *text =
        g_markup_printf_escaped("<course format=\"1\" id=\"%s\" title=\"%s\"/>\n", id, title);
    g_autofree char *origin = g_build_filename(source, COURSE_FILE, NULL);
    return packed_files_add(files, origin, g_bytes_new_take(text, strlen(text)), error);
}

static GPtrArray *gather(const char *source, GPtrArray *faults) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) files = g_file_test(source, G_FILE_TEST_IS_DIR)
                                     ? read_folder(source, faults, &error)
                                     : pack_read(source, &error);
    if (files && (file_named(files, COURSE_FILE) || name_course(files, source, &error)) &&
        files->len == 1) {
        input_fail(&error,
                   "this course has no lesson or puzzles: put their .xml files in its folder");
    }
    if (error) {
        faults_add(faults, source, 0, "%s", error->message);
    }
    return faults_have_error(faults) ? NULL : g_steal_pointer(&files);
}

/* A course's folder has no folders within it, and a link is never followed. */
static bool remove_folder(const char *folder) {
    g_autoptr(GDir) listing =
        g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        (void)g_remove(path);
    }
    return g_remove(folder) == 0;
}

/* A new folder within `parent`, which the library passes over. NULL, with a fault, if it fails. */
static char *unpack(const GPtrArray *files, const char *parent, GPtrArray *faults) {
    g_autofree char *folder = g_build_filename(parent, ".whist-course-XXXXXX", NULL);
    if (g_mkdir_with_parents(parent, 0777) != 0 || !g_mkdtemp(folder)) {
        faults_add(faults, parent, 0, "cannot write in this folder: %s", g_strerror(errno));
        return NULL;
    }
    for (guint i = 0; i < files->len; i++) {
        const PackedFile *file = files->pdata[i];
        g_autofree char *path = g_build_filename(folder, file->name, NULL);
        g_autoptr(GError) error = NULL;
        gsize length = 0;
        const char *bytes = g_bytes_get_data(file->bytes, &length);
        if (!write_new_bytes(path, length ? bytes : "", length, &error)) {
            faults_add(faults, file->origin, 0, "%s", error->message);
            remove_folder(folder);
            return NULL;
        }
    }
    return g_steal_pointer(&folder);
}

/* Each fault is told of the file that the user knows. Homework may not take a shipped lesson's id,
 * since it would take over the pupil's progress. */
static void tell_faults(const GPtrArray *found, const GPtrArray *files, const char *folder,
                        GPtrArray *faults) {
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    for (guint i = 0; i < found->len; i++) {
        const Fault *fault = found->pdata[i];
        if (!g_str_has_prefix(fault->path, prefix)) {
            continue;
        }
        const PackedFile *file = file_named(files, fault->path + strlen(prefix));
        g_autoptr(GString) cause = g_string_new(fault->cause);
        g_string_replace(cause, prefix, "", 0);
        faults_add(faults, file ? file->origin : fault->path, fault->line, "%s", cause->str);
        if (fault->warning && fault->warning != warning_names[WARN_SHIPPED_ID]) {
            faults_soften_last(faults, fault->warning);
        }
    }
}

static guint puzzle_count(const Library *library) {
    return puzzle_index_all(library->index)->len + puzzle_index_problems(library->index)->len;
}

/* Proves the files, and tries them on a shelf with the rest of `own_folder`, unless that is NULL.
 */
static CourseSummary examine(const Library *library, const char *own_folder, const GPtrArray *files,
                             const char *folder, CheckOptions options, GPtrArray *faults) {
    g_autoptr(Library) trial = library_new(library->data_folder, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    library_add_shipped(trial, library->data_folder);
    find_documents(folder, paths, faults);
    g_autoptr(GPtrArray) found = check_files(trial, paths, options);
    g_autoptr(Document) course =
        faults_have_error(found) ? NULL : course_load(trial->schema, folder, found);
    tell_faults(found, files, folder, faults);
    if (!course || faults_have_error(faults) || cancel_is_requested(options.cancel)) {
        return (CourseSummary){0};
    }
    if (own_folder) {
        library_add_own_without(trial, own_folder, course->id);
    }
    const guint lessons = trial->lessons->len;
    const guint puzzles = puzzle_count(trial);
    library_add_course(trial, folder);
    tell_faults(trial->faults, files, folder, faults);
    return faults_have_error(faults)
               ? (CourseSummary){0}
               : (CourseSummary){g_strdup(course->id), g_strdup(course->title),
                                 trial->lessons->len - lessons, puzzle_count(trial) - puzzles,
                                 false};
}

CourseSummary course_pack(const Library *library, const char *source, const char *output,
                          CheckOptions options, GPtrArray *faults) {
    g_autoptr(GPtrArray) files = gather(source, faults);
    g_autofree char *folder = files ? unpack(files, g_get_tmp_dir(), faults) : NULL;
    if (!folder) {
        return (CourseSummary){0};
    }
    CourseSummary summary = examine(library, NULL, files, folder, options, faults);
    remove_folder(folder);
    g_autofree char *named = summary.id ? g_strconcat(summary.id, PACK_ENDING, NULL) : NULL;
    g_autoptr(GError) error = NULL;
    if (summary.id && !pack_write(files, output ? output : named, &error)) {
        faults_add(faults, source, 0, "%s", error->message);
        course_summary_clear(&summary);
    }
    return summary;
}

/* The earlier course is moved aside first, and put back if the new one cannot take its place. */
static bool put_in_place(const char *folder, const char *place, bool *replaced) {
    g_autofree char *aside = g_strconcat(folder, "-old", NULL);
    *replaced = g_rename(place, aside) == 0;
    const bool placed = g_rename(folder, place) == 0;
    const int cause = errno;
    if (*replaced && placed) {
        remove_folder(aside);
    } else if (*replaced) {
        (void)g_rename(aside, place);
    }
    errno = cause;
    return placed;
}

CourseSummary course_add(const Library *library, const char *source, CheckOptions options,
                         GPtrArray *faults) {
    g_autofree char *shelf = g_build_filename(library->own_folder, COURSES_FOLDER, NULL);
    g_autoptr(GPtrArray) files = gather(source, faults);
    g_autofree char *folder = files ? unpack(files, shelf, faults) : NULL;
    if (!folder) {
        return (CourseSummary){0};
    }
    CourseSummary summary = examine(library, library->own_folder, files, folder, options, faults);
    g_autofree char *place = summary.id ? g_build_filename(shelf, summary.id, NULL) : NULL;
    if (place && !put_in_place(folder, place, &summary.replaced)) {
        faults_add(faults, place, 0, "cannot put the course here: %s", g_strerror(errno));
        course_summary_clear(&summary);
    }
    if (!summary.id) {
        remove_folder(folder);
    }
    return summary;
}

bool course_remove(const Course *course, GError **error) {
    return remove_folder(course->folder) ||
           input_fail(error, "cannot remove %s: %s", course->folder, g_strerror(errno));
}
