#include "cli/serving.h"

#include <glib-unix.h>

#include "cli/file_paths.h"
#include "server/listener.h"
#include "server/network_addresses.h"
#include "server/page_files.h"

#define LOOPBACK "127.0.0.1"
#define EVERY_NETWORK "0.0.0.0"

enum { USUAL_PORT = 8052, LEARNER_SECONDS = 600, CLOCK_MILLISECONDS = 250 };

Serving serving = {.port = G_MININT};

static void open_browser(char *url) {
#ifdef __APPLE__
    char opener[] = "open";
#else
    char opener[] = "xdg-open";
#endif
    if (!g_spawn_async(NULL, (char *[]){opener, url, NULL}, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                           G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, NULL, NULL)) {
        puts("No browser could be opened: copy the address above into one.");
    }
}

static void announce_class(const Site *site, int port) {
    puts("That is the teacher's page, which opens only on this machine.\n");
    g_auto(GStrv) urls = join_addresses(site->is_on_every_network ? NULL : serving.address, port);
    for (char **url = urls; *url; url++) {
        printf("%s %s\n", url == urls ? "Pupils open:" : "         or:", *url);
    }
    if (!*urls) {
        puts(
            "This machine is on no network. Join one, and the page will show the pupils' address.");
    }
    printf("  Join code: %s\n\n"
           "Class mode is not encrypted. Anyone on the network may be able to read names, PINs\n"
           "and results, so use it only in a room that you trust.\n",
           live_class_code(site->class));
}

static void announce(const Site *site, int port) {
    const char *address = site->class && !site->is_on_every_network ? serving.address : LOOPBACK;
    g_autofree char *url = g_strdup_printf("http://%s:%d/%s?key=%s", address, port,
                                           site->class ? "teacher" : "", site->key.text);
    puts(url);
    if (site->class) {
        announce_class(site, port);
    } else {
        puts("The tutor is at that address, on this machine only.");
    }
    if (!serving.no_open) {
        open_browser(url);
    }
    puts("Press Ctrl-C here to stop. Progress is saved as it is made.");
}

static gboolean keep_time(gpointer site) {
    site_for_each_visit(site, visit_keep_time);
    return G_SOURCE_CONTINUE;
}

static gboolean stop(gpointer loop) {
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

static void serve_until_stopped(Site *site, int port) {
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    const guint sources[] = {
        g_unix_signal_add(SIGINT, stop, loop), g_unix_signal_add(SIGTERM, stop, loop),
        g_unix_signal_add(SIGHUP, stop, loop), g_timeout_add(CLOCK_MILLISECONDS, keep_time, site)};
    announce(site, port);
    if (cli_flush()) {
        g_main_loop_run(loop);
    }
    site_for_each_visit(site, visit_end);
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_source_remove(sources[i]);
    }
}

static ExitStatus serve(const Invocation *invocation, Site site, const char *address) {
    const bool port_given = serving.port != G_MININT;
    if (port_given && (serving.port < 0 || serving.port > G_MAXUINT16)) {
        return cli_misuse(invocation, "the port must be from 0 to %d", G_MAXUINT16);
    }
    g_autofree char *folder = shipped_folder();
    g_autoptr(GHashTable) files = site.files = page_files_load(folder);
    if (!files) {
        return cli_fail("the page is missing from %s: build or install whist again", folder);
    }
    site.key = secret_key();
    (void)signal(SIGPIPE, SIG_IGN);
    g_autoptr(GError) error = NULL;
    Listener *listener = port_given ? NULL : listener_start(&site, address, USUAL_PORT, NULL);
    listener = listener ? listener : listener_start(&site, address, MAX(serving.port, 0), &error);
    if (!listener) {
        return cli_fail("%s", error->message);
    }
    serve_until_stopped(&site, listener_port(listener));
    listener_stop(listener);
    return EXIT_DONE;
}

ExitStatus serve_learner(const Invocation *invocation, Activity *first) {
    Visit *visit = visit_new(first, NULL, LEARNER_SECONDS);
    const ExitStatus status = serve(invocation, (Site){.visit = visit}, LOOPBACK);
    visit_free(visit);
    return status;
}

ExitStatus serve_class(const Invocation *invocation, LiveClass *class) {
    const char *address = serving.address ? serving.address : EVERY_NETWORK;
    return serve(invocation,
                 (Site){.class = class, .is_on_every_network = g_str_equal(address, EVERY_NETWORK)},
                 address);
}
