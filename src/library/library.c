#include "library/library.h"

#include <string.h>

#include "library/course_folder.h"
#include "library/find_files.h"
#include "library/glossary.h"

static void lesson_entry_clear(gpointer data) {
    document_free(((LessonEntry *)data)->heading);
    g_free(((LessonEntry *)data)->unit);
}

static void course_clear(gpointer data) {
    document_free(((Course *)data)->heading);
    g_free(((Course *)data)->folder);
}

Library *library_new(const char *data_folder, const char *cache_folder) {
    g_autofree char *schema_path = g_build_filename(data_folder, "schema", "whist.xsd", NULL);
    g_autofree char *glossary_path =
        g_build_filename(data_folder, "reference", "glossary.ini", NULL);
    g_autoptr(GPtrArray) glossary = glossary_load(glossary_path);
    Schema *schema = glossary ? schema_load(schema_path) : NULL;
    if (!schema) {
        return NULL;
    }
    Library *library = g_new(Library, 1);
    *library = (Library){
        .schema = schema,
        .glossary = g_steal_pointer(&glossary),
        .lessons = g_array_new(FALSE, FALSE, sizeof(LessonEntry)),
        .lesson_places = g_hash_table_new(g_str_hash, g_str_equal),
        .cache_folder = g_strdup(cache_folder),
        .faults = faults_new(),
        .courses = g_array_new(FALSE, FALSE, sizeof(Course)),
        .sheets = g_array_new(FALSE, FALSE, sizeof(WrittenSheet)),
        .own_principles = g_array_new(FALSE, FALSE, sizeof(Topic)),
        .own_words = g_string_chunk_new(256),
        .data_folder = g_strdup(data_folder),
    };
    library->index = puzzle_index_new(library->cache_folder, library->faults);
    g_array_set_clear_func(library->lessons, lesson_entry_clear);
    g_array_set_clear_func(library->courses, course_clear);
    return library;
}

void library_free(Library *library) {
    schema_free(library->schema);
    g_ptr_array_unref(library->glossary);
    g_array_unref(library->lessons);
    g_hash_table_unref(library->lesson_places);
    puzzle_index_free(library->index);
    g_free(library->cache_folder);
    g_ptr_array_unref(library->faults);
    g_array_unref(library->courses);
    g_array_unref(library->sheets);
    g_array_unref(library->own_principles);
    g_string_chunk_free(library->own_words);
    g_free(library->data_folder);
    g_free(library->own_folder);
    g_clear_pointer(&library->replaced, library_free);
    g_free(library);
}

/* The folder "1-the-rules" holds the unit "The rules". */
static char *unit_name(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *base = g_path_get_basename(folder);
    if (strcmp(base, "lessons") == 0) {
        return g_strdup("Your lessons");
    }
    const char *words = base + strspn(base, "0123456789-_ ");
    char *name = g_strdelimit(text_printable(*words ? words : base), "-_", ' ');
    name[0] = g_ascii_toupper(name[0]);
    return name;
}

static void note_place(Library *library, const Document *heading, guint index) {
    g_hash_table_insert(library->lesson_places, (gpointer)heading->id, GUINT_TO_POINTER(index + 1));
}

/* `unit` is NULL unless a course names it. */
static void add_lesson(Library *library, Document *heading, const char *unit) {
    note_place(library, heading, library->lessons->len);
    g_array_append_vals(library->lessons,
                        &(LessonEntry){heading, unit ? g_strdup(unit) : unit_name(heading->path)},
                        1);
}

void library_add_shipped(Library *library, const char *folder) {
    g_autofree char *lessons = g_build_filename(folder, "lessons", NULL);
    g_autofree char *puzzles = g_build_filename(folder, "puzzles", NULL);
    g_autoptr(GPtrArray) catalogues =
        catalogues_in(lessons, library->cache_folder, NULL, library->faults);
    for (guint i = 0; i < catalogues->len; i++) {
        Document *heading = catalogue_lesson(catalogues->pdata[i]);
        if (heading) {
            add_lesson(library, heading, NULL);
        }
    }
    library->shipped_lessons = library->lessons->len;
    puzzle_index_add_shipped(library->index, puzzles);
}

/* These ids have always been taken. A user's lesson may be older than a shipped one with any other
 * id, and so it keeps that id, and the shipped one is given another. */
static const char *const reserved_ids[] = {"pack",      "partners", "tricks",          "trumps",
                                           "ruffing",   "manners",  "scoring",         "whole-deal",
                                           "long-suit", "finesse",  "counting-trumps", NULL};

bool lesson_id_is_reserved(const char *id) {
    return g_strv_contains(reserved_ids, id);
}

static void add_own_lesson(Library *library, Document *lesson, const char *unit) {
    const LessonEntry *owner = library_lesson(library, lesson->id);
    const guint place =
        owner ? (guint)(owner - &g_array_index(library->lessons, LessonEntry, 0)) : 0;
    if (owner && (place >= library->shipped_lessons || lesson_id_is_reserved(lesson->id))) {
        fault_id_taken(library->faults, lesson->path, lesson->line, lesson->id,
                       owner->heading->path);
        document_free(lesson);
        return;
    }
    if (owner) {
        g_autofree char *id = g_strconcat("course-", lesson->id, NULL);
        owner->heading->id = document_keep(owner->heading, id);
        note_place(library, owner->heading, place);
    }
    add_lesson(library, lesson, unit);
}

Topics library_own_principles(const Library *library) {
    return (Topics){(const Topic *)(void *)library->own_principles->data,
                    library->own_principles->len};
}

const Topic *library_principle(const Library *library, const char *id) {
    const Topic *shipped = topic_find(principles, id);
    return shipped ? shipped : topic_find(library_own_principles(library), id);
}

