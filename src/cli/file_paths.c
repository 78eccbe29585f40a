#include "cli/file_paths.h"

#include <glib.h>
#include <stdlib.h>

#include "config.h"

static const char *program_name = "whist";

void folders_set_program(const char *name) {
    program_name = name;
}

static char *program_path(void) {
#ifdef __linux__
    char *exact = g_file_read_link("/proc/self/exe", NULL);
    if (exact) {
        return exact;
    }
#endif
    g_autofree char *found = g_find_program_in_path(program_name);
    return found ? realpath(found, NULL) : NULL;
}

/* Beside an installed program, wherever its prefix has been moved; otherwise the source tree. */
char *shipped_folder(void) {
    g_autofree char *program = program_path();
    g_autofree char *bin = program ? g_path_get_dirname(program) : g_strdup(WHIST_BINDIR);
    g_autofree char *installed = g_canonicalize_filename(WHIST_DATA_FROM_BINDIR, bin);
    g_autofree char *schema = g_build_filename(installed, "schema", NULL);
    return g_strdup(g_file_test(schema, G_FILE_TEST_IS_DIR) ? installed : WHIST_SOURCE_DIR);
}

char *schema_path(void) {
    g_autofree char *folder = shipped_folder();
    return g_build_filename(folder, "schema", "whist.xsd", NULL);
}

/* The XDG specification says to ignore a relative path, and GLib does not. */
static char *user_path(const char *variable, const char *usual, const char *file) {
    const char *base = g_getenv(variable);
    return base && g_path_is_absolute(base)
               ? g_build_filename(base, "whist", file, NULL)
               : g_build_filename(g_get_home_dir(), usual, "whist", file, NULL);
}

char *own_folder(void) {
    return user_path("XDG_DATA_HOME", ".local/share", NULL);
}

char *store_path(void) {
    g_autofree char *folder = own_folder();
    return g_build_filename(folder, "progress.db", NULL);
}

char *settings_path(void) {
    return user_path("XDG_CONFIG_HOME", ".config", "settings.ini");
}

char *cache_folder(void) {
    return user_path("XDG_CACHE_HOME", ".cache", NULL);
}
