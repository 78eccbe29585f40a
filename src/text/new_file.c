#include "text/new_file.h"

#include <glib/gstdio.h>
#include <string.h>

bool write_new_file(const char *path, const char *text, GError **error) {
    return write_new_bytes(path, text, strlen(text), error);
}

bool write_new_bytes(const char *path, const char *bytes, size_t length, GError **error) {
    GStatBuf status;
    if (g_lstat(path, &status) == 0) {
        return input_fail(error, "%s exists already: choose another name", path);
    }
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(path, bytes, (gssize)length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                 &failure)) {
        return true;
    }
    /* GLib's message names its temporary file, and ends with the cause. */
    const char *cause = strrchr(failure->message, ':');
    return input_fail(error, "cannot write %s%s", path, cause ? cause : "");
}