static void define_principle(Library *library, const OwnDefinition *definition) {
    const Topic topic = {g_string_chunk_insert_const(library->own_words, definition->name),
                         g_string_chunk_insert_const(library->own_words, definition->title),
                         g_string_chunk_insert_const(library->own_words, definition->meaning)};
    const Topics own = library_own_principles(library);
    const Topic *known = topic_find(own, topic.id);
    if (known) {
        g_array_index(library->own_principles, Topic, known - own.topics) = topic;
    } else if (!topic_find(principles, topic.id)) {
        g_array_append_val(library->own_principles, topic);
    }
}

static void define(Library *library, const Document *document) {
    FOR_EACH_ELEMENT (const OwnDefinition, definition, document->definitions) {
        if (definition->subject == SUBJECT_TERM) {
            glossary_define(library->glossary, definition->name, definition->other_forms,
                            definition->meaning);
        } else {
            define_principle(library, definition);
        }
    }
}

void library_define_for(Library *library, const Document *document) {
    g_autoptr(Document) course = course_around(library->schema, document->path);
    if (course) {
        define(library, course);
    }
    define(library, document);
}

static gint by_place_in_course(gconstpointer a, gconstpointer b, gpointer course) {
    return (gint)course_place(course, catalogue_path(*(GBytes *const *)a)) -
           (gint)course_place(course, catalogue_path(*(GBytes *const *)b));
}

/* `course` may be NULL. */
static void add_own_files(Library *library, const char *folder, Document *course) {
    g_autoptr(GPtrArray) catalogues =
        catalogues_in(folder, library->cache_folder, library->schema, library->faults);
    if (course) {
        g_ptr_array_sort_with_data(catalogues, by_place_in_course, course);
    }
    for (guint i = 0; i < catalogues->len; i++) {
        GBytes *catalogue = catalogues->pdata[i];
        g_autoptr(Document) whole =
            catalogue_has_definitions(catalogue)
                ? document_load(library->schema, catalogue_path(catalogue), library->faults)
                : NULL;
        if (whole) {
            define(library, whole);
        }
        Document *heading = catalogue_lesson(catalogue);
        if (heading) {
            add_own_lesson(library, heading, course ? course->title : NULL);
        } else {
            puzzle_index_add_own(library->index, catalogue, library->faults);
        }
    }
}

void library_add_course(Library *library, const char *folder) {
    Document *heading = course_load(library->schema, folder, library->faults);
    add_own_files(library, folder, heading);
    if (heading) {
        g_array_append_vals(library->courses, &(Course){heading, g_strdup(folder)}, 1);
    }
}

/* One with no title is called after its file. */
static void add_sheets(Library *library, const char *folder) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    find_sheets(folder, paths, library->faults);
    for (guint i = 0; i < paths->len; i++) {
        WrittenSheet written;
        if (!rule_sheet_load(paths->pdata[i], &written, library->faults)) {
            continue;
        }
        if (!*written.title) {
            g_autofree char *base = g_path_get_basename(paths->pdata[i]);
            g_autofree char *name = text_printable(base);
            g_utf8_strncpy(written.title, name, MOST_SHEET_TITLE);
        }
        g_array_append_val(library->sheets, written);
    }
}

static gint by_name(gconstpointer a, gconstpointer b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void library_add_own_without(Library *library, const char *folder, const char *course_id) {
    g_autofree char *lessons = g_build_filename(folder, "lessons", NULL);
    g_autofree char *puzzles = g_build_filename(folder, "puzzles", NULL);
    g_autofree char *courses = g_build_filename(folder, COURSES_FOLDER, NULL);
    g_autofree char *sheets = g_build_filename(folder, "rules", NULL);
    g_free(library->own_folder);
    library->own_folder = g_strdup(folder);
    add_own_files(library, lessons, NULL);
    add_own_files(library, puzzles, NULL);
    add_sheets(library, sheets);
    g_autoptr(GDir) listing = g_dir_open(courses, 0, NULL);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (name[0] != '.' && g_strcmp0(name, course_id) != 0) {
            g_ptr_array_add(folders, g_build_filename(courses, name, NULL));
        }
    }
    g_ptr_array_sort(folders, by_name);
    for (guint i = 0; i < folders->len; i++) {
        library_add_course(library, folders->pdata[i]);
    }
}

void library_add_own(Library *library, const char *folder) {
    library_add_own_without(library, folder, NULL);
}

void library_reload(Library *library) {
    Library *other = library_new(library->data_folder, library->cache_folder);
    if (!other) {
        return;
    }
    library_add_shipped(other, library->data_folder);
    library_add_own(other, library->own_folder);
    const Library fresh = *other;
    *other = *library;
    *library = fresh;
    library->replaced = other;
}

const Course *library_course(const Library *library, const char *name) {
    const Course *titled = NULL;
    FOR_EACH_ELEMENT (const Course, course, library->courses) {
        if (g_ascii_strcasecmp(course->heading->id, name) == 0) {
            return course;
        }
        titled = g_ascii_strcasecmp(course->heading->title, name) == 0 ? course : titled;
    }
    return titled;
}

bool course_has(const Course *course, const char *path) {
    return g_str_has_prefix(path, course->folder) &&
           path[strlen(course->folder)] == G_DIR_SEPARATOR;
}

const LessonEntry *library_lesson(const Library *library, const char *id) {
    const guint place = id ? GPOINTER_TO_UINT(g_hash_table_lookup(library->lesson_places, id)) : 0;
    return place ? &g_array_index(library->lessons, LessonEntry, place - 1) : NULL;
}
