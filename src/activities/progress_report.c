#include "activities/progress_report.h"

#include <math.h>

#include "course/lesson.h"
#include "course/practice_session.h"
#include "learner/weaknesses.h"
#include "progress/lesson_results.h"
#include "progress/rating.h"
#include "text/prose.h"

enum { GAUGES_PER_PAGE = 14 };

/* Less would not bear a percentage or a chart. */
enum { ANSWERS_FOR_MASTERY = 5, POINTS_FOR_A_CHART = 3 };

typedef enum {
    PAGE_FIRST,
    PAGE_COURSE,
    PAGE_PRINCIPLES,
    PAGE_THEMES,
    PAGE_PROBLEMS,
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
    Learner learner;
    Weaknesses weaknesses;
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
    if (stats->weaknesses.count) {
        scene_say(scene, TONE_PLAIN, "Next, work on \"%s\".",
                  stats->weaknesses.costliest[0].habit->title);
        return;
    }
    const LessonEntry *lesson = next_lesson(stats->base.tutor->library, stats->base.tutor->store);
    for (guint i = 0; i < standing->skills->len; i++) {
        const Skill *skill = standing->skills->pdata[i];
        if (skill_topic(&stats->learner, skill) && skill_is_due(skill, standing->today)) {
            scene_say(scene, TONE_PLAIN,
                      "Next, do today's practice: \"%s\" is what you are likeliest to forget.",
                      skill_topic(&stats->learner, skill)->title);
            return;
        }
    }
    scene_say(scene, TONE_PLAIN, "Next, try the %s \"%s\".", lesson ? "lesson" : "memory drill",
              lesson ? lesson->heading->title : drills.topics[next_drill(stats->base.tutor)].title);
}

/* NULL if the habit has been taught. */
static const LessonEntry *lesson_first(const Stats *stats, const Topic *habit) {
    return learner_knows(&stats->learner, SUBJECT_PRINCIPLE, habit->id)
               ? NULL
               : lesson_teaching(stats->base.tutor->library, SUBJECT_PRINCIPLE, habit->id);
}

static void show_weaknesses(Stats *stats) {
    const Weaknesses *found = &stats->weaknesses;
    Scene *scene = &stats->base.scene;
    if (found->deals < DEALS_FOR_WEAKNESSES) {
        scene_say(
            scene, TONE_PLAIN, "Play %s, and any habits that cost you tricks will show here.",
            prose_count(DEALS_FOR_WEAKNESSES - found->deals, found->deals ? "more deal" : "deal")
                .text);
    } else if (found->count == 0) {
        scene_say(scene, TONE_PLAIN, "No habit has cost you much in your last %d deals.",
                  found->deals);
    }
    for (int i = 0; i < found->count; i++) {
        const Weakness *weakness = &found->costliest[i];
        const LessonEntry *lesson = lesson_first(stats, weakness->habit);
        char tricks[G_ASCII_DTOSTR_BUF_SIZE];
        add_gauge(scene, weakness->habit->title,
                  weakness->tricks_a_deal / MAX(found->costliest[0].tricks_a_deal, 1),
                  "%s tricks a deal%s",
                  g_ascii_formatd(tricks, sizeof tricks, "%.2f", weakness->tricks_a_deal),
                  lesson ? " (new)" : "");
        Option *option = scene_option(scene, (guint)i);
        option->is_shortcut = true;
        option->value = weakness->habit->maxim;
        option->command = lesson
                              ? g_strconcat("whist learn ", lesson->heading->id, NULL)
                              : g_strconcat("whist practice --topic ", weakness->habit->id, NULL);
        option->heading =
            i ? NULL : g_strdup_printf("Where you lose most, in your last %d deals", found->deals);
    }
}

