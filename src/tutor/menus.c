#include "tutor/menus.h"

#include <string.h>

#include "coach/prose.h"
#include "formats/glossary.h"
#include "tutor/game.h"
#include "tutor/lesson.h"
#include "tutor/puzzles.h"
#include "tutor/review.h"
#include "tutor/stats.h"
#include "tutor/step.h"
#include "tutor/workout.h"

typedef struct Menu Menu;

struct Menu {
    Activity base;
    void (*fill)(Menu *menu);
    void (*choose)(Menu *menu, guint index);
    int chosen; /* last time, or -1 */
};

static void menu_enter(Activity *activity) {
    Menu *menu = (Menu *)activity;
    menu->fill(menu);
    activity->scene.prompt = PROMPT_CHOICE;
}

static void menu_send(Activity *activity, const Command *command) {
    Menu *menu = (Menu *)activity;
    if (command->kind == COMMAND_CHOOSE && command->choice < (int)activity->scene.options->len) {
        menu->chosen = command->choice;
        menu->choose(menu, (guint)command->choice);
    } else {
        scene_decline(&activity->scene, command);
    }
}

static Activity *menu_new(const Tutor *tutor, void (*fill)(Menu *), void (*choose)(Menu *, guint)) {
    static const ActivityType type = {menu_enter, menu_send, NULL};
    Menu *menu = activity_new(&type, tutor, sizeof(Menu));
    menu->fill = fill;
    menu->choose = choose;
    menu->chosen = -1;
    return &menu->base;
}

/* Adds an option with its status, under `heading` if that differs from the one before. */
static void add_entry(Scene *scene, const char **last_heading, const char *heading,
                      const char *label, const char *detail, Status status) {
    Option *option = scene_add_option(scene, label, detail);
    option->heading = g_strcmp0(*last_heading, heading) != 0 ? g_strdup(heading) : NULL;
    option->has_status = true;
    option->status = status;
    *last_heading = heading;
}

static void fill_course(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    Scene *scene = &menu->base.scene;
    const Document *next = next_lesson(tutor);
    const char *heading = NULL;
    scene_begin(scene, SCENE_MENU, "The course");
    FOR_EACH_ELEMENT (const LessonEntry, entry, tutor->library->lessons) {
        const Document *lesson = entry->document;
        g_autofree char *detail =
            g_strdup_printf("%s. From the shell: whist learn %s",
                            prose_count((int)lesson->steps->len, "step").text, lesson->id);
        scene->suggested = lesson == next ? (int)scene->options->len : scene->suggested;
        add_entry(scene, &heading, entry->unit, lesson->title, detail,
                  store_status(tutor->store, KIND_LESSON, lesson->id));
    }
}

static void choose_lesson(Menu *menu, guint index) {
    const Tutor *tutor = menu->base.tutor;
    menu->base.opened =
        lesson_activity(tutor, g_array_index(tutor->library->lessons, LessonEntry, index).document);
}

Activity *course_menu(const Tutor *tutor) {
    return menu_new(tutor, fill_course, choose_lesson);
}

static void fill_puzzles(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    Scene *scene = &menu->base.scene;
    const char *heading = NULL;
    scene_begin(scene, SCENE_MENU, "Puzzles");
    bool all_done_so_far = true;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, tutor->library->puzzles) {
        const Step *puzzle = entry->step;
        const Status status = store_status(tutor->store, KIND_PUZZLE, puzzle->id);
        g_autofree char *detail =
            g_strdup_printf("%s to play. %s",
                            prose_count(play_tricks_left(&puzzle->exercise.opening), "trick").text,
                            puzzle->source ? puzzle->source : "");
        scene->suggested = all_done_so_far ? (int)scene->options->len : scene->suggested;
        all_done_so_far = all_done_so_far && status == STATUS_DONE;
        add_entry(scene, &heading, entry->document->title, puzzle->title, detail, status);
    }
}

static void choose_puzzle(Menu *menu, guint index) {
    const GArray *puzzles = menu->base.tutor->library->puzzles;
    menu->base.opened = puzzles_activity(menu->base.tutor, &g_array_index(puzzles, PuzzleEntry, 0),
                                         puzzles->len, index);
}

