#include "support/shell.h"

#include <sys/wait.h>

const char *folder;
char *out;
char *err;

int run(const char *command) {
    g_autofree char *script = g_strdup_printf("whist() { \"$WHIST\" \"$@\"; }; export "
                                              "XDG_DATA_HOME=\"$PWD\" XDG_CONFIG_HOME=\"$PWD\"; %s",
                                              command);
    g_free(out);
    g_free(err);
    int status = 0;
    assert_true(g_spawn_sync(folder, (char *[]){"/bin/sh", "-c", script, NULL}, NULL, 0, NULL, NULL,
                             &out, &err, &status, NULL));
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

int new_folder(void **state G_GNUC_UNUSED) {
    folder = scratch_folder();
    return 0;
}

const char *in_folder(const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}
