#include "activities/progress_report.h"

#include <math.h>

#include "activities/lesson.h"
#include "activities/practice_session.h"
#include "progress/rating.h"
#include "text/prose.h"

enum { GAUGES_PER_PAGE = 14 };

typedef enum {
    PAGE_COURSE,
    PAGE_PRINCIPLES,
    PAGE_THEMES,
    PAGE_DRILLS,
    PAGE_LEVEL,
    PAGE_ACCURACY,
    PAGE_TRICKS_LOST
} PageKind;

typedef struct {
    PageKind kind;
    int first; /* of the principles */
} Page;

typedef struct {
    Activity base;
    Standing standing;
    Ratings ratings;
    GPtrArray *met; /* the Skills that are principles */
    GArray *pages;
    guint page;
} Stats;

G_GNUC_PRINTF(4, 5)
static void add_gauge(Scene *scene, const char *label, double share, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    scene_add_option(scene, label, note)->share = share;
}

static void say_what_is_next(Stats *stats) {
    Scene *scene = &stats->base.scene;
    const Standing *standing = &stats->standing;
    const LessonEntry *lesson = next_lesson(stats->base.tutor);
    for (guint i = 0; i < standing->skills->len; i++) {
        const Skill *skill = standing->skills->pdata[i];
        if (skill_topic(skill) && skill_is_due(skill, standing->today)) {
            scene_say(scene, TONE_PLAIN,
                      "Next, do today's practice: \"%s\" is what you are likeliest to forget.",
                      skill_topic(skill)->title);
            return;
        }
    }
    scene_say(scene, TONE_PLAIN, "Next, try the %s \"%s\".", lesson ? "lesson" : "memory drill",
              lesson ? lesson->heading->title : drills.topics[next_drill(stats->base.tutor)].title);
}

static void show_course(Stats *stats) {
    const Tutor *tutor = stats->base.tutor;
    const GArray *lessons = tutor->library->lessons;
    Scene *scene = &stats->base.scene;
    scene_say(scene, TONE_PLAIN, "Your streak: %s. Your puzzle rating: %d.",
              prose_count(stats->standing.streak, "day").text,
              strength_rating(stats->ratings.overall));
    say_what_is_next(stats);
    g_autoptr(GHashTable) finished = store_statuses(tutor->store, KIND_LESSON);
    int done = 0;
    int count = 0;
    FOR_EACH_ELEMENT (const LessonEntry, entry, lessons) {
        if (entry->heading->optional) {
            continue;
        }
        done += status_among(finished, entry->heading->id) == STATUS_DONE;
        count++;
        if (entry == &g_array_index(lessons, LessonEntry, lessons->len - 1) ||
            g_strcmp0(entry->unit, entry[1].unit) != 0 || entry[1].heading->optional) {
            add_gauge(scene, entry->unit, (double)done / count, "%d of %d lessons", done, count);
            done = count = 0;
        }
    }
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_PUZZLE);
    const GArray *puzzles = puzzle_index_all(tutor->library->index);
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzles) {
        done += status_among(statuses, entry->id) == STATUS_DONE;
        count++;
    }
    add_gauge(scene, "Puzzles", (double)done / MAX(count, 1), "%d of %d solved", done, count);
}

static void show_principles(Stats *stats, int first) {
    Scene *scene = &stats->base.scene;
    scene_say(scene, TONE_PLAIN, "The estimated chance that you will remember each in a week.");
    for (int i = first; i < MIN(first + GAUGES_PER_PAGE, (int)stats->met->len); i++) {
        const Skill *skill = stats->met->pdata[i];
        const double mastery = skill_mastery(skill, stats->standing.today);
        add_gauge(scene, topic_find(principles, skill->id)->title, mastery, "%ld%%, %d of %d right",
                  lround(100 * mastery), skill->rights, skill->rights + skill->wrongs);
    }
}

static void show_themes(Stats *stats) {
    enum { FULL_GAUGE = 2500 };
    Scene *scene = &stats->base.scene;
    const Strength overall = stats->ratings.overall;
    scene_say(scene, TONE_PLAIN,
              "Your rating is %d, give or take %ld. First attempts won: %d of %d.",
              strength_rating(overall), lround(2 * overall.glicko.deviation), overall.won,
              overall.played);
    for (Theme theme = 0; theme < THEMES; theme++) {
        const Strength strength = stats->ratings.by_theme[theme];
        if (strength.played) {
            add_gauge(scene, themes.topics[theme].title,
                      CLAMP(strength.glicko.rating / FULL_GAUGE, 0, 1), "%d, won %d of %d",
                      strength_rating(strength), strength.won, strength.played);
        } else {
            add_gauge(scene, themes.topics[theme].title, 0, "not tried");
        }
    }
}

