#include "content/document.h"

#include "text/input_fault.h"

Document *document_new(void) {
    Document *document = g_new0(Document, 1);
    document->strings = g_string_chunk_new(1024);
    document->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    document->steps = document_array(document, sizeof(Step));
    document->definitions = document_array(document, sizeof(OwnDefinition));
    document->files = document_array(document, sizeof(CourseFile));
    return document;
}

void document_free(Document *document) {
    g_string_chunk_free(document->strings);
    g_ptr_array_unref(document->arrays);
    g_free(document);
}

const char *document_keep(Document *document, const char *text) {
    return g_string_chunk_insert(document->strings, text);
}

GArray *document_array(Document *document, guint element_size) {
    GArray *array = g_array_new(FALSE, TRUE, element_size);
    g_ptr_array_add(document->arrays, array);
    return array;
}

guint document_step_index(const Document *document, const char *id, guint otherwise) {
    for (guint i = 0; i < document->steps->len; i++) {
        if (g_strcmp0(g_array_index(document->steps, Step, i).id, id) == 0) {
            return i;
        }
    }
    return otherwise;
}

void fault_id_taken(GPtrArray *faults, const char *path, int line, const char *id,
                    const char *owner) {
    faults_add(faults, path, line, "the id '%.60s' is already used in %s: choose another", id,
               owner);
}

bool claim_id(GHashTable *owners, const Document *document, const char *id, int line,
              GPtrArray *faults) {
    const Document *owner = g_hash_table_lookup(owners, id);
    if (owner) {
        fault_id_taken(faults, document->path, line, id, owner->path);
        return false;
    }
    return g_hash_table_insert(owners, (gpointer)id, (gpointer)document);
}
