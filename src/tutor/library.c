#include "tutor/library.h"

#include <string.h>

#include "formats/glossary.h"

static void lesson_entry_clear(gpointer data) {
    g_free(((LessonEntry *)data)->unit);
}

Library *library_new(const char *data_folder) {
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
        .documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_free),
        .lessons = g_array_new(FALSE, FALSE, sizeof(LessonEntry)),
        .puzzles = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry)),
        .faults = faults_new(),
    };
    g_array_set_clear_func(library->lessons, lesson_entry_clear);
    return library;
}

void library_free(Library *library) {
    schema_free(library->schema);
    g_ptr_array_unref(library->glossary);
    g_ptr_array_unref(library->documents);
    g_array_unref(library->lessons);
    g_array_unref(library->puzzles);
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

static void index_documents(Library *library, guint first_new) {
    g_autoptr(GHashTable) lesson_ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) puzzle_ids = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        claim_id(lesson_ids, entry->document, entry->document->id, 0, library->faults);
    }
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, library->puzzles) {
        claim_id(puzzle_ids, entry->document, entry->step->id, 0, library->faults);
    }
    for (guint i = first_new; i < library->documents->len; i++) {
        const Document *document = library->documents->pdata[i];
        if (document->kind == DOCUMENT_PUZZLES) {
            FOR_EACH_ELEMENT (const Step, step, document->steps) {
                if (claim_id(puzzle_ids, document, step->id, step->line, library->faults)) {
                    g_array_append_vals(library->puzzles, &(PuzzleEntry){document, step}, 1);
                }
            }
        } else if (claim_id(lesson_ids, document, document->id, document->line, library->faults)) {
            const LessonEntry entry = {document, unit_name(document->path)};
            g_array_append_val(library->lessons, entry);
        }
    }
}

void library_add_folder(Library *library, const char *folder) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *lessons = g_build_filename(folder, "lessons", NULL);
    g_autofree char *puzzles = g_build_filename(folder, "puzzles", NULL);
    find_documents(lessons, paths);
    find_documents(puzzles, paths);
    const guint first_new = library->documents->len;
    for (guint i = 0; i < paths->len; i++) {
        Document *document = document_load(library->schema, paths->pdata[i], library->faults);
        if (document) {
            g_ptr_array_add(library->documents, document);
        }
    }
    index_documents(library, first_new);
}

const Document *library_lesson(const Library *library, const char *id) {
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        if (g_strcmp0(entry->document->id, id) == 0) {
            return entry->document;
        }
    }
    return NULL;
}

const Document *library_lesson_after(const Library *library, const Document *lesson) {
    const Document *previous = NULL;
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        if (previous == lesson) {
            return entry->document;
        }
        previous = entry->document;
    }
    return NULL;
}

const PuzzleEntry *library_puzzle(const Library *library, const char *id) {
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, library->puzzles) {
        if (strcmp(entry->step->id, id) == 0) {
            return entry;
        }
    }
    return NULL;
}
