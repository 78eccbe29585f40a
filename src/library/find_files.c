#include "library/find_files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <string.h>

#include "base/each.h"
#include "formats/file_kind.h"
#include "formats/rule_sheet.h"
#include "text/input_fault.h"

#ifdef __APPLE__
#define MODIFIED st_mtimespec
#define CHANGED st_ctimespec
#else
#define MODIFIED st_mtim
#define CHANGED st_ctim
#endif

enum { MOST_FOLDER_DEPTH = 8 };

char *file_stamp(const char *path) {
    GStatBuf status = {0};
    (void)g_stat(path, &status);
    return g_strdup_printf("%llu %lld %lld.%ld %lld.%ld", (unsigned long long)status.st_ino,
                           (long long)status.st_size, (long long)status.MODIFIED.tv_sec,
                           status.MODIFIED.tv_nsec, (long long)status.CHANGED.tv_sec,
                           status.CHANGED.tv_nsec);
}

typedef struct {
    char *path;
    char *order;
} Entry;

static void entry_clear(gpointer data) {
    g_free(((Entry *)data)->path);
    g_free(((Entry *)data)->order);
}

static gint in_order(gconstpointer a, gconstpointer b) {
    return strcmp(((const Entry *)a)->order, ((const Entry *)b)->order);
}

/* Of Entry, in the order of their names. */
static GArray *entries_in(const char *folder, GPtrArray *faults) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_ACCES)) {
        faults_add(faults, folder, 0, "cannot read this folder: %s", g_strerror(EACCES));
    }
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (name[0] != '.') {
            g_autofree char *shown = g_utf8_make_valid(name, -1);
            const Entry entry = {g_build_filename(folder, name, NULL),
                                 g_utf8_collate_key_for_filename(shown, -1)};
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, in_order);
    return entries;
}

static bool name_matches(const char *path, const char *pattern) {
    return g_regex_match_simple(pattern, path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static bool is_backup(const char *path) {
    return name_matches(path, "(~|#|\\.(bak|old|orig|save|swp|tmp|template))$");
}

/* Notes, pictures and an editor's backups may lie in the folder, and are passed over. */
static const char *why_left_out(const char *path) {
    if (is_backup(path)) {
        return NULL;
    }
    char start[1024] = "";
    FILE *file = fopen(path, "rb");
    const size_t length = file ? fread(start, 1, sizeof start - 1, file) : 0;
    if (file) {
        (void)fclose(file);
    }
    if (name_matches(path, "\\.xml\\.(txt|rtf|docx?|odt)$") ||
        name_matches(start, "^(\\xef\\xbb\\xbf)?\\s*(<[?!][^>]*>\\s*)*<(lesson|puzzles)\\s")) {
        const char *foreign = foreign_format(start, length);
        return foreign ? foreign
                       : "the name does not end in .xml, so this file is not read: rename it";
    }
    return name_matches(path, "\\.(pbn|lin|lines)$") ? other_than_xml(start, length) : NULL;
}

static void find_within(const char *folder, GPtrArray *paths, GPtrArray *faults, int depth);

static void visit(const char *path, GPtrArray *paths, GPtrArray *faults, int depth) {
    const char *dot = strrchr(path, '.');
    const bool is_xml = dot && g_ascii_strcasecmp(dot, ".xml") == 0;
    GStatBuf status;
    const char *cause = NULL;
    if (g_stat(path, &status) != 0) {
        cause = is_xml ? "this is a link that leads to no file: mend it, or remove it" : NULL;
    } else if (S_ISDIR(status.st_mode)) {
        find_within(path, paths, faults, depth + 1);
    } else if (S_ISREG(status.st_mode) && is_xml) {
        g_ptr_array_add(paths, g_strdup(path));
    } else if (S_ISREG(status.st_mode)) {
        cause = why_left_out(path);
    }
    if (cause) {
        faults_add(faults, path, 0, "%s", cause);
    }
}

static void find_within(const char *folder, GPtrArray *paths, GPtrArray *faults, int depth) {
    if (depth == MOST_FOLDER_DEPTH) {
        faults_add(faults, folder, 0, "folders are searched only %d deep: move this one up",
                   MOST_FOLDER_DEPTH - 1);
        return;
    }
    g_autoptr(GArray) entries = entries_in(folder, faults);
    for (guint i = 0; i < entries->len; i++) {
        visit(g_array_index(entries, Entry, i).path, paths, faults, depth);
    }
}

void find_documents(const char *folder, GPtrArray *paths, GPtrArray *faults) {
    find_within(folder, paths, faults, 0);
}

void find_sheets(const char *folder, GPtrArray *paths, GPtrArray *faults) {
    g_autoptr(GArray) entries = entries_in(folder, faults);
    FOR_EACH_ELEMENT (const Entry, entry, entries) {
        if (g_file_test(entry->path, G_FILE_TEST_IS_REGULAR) && !is_backup(entry->path) &&
            is_rule_sheet(entry->path)) {
            g_ptr_array_add(paths, g_strdup(entry->path));
        }
    }
}
