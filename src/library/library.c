#include "library/library.h"

#include <string.h>

#include "library/glossary.h"

static void lesson_entry_clear(gpointer data) {
    document_free(((LessonEntry *)data)->heading);
    g_free(((LessonEntry *)data)->unit);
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
    };
    library->index = puzzle_index_new(library->cache_folder, library->faults);
    g_array_set_clear_func(library->lessons, lesson_entry_clear);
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

static void add_lesson(Library *library, Document *heading) {
    note_place(library, heading, library->lessons->len);
    g_array_append_vals(library->lessons, &(LessonEntry){heading, unit_name(heading->path)}, 1);
}

void library_add_shipped(Library *library, const char *folder) {
    g_autofree char *lessons = g_build_filename(folder, "lessons", NULL);
    g_autofree char *puzzles = g_build_filename(folder, "puzzles", NULL);
    g_autoptr(GPtrArray) catalogues =
        catalogues_in(lessons, library->cache_folder, NULL, library->faults);
    for (guint i = 0; i < catalogues->len; i++) {
        Document *heading = catalogue_lesson(catalogues->pdata[i]);
        if (heading) {
            add_lesson(library, heading);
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

static void add_own_lesson(Library *library, Document *lesson) {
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
    add_lesson(library, lesson);
}

static void add_own_files(Library *library, const char *folder, const char *name) {
    g_autofree char *within = g_build_filename(folder, name, NULL);
    g_autoptr(GPtrArray) catalogues =
        catalogues_in(within, library->cache_folder, library->schema, library->faults);
    for (guint i = 0; i < catalogues->len; i++) {
        Document *heading = catalogue_lesson(catalogues->pdata[i]);
        if (heading) {
            add_own_lesson(library, heading);
        } else {
            puzzle_index_add_own(library->index, catalogues->pdata[i], library->faults);
        }
    }
}

void library_add_own(Library *library, const char *folder) {
    add_own_files(library, folder, "lessons");
    add_own_files(library, folder, "puzzles");
}

const LessonEntry *library_lesson(const Library *library, const char *id) {
    const guint place = id ? GPOINTER_TO_UINT(g_hash_table_lookup(library->lesson_places, id)) : 0;
    return place ? &g_array_index(library->lessons, LessonEntry, place - 1) : NULL;
}
