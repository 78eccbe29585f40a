#include "homework/pack_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "text/new_file.h"

/* An archive also holds headers, and may hold files that are passed over. */
enum {
    BLOCK = 1 << 16,
    MOST_PACK_BYTES = 2 * MOST_COURSE_BYTES,
    MOST_ENTRIES = 10 * MOST_PACKED_FILES
};

typedef struct archive ReadArchive;
typedef struct archive WrittenArchive;
typedef struct archive_entry ArchiveEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReadArchive, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WrittenArchive, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArchiveEntry, archive_entry_free)

static void packed_file_free(gpointer data) {
    PackedFile *file = data;
    g_free(file->name);
    g_free(file->origin);
    g_bytes_unref(file->bytes);
    g_free(file);
}

GPtrArray *packed_files_new(void) {
    return g_ptr_array_new_with_free_func(packed_file_free);
}

static bool refuse_size(GError **error) {
    return input_fail(error, "a course may have %d files and 16 MB in all: split it in two",
                      MOST_PACKED_FILES);
}

bool packed_files_add(GPtrArray *files, const char *origin, GBytes *bytes, GError **error) {
    PackedFile *file = g_new(PackedFile, 1);
    *file = (PackedFile){g_path_get_basename(origin), g_strdup(origin), bytes};
    g_ptr_array_add(files, file);
    size_t total = 0;
    for (guint i = 0; i < files->len; i++) {
        const PackedFile *other = files->pdata[i];
        total += g_bytes_get_size(other->bytes);
        if (other != file && g_ascii_strcasecmp(other->name, file->name) == 0) {
            return input_fail(error, "two files are called %.80s: rename one", file->name);
        }
    }
    return (files->len <= MOST_PACKED_FILES && total <= MOST_COURSE_BYTES) || refuse_size(error);
}

static bool refuse_damage(GError **error) {
    return input_fail(error, "this is not a packed course, or it is damaged: ask for the file that "
                             "`whist course pack` writes");
}

/* The size that an entry claims is not trusted. */
static GBytes *read_entry(ReadArchive *archive, GError **error) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 block[BLOCK];
    la_ssize_t count = 0;
    while (bytes->len <= MOST_COURSE_BYTES &&
           (count = archive_read_data(archive, block, sizeof block)) > 0) {
        g_byte_array_append(bytes, block, (guint)count);
    }
    if (count < 0) {
        refuse_damage(error);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

static bool take_entry(ReadArchive *archive, ArchiveEntry *entry, const char *path,
                       GPtrArray *files, GError **error) {
    const char *stored = archive_entry_pathname(entry);
    char *unescaped = g_uri_unescape_string(stored, NULL);
    g_autofree char *name = unescaped ? unescaped : g_strdup(stored ? stored : "?");
    g_strdelimit(name, "\\", '/');
    const mode_t type = archive_entry_filetype(entry);
    if (!stored || g_regex_match_simple("^/|(^|/)\\.\\.(/|$)", name, G_REGEX_RAW, 0) ||
        (type != AE_IFREG && type != AE_IFDIR)) {
        return input_fail(error,
                          "'%.80s' is a link, or leads out of the course: ask for the file "
                          "that `whist course pack` writes",
                          name);
    }
    if (type == AE_IFDIR ||
        !g_regex_match_simple("(^|/)[^./][^/]*\\.xml$", name, G_REGEX_RAW | G_REGEX_CASELESS, 0)) {
        return true;
    }
    g_autofree char *origin = g_build_filename(path, name, NULL);
    GBytes *bytes = read_entry(archive, error);
    return bytes && packed_files_add(files, origin, bytes, error);
}

GPtrArray *pack_read(const char *path, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        input_fail(error, "cannot read this file: %s", g_strerror(errno));
        return NULL;
    }
    g_autoptr(ReadArchive) archive = archive_read_new();
    g_autoptr(GPtrArray) files = packed_files_new();
    archive_read_support_format_zip_seekable(archive);
    bool sound = status.st_size <= MOST_PACK_BYTES || refuse_size(error);
    sound = sound && ((S_ISREG(status.st_mode) &&
                       archive_read_open_filename(archive, path, BLOCK) == ARCHIVE_OK) ||
                      refuse_damage(error));
    for (int count = 0; sound; count++) {
        ArchiveEntry *entry = NULL;
        const int result = archive_read_next_header(archive, &entry);
        if (result == ARCHIVE_EOF) {
            return g_steal_pointer(&files);
        }
        sound = count == MOST_ENTRIES   ? refuse_size(error)
                : result < ARCHIVE_WARN ? refuse_damage(error)
                                        : take_entry(archive, entry, path, files, error);
    }
    return NULL;
}

static la_ssize_t keep_block(WrittenArchive *archive G_GNUC_UNUSED, void *packed, const void *block,
                             size_t length) {
    g_string_append_len(packed, block, (gssize)length);
    return (la_ssize_t)length;
}

/* Names are escaped into ASCII, which means the same in every locale. */
static bool write_entry(WrittenArchive *archive, const PackedFile *file) {
    gsize length = 0;
    const void *bytes = g_bytes_get_data(file->bytes, &length);
    g_autofree char *name = g_uri_escape_string(file->name, " ", FALSE);
    g_autoptr(ArchiveEntry) entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)length);
    return archive_write_header(archive, entry) == ARCHIVE_OK &&
           archive_write_data(archive, bytes, length) == (la_ssize_t)length;
}

static bool is_pack(const char *path) {
    g_autoptr(GPtrArray) files = g_str_has_suffix(path, PACK_ENDING) ? pack_read(path, NULL) : NULL;
    return files != NULL;
}

bool pack_write(const GPtrArray *files, const char *path, GError **error) {
    g_autoptr(GString) packed = g_string_new(NULL);
    g_autoptr(WrittenArchive) archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    bool sound = archive_write_open(archive, packed, NULL, keep_block, NULL) == ARCHIVE_OK;
    for (guint i = 0; sound && i < files->len; i++) {
        sound = write_entry(archive, files->pdata[i]);
    }
    if (!sound || archive_write_close(archive) != ARCHIVE_OK) {
        return input_fail(error, "cannot pack %s: %s", path, archive_error_string(archive));
    }
    return is_pack(path) ? g_file_set_contents(path, packed->str, (gssize)packed->len, error)
                         : write_new_bytes(path, packed->str, packed->len, error);
}
