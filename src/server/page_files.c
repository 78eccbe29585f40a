#include "server/page_files.h"

/* NULL for a file that the browser has no use for. */
static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_str_has_suffix(name, types[i][0])) {
            return types[i][1];
        }
    }
    return NULL;
}

static void page_file_free(gpointer file) {
    g_free(((PageFile *)file)->text);
    g_free(file);
}

GHashTable *page_files_load(const char *data_folder) {
    g_autofree char *folder = g_build_filename(data_folder, "web", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, page_file_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        PageFile file = {type_of(name), NULL};
        if (file.type && g_file_get_contents(path, &file.text, NULL, NULL)) {
            g_hash_table_insert(files, g_strconcat("/", name, NULL), g_memdup2(&file, sizeof file));
        }
    }
    return g_hash_table_contains(files, "/tutor.html") ? g_steal_pointer(&files) : NULL;
}
