#include "library/puzzle_index.h"

struct PuzzleIndex {
    const char *cache_folder;
    GPtrArray *faults;
    char *unread; /* the folder of the shipped files, until they are wanted */
    GPtrArray *catalogues;
    GArray *puzzles;
    GArray *problems;
    GHashTable *places; /* by id, counted from 1, and negative for a problem */
    guint shipped;
};

PuzzleIndex *puzzle_index_new(const char *cache_folder, GPtrArray *faults) {
    PuzzleIndex *index = g_new(PuzzleIndex, 1);
    *index = (PuzzleIndex){
        .cache_folder = cache_folder,
        .faults = faults,
        .catalogues = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
        .puzzles = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry)),
        .problems = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry)),
        .places = g_hash_table_new(g_str_hash, g_str_equal),
    };
    return index;
}

void puzzle_index_free(PuzzleIndex *index) {
    g_free(index->unread);
    g_ptr_array_unref(index->catalogues);
    g_array_unref(index->puzzles);
    g_array_unref(index->problems);
    g_hash_table_unref(index->places);
    g_free(index);
}

static const PuzzleEntry *entry_with(const PuzzleIndex *index, const char *id) {
    const int place = GPOINTER_TO_INT(g_hash_table_lookup(index->places, id));
    return place ? &g_array_index(place < 0 ? index->problems : index->puzzles, PuzzleEntry,
                                  ABS(place) - 1)
                 : NULL;
}

static void add_catalogue(PuzzleIndex *index, GBytes *catalogue, GPtrArray *faults) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(PuzzleEntry));
    g_ptr_array_add(index->catalogues, g_bytes_ref(catalogue));
    catalogue_list(catalogue, entries);
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, entries) {
        const PuzzleEntry *owner = entry_with(index, entry->id);
        if (!owner) {
            GArray *list = entry->hidden ? index->problems : index->puzzles;
            const int place = (int)g_array_append_val(list, *entry)->len;
            g_hash_table_insert(index->places, (gpointer)entry->id,
                                GINT_TO_POINTER(entry->hidden ? -place : place));
        } else if (faults) {
            fault_id_taken(faults, entry->path, entry->line, entry->id, owner->path);
        }
    }
}

static void read_shipped(PuzzleIndex *index) {
    g_autofree char *folder = g_steal_pointer(&index->unread);
    if (!folder) {
        return;
    }
    g_autoptr(GPtrArray) catalogues =
        catalogues_in(folder, index->cache_folder, NULL, index->faults);
    for (guint i = 0; i < catalogues->len; i++) {
        add_catalogue(index, catalogues->pdata[i], NULL);
    }
    index->shipped = index->puzzles->len;
}

void puzzle_index_add_shipped(PuzzleIndex *index, const char *folder) {
    index->unread = g_strdup(folder);
}

void puzzle_index_add_own(PuzzleIndex *index, GBytes *catalogue, GPtrArray *faults) {
    read_shipped(index);
    add_catalogue(index, catalogue, faults);
}

const GArray *puzzle_index_all(PuzzleIndex *index) {
    read_shipped(index);
    return index->puzzles;
}

const GArray *puzzle_index_problems(PuzzleIndex *index) {
    read_shipped(index);
    return index->problems;
}

guint puzzle_index_shipped_count(PuzzleIndex *index) {
    read_shipped(index);
    return index->shipped;
}

const PuzzleEntry *puzzle_index_find(PuzzleIndex *index, const char *id) {
    read_shipped(index);
    return entry_with(index, id);
}
