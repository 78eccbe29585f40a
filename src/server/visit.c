#include "server/visit.h"

#include "menus/all_menus.h"
#include "ui/web/prose_json.h"
#include "ui/web/scene_json.h"

enum { PATIENCE_MICROSECONDS = 400000 };

struct Visit {
    const Tutor *tutor;
    const char *name;
    int most_seconds;
    GMutex lock; /* of all below. While `busy`, the app belongs to the thread that runs it */
    GCond rested;
    App *app;
    bool busy;
    bool ended;
    bool ran_out_of_time;
    bool grew_too_large;
    json_int_t revision; /* 0 until the first activity has been entered */
    gint64 deadline;
    gint64 last_command;
    VisitSummary summary;
};

Visit *visit_new(Activity *first, const char *name, int most_seconds) {
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){.tutor = first->tutor,
                     .name = name,
                     .most_seconds = most_seconds,
                     .app = app_new(first),
                     .last_command = g_get_monotonic_time()};
    g_mutex_init(&visit->lock);
    g_cond_init(&visit->rested);
    return visit;
}

void visit_free(Visit *visit) {
    app_free(visit->app);
    g_cond_clear(&visit->rested);
    g_mutex_clear(&visit->lock);
    g_free(visit);
}

static void send_unlocked(Visit *visit, Command command) {
    visit->deadline = g_get_monotonic_time() + visit->most_seconds * G_TIME_SPAN_SECOND;
    g_mutex_unlock(&visit->lock);
    app_send(visit->app, command);
    g_mutex_lock(&visit->lock);
}

static void sum_up(Visit *visit) {
    const Scene *scene = app_scene(visit->app);
    VisitSummary *summary = &visit->summary;
    *summary = (VisitSummary){.has_left = !scene};
    if (scene && scene->steps > 1) {
        g_snprintf(summary->place, sizeof summary->place, "%.70s, %d of %d", scene->title,
                   scene->step, scene->steps);
    } else if (scene) {
        g_strlcpy(summary->place, scene->kind == SCENE_HOME ? "The home screen" : scene->title,
                  sizeof summary->place);
    }
}

static void run(Visit *visit, Command command) {
    visit->busy = true;
    visit->ran_out_of_time = false;
    if (visit->summary.has_left) {
        app_free(visit->app);
        visit->app = app_new(home_menu(visit->tutor));
    }
    send_unlocked(visit, command);
    const Scene *scene = app_scene(visit->app);
    visit->grew_too_large = scene && (app_depth(visit->app) > MOST_OPEN_ACTIVITIES ||
                                      scene->events->len > MOST_EVENTS_ON_A_PAGE);
    if (visit->grew_too_large) {
        send_unlocked(visit, (Command){.kind = COMMAND_BACK});
    }
    /* A stop that came just as the command ended. */
    while (app_scene(visit->app) && app_cancel_is_pending(visit->app)) {
        send_unlocked(visit, (Command){.kind = COMMAND_BACK});
    }
    cancel_set(visit->tutor->cancel, false);
    sum_up(visit);
    visit->busy = false;
    visit->revision++;
    visit->last_command = g_get_monotonic_time();
    g_cond_broadcast(&visit->rested);
}

static json_t *notice_json(const Visit *visit) {
    if (visit->ran_out_of_time) {
        return json_sprintf("That was stopped, as it took more than %d seconds.",
                            visit->most_seconds);
    }
    return text_json(visit->grew_too_large ? "That page was closed, as it had grown too large."
                                           : NULL);
}

static char *state_text(Visit *visit) {
    const gint64 deadline = g_get_monotonic_time() + PATIENCE_MICROSECONDS;
    while (visit->busy && g_cond_wait_until(&visit->rested, &visit->lock, deadline)) {
    }
    json_auto_t *state = visit->busy ? json_pack("{sb}", "busy", true) : app_json(visit->app);
    if (!visit->busy) {
        json_object_update_new(state,
                               json_pack("{sI so so}", "revision", visit->revision, "name",
                                         text_json(visit->name), "notice", notice_json(visit)));
    }
    return json_dumps(state, JSON_COMPACT | JSON_REAL_PRECISION(4));
}

char *visit_state(Visit *visit) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&visit->lock);
    if (!visit->busy && !visit->ended && (!visit->revision || app_is_stale(visit->app))) {
        run(visit, (Command){.kind = COMMAND_RELOAD});
    }
    return state_text(visit);
}

char *visit_send(Visit *visit, json_int_t revision, Command command) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&visit->lock);
    if (!visit->busy && !visit->ended && (!visit->revision || revision == visit->revision)) {
        run(visit, command);
    }
    return state_text(visit);
}

void visit_stop(Visit *visit) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&visit->lock);
    if (visit->busy) {
        cancel_set(visit->tutor->cancel, true);
    }
}

void visit_keep_time(Visit *visit) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&visit->lock);
    if (visit->busy && g_get_monotonic_time() >= visit->deadline) {
        cancel_set(visit->tutor->cancel, true);
        visit->ran_out_of_time = true;
        visit->deadline = G_MAXINT64;
    }
}

/* A short command is left to finish, since a stopped one records nothing. */
void visit_end(Visit *visit) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&visit->lock);
    const gint64 deadline = g_get_monotonic_time() + PATIENCE_MICROSECONDS;
    visit->ended = true;
    while (visit->busy) {
        if (!g_cond_wait_until(&visit->rested, &visit->lock, deadline) && visit->busy) {
            cancel_set(visit->tutor->cancel, true);
            g_cond_wait(&visit->rested, &visit->lock);
        }
    }
}

VisitSummary visit_summary(Visit *visit) {
    g_autoptr(GMutexLocker) locked G_GNUC_UNUSED = g_mutex_locker_new(&visit->lock);
    VisitSummary summary = visit->summary;
    summary.idle_seconds =
        visit->busy ? 0
                    : (int)((g_get_monotonic_time() - visit->last_command) / G_TIME_SPAN_SECOND);
    return summary;
}
