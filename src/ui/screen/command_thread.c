#include "ui/screen/command_thread.h"

#include "ui/screen/draw_scene.h"

enum { PATIENCE_MICROSECONDS = 80000, SPINNER_MILLISECONDS = 40 };

/* Keys that come before a q are lost with the search, so a short one is left to finish. */
enum { GRACE_MICROSECONDS = 500000 };

typedef struct {
    App *app;
    Command command;
    GAsyncQueue *done;
} Errand;

static gpointer run_errand(gpointer data) {
    Errand *errand = data;
    app_send(errand->app, errand->command);
    g_async_queue_push(errand->done, errand);
    return NULL;
}

/* Reads the waiting keys, to tell a q that leaves from the queen in a typed card. */
typedef struct {
    bool in_typed_line;
    bool after_suit;
    int keys;
    gint64 stop_at; /* 0 until a key says to leave */
} Watcher;

static void watch_key(gpointer key, gpointer data) {
    const Input *input = key;
    Watcher *watcher = data;
    const gunichar letter = input->kind == INPUT_LETTER ? g_unichar_tolower(input->letter) : 0;
    if (input_is_leaving(*input) && !watcher->in_typed_line && !watcher->after_suit &&
        !watcher->stop_at) {
        watcher->stop_at = g_get_monotonic_time() + (watcher->keys ? GRACE_MICROSECONDS : 0);
    }
    watcher->in_typed_line = letter == '/' || (watcher->in_typed_line && letter);
    watcher->after_suit = letter == 's' || letter == 'd' || letter == 'c';
    watcher->keys++;
}

bool send_while_watching_keys(App *app, Command command, Canvas *canvas, GQueue *typed_ahead) {
    Errand errand = {app, command, g_async_queue_new()};
    GThread *thread = g_thread_new("tutor", run_errand, &errand);
    bool done = g_async_queue_timeout_pop(errand.done, PATIENCE_MICROSECONDS);
    bool closed = false;
    Watcher watcher = {0};
    if (!done) {
        g_queue_foreach(typed_ahead, watch_key, &watcher);
    }
    for (int frame = 0; !done; frame++) {
        draw_thinking(canvas, frame / 3);
        Input input = keys_read(SPINNER_MILLISECONDS);
        closed = input.kind == INPUT_CLOSED;
        if (input.kind != INPUT_NONE && input.kind != INPUT_RESIZE) {
            watch_key(&input, &watcher);
            g_queue_push_tail(typed_ahead, g_memdup2(&input, sizeof input));
        }
        done = !closed && g_async_queue_try_pop(errand.done);
        if (closed || (!done && watcher.stop_at && g_get_monotonic_time() >= watcher.stop_at)) {
            app_cancel(app);
            g_queue_clear_full(typed_ahead, g_free);
            break;
        }
    }
    g_thread_join(thread);
    if (app_cancel_is_pending(app)) {
        app_send(app, (Command){.kind = COMMAND_BACK});
    }
    g_async_queue_unref(errand.done);
    return !closed;
}