static void show_course(Stats *stats) {
    const Tutor *tutor = stats->base.tutor;
    const GArray *lessons = tutor->library->lessons;
    Scene *scene = &stats->base.scene;
    g_autoptr(GHashTable) results = lesson_results(tutor->store);
    int done = 0;
    int stars = 0;
    int count = 0;
    FOR_EACH_ELEMENT (const LessonEntry, entry, lessons) {
        if (entry->heading->optional) {
            continue;
        }
        done += result_among(results, entry->heading->id).status == STATUS_DONE;
        stars += result_among(results, entry->heading->id).stars;
        count++;
        if (entry == &g_array_index(lessons, LessonEntry, lessons->len - 1) ||
            g_strcmp0(entry->unit, entry[1].unit) != 0 || entry[1].heading->optional) {
            add_gauge(scene, entry->unit, (double)done / count, "%d of %d lessons%s%s", done, count,
                      stars ? ", " : "", stars ? prose_count(stars, "star").text : "");
            done = count = stars = 0;
        }
    }
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_PUZZLE);
    const GArray *puzzles = puzzle_index_all(tutor->library->index);
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, puzzles) {
        const bool solved = status_among(statuses, entry->id) == STATUS_DONE;
        done += solved;
        count += solved || !entry->optional; /* The rest are never served, so they are no target. */
    }
    add_gauge(scene, "Puzzles", (double)done / MAX(count, 1), "%d of %d solved", done, count);
}

/* The course has a page of its own once there are habits to show. */
static void show_first_page(Stats *stats) {
    Scene *scene = &stats->base.scene;
    g_autofree char *rating =
        g_strdup_printf(" Your puzzle rating: %d.", strength_rating(stats->ratings.overall));
    scene_say(scene, TONE_PLAIN, "Your streak: %s.%s",
              prose_count(stats->standing.streak, "day").text,
              stats->ratings.overall.played || stats->ratings.placed ? rating : "");
    say_what_is_next(stats);
    show_weaknesses(stats);
    if (stats->weaknesses.count == 0) {
        show_course(stats);
    }
}

static void show_principles(Stats *stats, int first) {
    Scene *scene = &stats->base.scene;
    scene_say(scene, TONE_PLAIN, "The estimated chance that you will remember each in a week.");
    for (int i = first; i < MIN(first + GAUGES_PER_PAGE, (int)stats->met->len); i++) {
        const Skill *skill = stats->met->pdata[i];
        const double mastery = skill_mastery(skill, stats->standing.today);
        const char *title = library_principle(stats->learner.library, skill->id)->title;
        const int answers = skill->rights + skill->wrongs;
        if (answers < ANSWERS_FOR_MASTERY) {
            add_gauge(scene, title, 0, "%d of %d right so far", skill->rights, answers);
        } else {
            add_gauge(scene, title, mastery, "%ld%%, %d of %d right", lround(100 * mastery),
                      skill->rights, answers);
        }
    }
}

