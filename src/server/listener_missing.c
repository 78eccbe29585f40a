/* Takes the place of listener.c where libmicrohttpd is not installed. */
#include "server/listener.h"

#include "text/input_fault.h"

Listener *listener_start(const Site *site G_GNUC_UNUSED, const char *address G_GNUC_UNUSED,
                         int port G_GNUC_UNUSED, GError **error) {
    input_fail(error,
               "this whist was built without libmicrohttpd, which the browser needs: install "
               "that, and build again after `meson setup --reconfigure build`");
    return NULL;
}

int listener_port(const Listener *listener G_GNUC_UNUSED) {
    g_assert_not_reached();
}

void listener_stop(Listener *listener G_GNUC_UNUSED) {
    g_assert_not_reached();
}
