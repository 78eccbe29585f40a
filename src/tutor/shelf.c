#include "tutor/shelf.h"

struct Shelf {
    const Library *library;
    char *unread; /* the folder of the shipped files, until they are wanted */
    GPtrArray *catalogues;
    GArray *puzzles;
    GHashTable *places; /* by id, counted from 1 */
    guint shipped;
};

Shelf *shelf_new(const Library *library) {
    Shelf *shelf = g_new(Shelf, 1);
    *shelf = (Shelf){
        .library = library,
        .catalogues = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
        .puzzles = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry)),
        .places = g_hash_table_new(g_str_hash, g_str_equal),
    };
    return shelf;
}

void shelf_free(Shelf *shelf) {
    g_free(shelf->unread);
    g_ptr_array_unref(shelf->catalogues);
    g_array_unref(shelf->puzzles);
    g_hash_table_unref(shelf->places);
    g_free(shelf);
}

static const PuzzleEntry *entry_with(const Shelf *shelf, const char *id) {
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(shelf->places, id));
    return place ? &g_array_index(shelf->puzzles, PuzzleEntry, place - 1) : NULL;
}

static void add_catalogue(Shelf *shelf, GBytes *catalogue, GPtrArray *faults) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    g_ptr_array_add(shelf->catalogues, g_bytes_ref(catalogue));
    catalogue_list(catalogue, entries);
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, entries) {
        const PuzzleEntry *owner = entry_with(shelf, entry->id);
        if (!owner) {
            g_array_append_val(shelf->puzzles, *entry);
            g_hash_table_insert(shelf->places, (gpointer)entry->id,
                                GUINT_TO_POINTER(shelf->puzzles->len));
        } else if (faults) {
            fault_id_taken(faults, entry->path, entry->line, entry->id, owner->path);
        }
    }
}

static void read_shipped(Shelf *shelf) {
    g_autofree char *folder = g_steal_pointer(&shelf->unread);
    if (!folder) {
        return;
    }
    g_autoptr(GPtrArray) catalogues =
        catalogues_in(folder, shelf->library->cache_folder, NULL, shelf->library->faults);
    for (guint i = 0; i < catalogues->len; i++) {
        add_catalogue(shelf, catalogues->pdata[i], NULL);
    }
    shelf->shipped = shelf->puzzles->len;
}

void shelf_add_shipped(Shelf *shelf, const char *folder) {
    shelf->unread = g_strdup(folder);
}

void shelf_add_own(Shelf *shelf, GBytes *catalogue, GPtrArray *faults) {
    read_shipped(shelf);
    add_catalogue(shelf, catalogue, faults);
}

const GArray *shelf_puzzles(Shelf *shelf) {
    read_shipped(shelf);
    return shelf->puzzles;
}

guint shelf_shipped_count(Shelf *shelf) {
    read_shipped(shelf);
    return shelf->shipped;
}

const PuzzleEntry *shelf_find(Shelf *shelf, const char *id) {
    read_shipped(shelf);
    return entry_with(shelf, id);
}