static void show_drills(Stats *stats) {
    Store *store = stats->base.tutor->store;
    for (const Topic *drill = drills.topics; drill < drills.topics + drills.count; drill++) {
        const int level = level_at(drill_step(store, drill->id));
        if (store_status(store, KIND_DRILL, drill->id) == STATUS_NEW) {
            add_gauge(&stats->base.scene, drill->title, 0, "not tried");
        } else {
            add_gauge(&stats->base.scene, drill->title, (double)level / MOST_LEVEL, "level %d",
                      level);
        }
    }
}

static void show_trend(Scene *scene, const Trend *trend, double scale, const char *title,
                       const char *note) {
    scene->chart = (Chart){.title = title, .count = trend->count};
    for (int i = 0; i < trend->count; i++) {
        scene->chart.values[i] = CLAMP(trend->values[i] * scale, 0, HAND_SIZE);
    }
    scene_say(scene, TONE_PLAIN, "%s", note);
}

static void show_page(Stats *stats) {
    static const char *const titles[] = {
        "Progress",         "Mastery of the principles", "Puzzles by theme", "Memory",
        "Memory over time", "Accuracy over time",        "Tricks lost"};
    Scene *scene = &stats->base.scene;
    const Page page = g_array_index(stats->pages, Page, stats->page);
    scene_begin(scene, page.kind <= PAGE_DRILLS ? SCENE_GAUGES : SCENE_STEP, titles[page.kind]);
    scene->step = (int)stats->page + 1;
    scene->steps = (int)stats->pages->len;
    scene->is_report = true;
    scene->undoing = "previous";
    scene->offered = stats->page ? offer(COMMAND_UNDO) : 0;
    switch (page.kind) {
    case PAGE_COURSE:
        show_course(stats);
        break;
    case PAGE_PRINCIPLES:
        show_principles(stats, page.first);
        break;
    case PAGE_THEMES:
        show_themes(stats);
        break;
    case PAGE_DRILLS:
        show_drills(stats);
        break;
    case PAGE_LEVEL:
        show_trend(scene, &stats->standing.memory_level, 1, "Your level in drills, day by day",
                   "The average level of the questions on each of your latest days of drills.");
        break;
    case PAGE_ACCURACY:
        show_trend(scene, &stats->standing.accuracy, 10, "Right out of ten, day by day",
                   "Judged cards and memory questions on each of your latest days. Drills adjust "
                   "to you, so about eight is usual.");
        break;
    case PAGE_TRICKS_LOST:
        show_trend(scene, &stats->standing.tricks_lost, 1, "Tricks lost, deal by deal",
                   "What your cards gave up in your latest deals, against a player who sees every "
                   "hand. Bad luck counts too, so nobody stays at nothing.");
    }
}

static void stats_enter(Activity *activity) {
    show_page((Stats *)activity);
}

static void stats_send(Activity *activity, const Command *command) {
    Stats *stats = (Stats *)activity;
    const bool onward = command_goes_on(command);
    if (onward && stats->page + 1 == stats->pages->len) {
        activity->finished = true;
    } else if (onward || (command->kind == COMMAND_UNDO && stats->page)) {
        stats->page += onward ? 1 : -1;
        show_page(stats);
    } else {
        scene_decline(&activity->scene, command);
    }
}

static void stats_clear(Activity *activity) {
    Stats *stats = (Stats *)activity;
    standing_clear(&stats->standing);
    g_ptr_array_unref(stats->met);
    g_array_unref(stats->pages);
}

Activity *stats_activity(const Tutor *tutor) {
    static const ActivityType type = {stats_enter, stats_send, stats_clear};
    Stats *stats = activity_new(&type, tutor, sizeof(Stats));
    const Standing *standing = &stats->standing;
    stats->standing = standing_on(tutor->store, store_today());
    stats->ratings = ratings_of(tutor->store);
    stats->met = g_ptr_array_new();
    stats->pages =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Page)), &(Page){PAGE_COURSE, 0}, 1);
    for (guint i = 0; i < standing->skills->len; i++) {
        Skill *skill = standing->skills->pdata[i];
        if (!skill->is_drill && topic_find(principles, skill->id)) {
            g_array_append_vals(stats->pages, &(Page){PAGE_PRINCIPLES, (int)stats->met->len},
                                stats->met->len % GAUGES_PER_PAGE == 0);
            g_ptr_array_add(stats->met, skill);
        }
    }
    g_array_append_vals(stats->pages, &(Page){PAGE_THEMES, 0}, stats->ratings.overall.played > 0);
    g_array_append_vals(stats->pages, &(Page){PAGE_DRILLS, 0}, 1);
    g_array_append_vals(stats->pages, &(Page){PAGE_LEVEL, 0}, standing->memory_level.count > 0);
    g_array_append_vals(stats->pages, &(Page){PAGE_ACCURACY, 0}, standing->accuracy.count > 0);
    g_array_append_vals(stats->pages, &(Page){PAGE_TRICKS_LOST, 0},
                        standing->tricks_lost.count > 0);
    return &stats->base;
}
