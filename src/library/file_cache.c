#include "library/file_cache.h"

#include <stdbool.h>
#include <string.h>

#include "library/find_files.h"

/* The file is a checksum, and then entries of a stamp with its path, and the bytes. */
#define ENTRIES G_VARIANT_TYPE("a(ayay)")
enum { CHECKSUM_BYTES = 32 };

struct FileCache {
    char *path;
    GHashTable *kept; /* the entries as they were opened, by key */
    GPtrArray *used;
    bool changed;
};

static void read_entries(FileCache *cache) {
    char *contents = NULL;
    gsize length = 0;
    if (!g_file_get_contents(cache->path, &contents, &length, NULL)) {
        return;
    }
    g_autoptr(GBytes) whole = g_bytes_new_take(contents, length);
    if (length < CHECKSUM_BYTES) {
        return;
    }
    g_autoptr(GBytes) body = g_bytes_new_from_bytes(whole, CHECKSUM_BYTES, length - CHECKSUM_BYTES);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, body);
    if (memcmp(checksum, contents, CHECKSUM_BYTES) != 0) {
        return;
    }
    g_autoptr(GVariant) entries =
        g_variant_ref_sink(g_variant_new_from_bytes(ENTRIES, body, FALSE));
    for (gsize i = 0, count = g_variant_n_children(entries); i < count; i++) {
        GVariant *entry = g_variant_get_child_value(entries, i);
        g_autoptr(GVariant) key = g_variant_get_child_value(entry, 0);
        g_hash_table_insert(cache->kept, g_variant_dup_bytestring(key, NULL), entry);
    }
}

FileCache *file_cache_open(const char *folder, const char *subject) {
    FileCache *cache = g_new(FileCache, 1);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, subject, -1);
    *cache = (FileCache){
        .path = folder ? g_build_filename(folder, name, NULL) : NULL,
        .kept =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_variant_unref),
        .used = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref),
    };
    if (folder) {
        read_entries(cache);
    }
    return cache;
}

static void write_entries(const FileCache *cache) {
    g_autoptr(GVariant) entries = g_variant_ref_sink(g_variant_new_array(
        g_variant_type_element(ENTRIES), (GVariant **)cache->used->pdata, cache->used->len));
    g_autoptr(GBytes) body = g_variant_get_data_as_bytes(entries);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, body);
    g_autoptr(GString) contents = g_string_append_len(
        g_string_new(checksum), g_bytes_get_data(body, NULL), (gssize)g_bytes_get_size(body));
    g_autofree char *folder = g_path_get_dirname(cache->path);
    (void)g_mkdir_with_parents(folder, 0700);
    (void)g_file_set_contents_full(cache->path, contents->str, (gssize)contents->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

void file_cache_close(FileCache *cache) {
    if (cache->path && (cache->changed || cache->used->len != g_hash_table_size(cache->kept))) {
        write_entries(cache);
    }
    g_hash_table_unref(cache->kept);
    g_ptr_array_unref(cache->used);
    g_free(cache->path);
    g_free(cache);
}

GBytes *file_cache_get(FileCache *cache, const char *path, FileReader *read, void *data) {
    /* Taken first, so that a file which changes while it is read is read again next time. */
    g_autofree char *stamp = file_stamp(path);
    g_autofree char *key = g_strconcat(stamp, " ", path, NULL);
    GVariant *entry = g_hash_table_lookup(cache->kept, key);
    if (entry) {
        g_ptr_array_add(cache->used, g_variant_ref(entry));
        g_autoptr(GVariant) value = g_variant_get_child_value(entry, 1);
        return g_variant_get_data_as_bytes(value);
    }
    GBytes *bytes = read(path, data);
    if (bytes) {
        GVariant *value = g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
        g_ptr_array_add(cache->used, g_variant_ref_sink(g_variant_new("(^ay@ay)", key, value)));
        cache->changed = true;
    }
    return bytes;
}