static void fill_glossary(Menu *menu) {
    const GPtrArray *glossary = menu->base.tutor->library->glossary;
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Glossary");
    for (guint i = 0; i < glossary->len; i++) {
        const Definition *definition = glossary->pdata[i];
        scene_add_option(scene, definition->term, definition->meaning);
    }
    scene->suggested = MAX(menu->chosen, 0);
}

static void choose_term(Menu *menu, guint index) {
    const Option *option = &g_array_index(menu->base.scene.options, Option, index);
    scene_say(&menu->base.scene, TONE_PLAIN, "%s: %s", option->label, option->detail);
}

Activity *glossary_menu(const Tutor *tutor, const Scene *behind) {
    Menu *menu = (Menu *)menu_new(tutor, fill_glossary, choose_term);
    FOR_EACH_ELEMENT (const Event, event, behind->events) {
        const char *mark = event->text ? strrchr(event->text, MARK_TERM) : NULL;
        if (mark) {
            g_autofree char *term = prose_marked_term(mark);
            menu->chosen = glossary_find(tutor->library->glossary, term);
        }
    }
    return &menu->base;
}

static const struct {
    const char *label;
    const char *detail;
    GameRules rules;
    Level level;
} games[] = {
    {"Whist",
     "Game to five, with three experts and the coach.",
     {.scoring = {SHORT_GAME, false}},
     LEVEL_EXPERT},
    {"A rubber of Short Whist",
     "The best of three games to five, with honours, as Cavendish played.",
     {.scoring = {SHORT_GAME, true}, .rubber = true},
     LEVEL_EXPERT},
    {"American Whist",
     "Game to seven, without honours.",
     {.scoring = {AMERICAN_GAME, false}},
     LEVEL_EXPERT},
    {"Long Whist", "Game to ten, with honours.", {.scoring = {LONG_GAME, true}}, LEVEL_EXPERT},
    {"Two-handed Whist",
     "Win good cards from the stock, then play for the last thirteen tricks.",
     {.two_handed = true, .scoring = {SHORT_GAME, false}},
     LEVEL_BOOK},
};

static void fill_games(Menu *menu) {
    Scene *scene = &menu->base.scene;
    scene_begin(scene, SCENE_MENU, "Play");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        const bool saved = game_is_saved(menu->base.tutor, games[i].rules);
        g_autofree char *label = g_strconcat(games[i].label, saved ? " (resume)" : "", NULL);
        scene_add_option(scene, label, games[i].detail);
    }
    Play played;
    Setting setting;
    if (last_deal(menu->base.tutor, &played, &setting)) {
        scene_add_option(scene, "Review the last deal",
                         "The cards that mattered, with all hands open.");
    }
    scene->suggested = MAX(menu->chosen, 0);
}

static void choose_game(Menu *menu, guint index) {
    const Tutor *tutor = menu->base.tutor;
    Play played;
    Setting setting;
    if (index < G_N_ELEMENTS(games)) {
        menu->base.opened = game_activity(tutor, games[index].rules,
                                          (Company){games[index].level, true, false}, false);
    } else if (last_deal(tutor, &played, &setting)) {
        menu->base.opened = review_activity(tutor, &played, setting, SOUTH, LEVEL_EXPERT);
    }
}

static void fill_drills(Menu *menu) {
    Store *store = menu->base.tutor->store;
    Scene *scene = &menu->base.scene;
    const char *heading = NULL;
    scene_begin(scene, SCENE_MENU, "Memory");
    for (const Topic *drill = drills.topics; drill < drills.topics + drills.count; drill++) {
        g_autofree char *detail = g_strdup_printf(
            "Level %d of %d. %s", level_at(drill_step(store, drill->id)), MOST_LEVEL, drill->maxim);
        add_entry(scene, &heading, NULL, drill->title, detail,
                  store_status(store, KIND_DRILL, drill->id));
    }
    scene->suggested = menu->chosen < 0 ? (int)next_drill(menu->base.tutor) : menu->chosen;
}

static void choose_drill(Menu *menu, guint index) {
    menu->base.opened = drill_activity(menu->base.tutor, (DrillKind)index, 0, false);
}

