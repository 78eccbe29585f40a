/* The home screen. */
#include "activities/progress_report.h"
#include "activities/puzzle_series.h"
#include "activity_base/next_step.h"
#include "course/lesson.h"
#include "course/practice_session.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "progress/rating.h"
#include "text/prose.h"

typedef enum {
    HOME_CONTINUE,
    HOME_LEARN,
    HOME_PUZZLES,
    HOME_MEMORY,
    HOME_PLAY,
    HOME_PRACTICE,
    HOME_PROGRESS,
    HOME_GLOSSARY,
    HOME_SETTINGS,
    HOME_HOMEWORK,
    HOME_PLACEMENT /* only before the course is begun; Quit comes last */
} HomeOption;

static const LessonEntry *placement_test(const Library *library) {
    return library_lesson(library, "placement");
}

static void fill_home(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    const Library *library = tutor->library;
    Scene *scene = &menu->base.scene;
    g_autoptr(GHashTable) statuses = store_statuses(tutor->store, KIND_LESSON);
    guint done = 0;
    guint count = 0;
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        count += !entry->heading->optional;
        done +=
            !entry->heading->optional && status_among(statuses, entry->heading->id) == STATUS_DONE;
    }
    const LessonEntry *next = next_lesson(library, tutor->store);
    const bool begun = done || !next || status_among(statuses, next->heading->id);
    g_auto(Standing) standing = standing_on(tutor->store, store_today());
    g_auto(Learner) learner = tutor_learner(tutor);
    const Ratings ratings = ratings_of(tutor->store);
    const int due = skills_due(&learner, &standing);
    g_autofree char *lessons = begun ? g_strdup_printf("%u of %u lessons done", done, count)
                                     : g_strdup_printf("%u lessons, from the rules on", count);
    g_autofree char *rating =
        ratings.overall.played || ratings.placed
            ? g_strdup_printf("Your rating is %d", strength_rating(ratings.overall))
            : g_strdup("Endings, with open or hidden hands");
    g_autofree char *practice =
        due ? g_strdup_printf("%s due today", prose_count(due, "topic").text)
            : g_strdup("Nothing is due today");
    g_autofree char *streak =
        g_strdup_printf("Daily streak: %s", prose_count(standing.streak, "day").text);

    scene_begin(scene, SCENE_HOME, "Whist");
    scene_add_option(scene, begun ? "Continue" : "Start",
                     is_time_for_first_game(library, tutor->store, next) ? "Your first game"
                     : next                                              ? next->heading->title
                                                                         : "The next puzzle");
    scene_add_option(scene, "Learn", lessons);
    scene_add_option(scene, "Puzzles", rating);
    scene_add_option(scene, "Memory", "Drills for counting the cards");
    scene_add_option(scene, "Play", "A game, with a coach");
    scene_add_option(scene, "Practice", practice);
    scene_add_option(scene, "Progress", streak);
    scene_add_option(scene, "Glossary", "The words of the game");
    scene_add_option(scene, "Settings", "Colours, pace and house rules");
    scene_add_option(scene, "Homework",
                     library->courses->len
                         ? g_array_index(library->courses, Course, 0).heading->title
                         : "A course from your teacher")
        ->edition = 2;
    if (!begun && placement_test(library) && status_among(statuses, "placement") != STATUS_DONE) {
        scene_add_option(scene, "Jump ahead", "Played before? Take the placement test")->edition =
            1;
    }
    scene_add_option(scene, "Quit", NULL);
    scene->suggested = menu->chosen == HOME_GLOSSARY || menu->chosen == HOME_PLACEMENT
                           ? HOME_CONTINUE
                           : MAX(menu->chosen, 0);
    if (library->faults->len && !tutor->is_guest) {
        const Fault *fault = library->faults->pdata[0];
        const bool is_setting = g_strcmp0(fault->path, tutor->preferences->path) == 0;
        g_autofree char *first = fault_brief_text(fault);
        scene_say(scene, TONE_NOTE, "A %s was left out. %s", is_setting ? "setting" : "file",
                  first);
    }
}

static Activity *next_activity(const Tutor *tutor) {
    return open_next_step(tutor, step_on_course(tutor, next_lesson(tutor->library, tutor->store)));
}

static Activity *placement_activity(const Tutor *tutor) {
    return open_lesson(tutor, placement_test(tutor->library));
}

static void choose_from_home(Menu *menu, guint index) {
    static Activity *(*const makers[])(const Tutor *) = {
        [HOME_CONTINUE] = next_activity, [HOME_LEARN] = course_menu,
        [HOME_PUZZLES] = puzzle_menu,    [HOME_MEMORY] = drill_menu,
        [HOME_PLAY] = game_menu,         [HOME_PRACTICE] = practice_activity,
        [HOME_HOMEWORK] = homework_menu, [HOME_PROGRESS] = stats_activity,
        [HOME_SETTINGS] = settings_menu, [HOME_PLACEMENT] = placement_activity,
    };
    Activity *home = &menu->base;
    home->finished = index == home->scene.options->len - 1;
    if (!home->finished) {
        home->opened = index == HOME_GLOSSARY ? glossary_menu(home->tutor, &home->scene)
                                              : makers[index](home->tutor);
    }
}

Activity *home_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_home, choose_from_home)->base;
}