static void show_strengths(Scene *scene, Strength overall, const Topic *topics,
                           const Strength *each, int count) {
    enum { FULL_GAUGE = 2500 };
    scene_say(scene, TONE_PLAIN,
              "Your rating is %d, give or take %ld. First attempts won: %d of %d.",
              strength_rating(overall), lround(2 * overall.glicko.deviation), overall.won,
              overall.played);
    for (int i = 0; i < count; i++) {
        if (each[i].played) {
            add_gauge(scene, topics[i].title, CLAMP(each[i].glicko.rating / FULL_GAUGE, 0, 1),
                      "%d, won %d of %d", strength_rating(each[i]), each[i].won, each[i].played);
        } else {
            add_gauge(scene, topics[i].title, 0, "not tried");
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
        "Progress",         "The course",         "Mastery of the principles",
        "Puzzles by theme", "Hidden hands",       "Memory",
        "Memory over time", "Accuracy over time", "Tricks lost"};
    Scene *scene = &stats->base.scene;
    const Page page = g_array_index(stats->pages, Page, stats->page);
    scene_begin(scene, page.kind <= PAGE_DRILLS ? SCENE_GAUGES : SCENE_STEP, titles[page.kind]);
    scene->step = (int)stats->page + 1;
    scene->steps = (int)stats->pages->len;
    scene->is_report = true;
    scene->undoing = "previous";
    scene->offered = stats->page ? offer(COMMAND_UNDO) : 0;
    switch (page.kind) {
    case PAGE_FIRST:
        show_first_page(stats);
        break;
    case PAGE_COURSE:
        show_course(stats);
        break;
    case PAGE_PRINCIPLES:
        show_principles(stats, page.first);
        break;
    case PAGE_THEMES:
        show_strengths(scene, stats->ratings.overall, themes.topics, stats->ratings.by_theme,
                       THEMES);
        break;
    case PAGE_PROBLEMS:
        show_strengths(scene, stats->ratings.by_kind[PROBLEM_ANY],
                       &problem_themes.topics[PROBLEM_DUMMY],
                       &stats->ratings.by_kind[PROBLEM_DUMMY], PROBLEM_KINDS - PROBLEM_DUMMY);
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
    } else if (command->kind == COMMAND_CHOOSE) {
        const Topic *habit = stats->weaknesses.costliest[command->choice].habit;
        const LessonEntry *lesson = lesson_first(stats, habit);
        activity->opened =
            lesson ? open_lesson(activity->tutor, lesson) : practice_on(activity->tutor, &habit, 1);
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
    learner_clear(&stats->learner);
    standing_clear(&stats->standing);
    g_ptr_array_unref(stats->met);
    g_array_unref(stats->pages);
}

/* A teacher's own principle may have only a few questions, so it is shown from the first. */
static bool is_shown_as_principle(const Learner *learner, const Skill *skill) {
    return !skill->is_drill && (topic_find(library_own_principles(learner->library), skill->id) ||
                                (topic_find(principles, skill->id) &&
                                 skill->rights + skill->wrongs >= ANSWERS_FOR_MASTERY &&
                                 learner_knows(learner, SUBJECT_PRINCIPLE, skill->id)));
}

Activity *stats_activity(const Tutor *tutor) {
    static const ActivityType type = {stats_enter, stats_send, stats_clear};
    Stats *stats = activity_new(&type, tutor, sizeof(Stats));
    const Standing *standing = &stats->standing;
    stats->learner = tutor_learner(tutor);
    stats->weaknesses = weaknesses_of(tutor->store);
    stats->standing = standing_on(tutor->store, store_today());
    stats->ratings = ratings_of(tutor->store);
    stats->met = g_ptr_array_new();
    stats->pages =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Page)), &(Page){PAGE_FIRST, 0}, 1);
    g_array_append_vals(stats->pages, &(Page){PAGE_COURSE, 0}, stats->weaknesses.count > 0);
    for (guint i = 0; i < standing->skills->len; i++) {
        Skill *skill = standing->skills->pdata[i];
        if (is_shown_as_principle(&stats->learner, skill)) {
            g_array_append_vals(stats->pages, &(Page){PAGE_PRINCIPLES, (int)stats->met->len},
                                stats->met->len % GAUGES_PER_PAGE == 0);
            g_ptr_array_add(stats->met, skill);
        }
    }
    g_array_append_vals(stats->pages, &(Page){PAGE_THEMES, 0}, stats->ratings.overall.played > 0);
    g_array_append_vals(stats->pages, &(Page){PAGE_PROBLEMS, 0},
                        stats->ratings.by_kind[PROBLEM_ANY].played > 0);
    g_array_append_vals(stats->pages, &(Page){PAGE_DRILLS, 0}, 1);
    g_array_append_vals(stats->pages, &(Page){PAGE_LEVEL, 0},
                        standing->memory_level.count >= POINTS_FOR_A_CHART);
    g_array_append_vals(stats->pages, &(Page){PAGE_ACCURACY, 0},
                        standing->accuracy.count >= POINTS_FOR_A_CHART);
    g_array_append_vals(stats->pages, &(Page){PAGE_TRICKS_LOST, 0},
                        standing->tricks_lost.count >= POINTS_FOR_A_CHART);
    return &stats->base;
}