typedef enum {
    HOME_CONTINUE,
    HOME_LEARN,
    HOME_PUZZLES,
    HOME_MEMORY,
    HOME_PLAY,
    HOME_PRACTICE,
    HOME_PROGRESS,
    HOME_GLOSSARY,
    HOME_QUIT
} HomeOption;

static void fill_home(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    const Library *library = tutor->library;
    Scene *scene = &menu->base.scene;
    guint lessons_done = 0;
    guint puzzles_done = 0;
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        lessons_done += store_status(tutor->store, KIND_LESSON, entry->document->id) == STATUS_DONE;
    }
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, library->puzzles) {
        puzzles_done += store_status(tutor->store, KIND_PUZZLE, entry->step->id) == STATUS_DONE;
    }
    const Document *next = next_lesson(tutor);
    const bool begun = lessons_done || !next || store_status(tutor->store, KIND_LESSON, next->id);
    g_autofree char *lessons =
        g_strdup_printf("%u of %u lessons done", lessons_done, library->lessons->len);
    g_autofree char *puzzles =
        g_strdup_printf("%u of %u solved", puzzles_done, library->puzzles->len);

    scene_begin(scene, SCENE_HOME, "Whist");
    scene_add_option(scene, begun ? "Continue" : "Start", next ? next->title : "The next puzzle");
    scene_add_option(scene, "Learn", lessons);
    scene_add_option(scene, "Puzzles", puzzles);
    g_auto(Standing) standing = standing_on(tutor->store, store_today());
    const int due = skills_due(&standing);
    g_autofree char *practice =
        due ? g_strdup_printf("%s due today", prose_count(due, "topic").text)
            : g_strdup("Nothing is due today");
    g_autofree char *streak =
        g_strdup_printf("Streak: %s", prose_count(standing.streak, "day").text);
    scene_add_option(scene, "Memory", "Drills for counting the cards");
    scene_add_option(scene, "Play", "A game, with a coach");
    scene_add_option(scene, "Practice", practice);
    scene_add_option(scene, "Progress", streak);
    scene_add_option(scene, "Glossary", "The words of the game");
    scene_add_option(scene, "Quit", NULL);
    scene->suggested = menu->chosen == HOME_GLOSSARY ? HOME_CONTINUE : MAX(menu->chosen, 0);
    if (library->faults->len) {
        g_autofree char *first = fault_text(library->faults->pdata[0]);
        scene_say(scene, TONE_NOTE, "A file was left out. %s", first);
    }
}

static Activity *next_activity(const Tutor *tutor) {
    const Document *lesson = next_lesson(tutor);
    if (lesson) {
        return lesson_activity(tutor, lesson);
    }
    g_autoptr(GArray) puzzles = puzzles_to_solve(tutor, NULL);
    return puzzles->len
               ? puzzles_activity(tutor, &g_array_index(puzzles, PuzzleEntry, 0), puzzles->len, 0)
               : course_menu(tutor);
}

static void choose_from_home(Menu *menu, guint index) {
    Activity *home = &menu->base;
    switch ((HomeOption)index) {
    case HOME_CONTINUE:
        home->opened = next_activity(home->tutor);
        break;
    case HOME_LEARN:
        home->opened = course_menu(home->tutor);
        break;
    case HOME_PUZZLES:
        home->opened = menu_new(home->tutor, fill_puzzles, choose_puzzle);
        break;
    case HOME_MEMORY:
        home->opened = menu_new(home->tutor, fill_drills, choose_drill);
        break;
    case HOME_PRACTICE:
        home->opened = practice_activity(home->tutor);
        break;
    case HOME_PROGRESS:
        home->opened = stats_activity(home->tutor);
        break;
    case HOME_PLAY:
        home->opened = menu_new(home->tutor, fill_games, choose_game);
        break;
    case HOME_GLOSSARY:
        home->opened = glossary_menu(home->tutor, &home->scene);
        break;
    case HOME_QUIT:
        home->finished = true;
    }
}

Activity *home_menu(const Tutor *tutor) {
    return menu_new(tutor, fill_home, choose_from_home);
}
