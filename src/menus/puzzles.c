/* The ways to solve puzzles: by rating, by theme, or from a collection. */
#include "activities/puzzle_series.h"
#include "menus/all_menus.h"
#include "menus/menu.h"
#include "progress/rating.h"
#include "text/prose.h"

typedef enum { WAY_RATED, WAY_DAILY, WAY_STREAK, WAY_RETRY, WAY_OWN, WAYS } Way;

static const PuzzleEntry *entry_at(const Menu *menu, guint index) {
    return &g_array_index(puzzle_index_all(menu->base.tutor->library->index), PuzzleEntry, index);
}

static void fill_collection(Menu *menu) {
    Scene *scene = &menu->base.scene;
    g_autoptr(GHashTable) statuses = store_statuses(menu->base.tutor->store, KIND_PUZZLE);
    scene_begin(scene, SCENE_MENU, entry_at(menu, menu->first)->set);
    bool all_done_so_far = true;
    for (guint i = 0; i < menu->count; i++) {
        const PuzzleEntry *entry = entry_at(menu, menu->first + i);
        const Status status = status_among(statuses, entry->id);
        g_autofree char *detail = g_strdup_printf("From the shell: whist puzzle %s", entry->id);
        scene->suggested = all_done_so_far ? (int)i : scene->suggested;
        all_done_so_far = all_done_so_far && status == STATUS_DONE;
        menu_add_with_status(menu, NULL, entry->title, detail, status);
    }
}

static void choose_from_collection(Menu *menu, guint index) {
    menu->base.opened =
        puzzles_listed(menu->base.tutor, entry_at(menu, menu->first), menu->count, index);
}

typedef struct {
    guint first;
    guint count;
} Collection;

static bool is_theme_title(const char *title) {
    for (Theme theme = 0; theme < THEMES; theme++) {
        if (g_strcmp0(themes.topics[theme].title, title) == 0) {
            return true;
        }
    }
    return false;
}

/* Each file of puzzles, but for the shipped files of one theme and those out of the rotation. */
static GArray *collections_of(const Menu *menu) {
    PuzzleIndex *index = menu->base.tutor->library->index;
    GArray *collections = g_array_new(FALSE, FALSE, sizeof(Collection));
    for (guint first = 0, end = 0; first < puzzle_index_all(index)->len; first = end) {
        const PuzzleEntry *entry = entry_at(menu, first);
        while (end < puzzle_index_all(index)->len && entry_at(menu, end)->path == entry->path) {
            end++;
        }
        g_array_append_vals(collections, &(Collection){first, end - first},
                            first >= puzzle_index_shipped_count(index) ||
                                !(is_theme_title(entry->set) || entry->optional));
    }
    return collections;
}

static void add_problems(Menu *menu, const Ratings *ratings) {
    for (ProblemTheme theme = 0; theme < PROBLEM_THEMES; theme++) {
        const Topic *topic = &problem_themes.topics[theme];
        g_autofree char *detail =
            theme == PROBLEM_ANY
                ? g_strdup_printf("%s They have a rating of their own: yours is %d.", topic->maxim,
                                  strength_rating(ratings->by_kind[theme]))
                : g_strdup(topic->maxim);
        menu_add(menu, "With hidden hands",
                 theme == PROBLEM_ANY ? "Problems at your level" : topic->title, detail);
    }
}

static void fill_puzzles(Menu *menu) {
    const Tutor *tutor = menu->base.tutor;
    const Ratings ratings = ratings_of(tutor->store);
    g_autoptr(GArray) failed = failed_entries(tutor, NULL);
    g_autoptr(GArray) collections = collections_of(menu);
    g_autofree char *rated = g_strdup_printf(
        "Puzzles near your rating, which is %d. A first attempt raises it if you solve the puzzle "
        "unaided, and else lowers it. It moves a long way at first.",
        strength_rating(ratings.overall));
    g_autofree char *streak =
        g_strdup_printf("Rated puzzles that get harder, until your first slip. Your best is %d.",
                        best_streak(tutor));
    g_autofree char *retry = g_strdup_printf("Those that you did not solve unaided: %s.",
                                             prose_count((int)failed->len, "puzzle").text);
    scene_begin(&menu->base.scene, SCENE_MENU, "Puzzles");
    menu_add(menu, NULL, "At your level", rated);
    menu_add(menu, NULL, "Today's puzzle", "The same for everyone, and new each day.");
    menu_add(menu, NULL, "Puzzle streak", streak);
    menu_add(menu, NULL, "Retry", retry);
    menu_add(menu, NULL, "From your own games",
             "Endings in which a card of yours gave a trick away.");
    FOR_EACH_ELEMENT (const Collection, collection, collections) {
        menu_add(menu, "Collections", entry_at(menu, collection->first)->set,
                 prose_count((int)collection->count, "puzzle").text)
            ->edition = entry_at(menu, collection->first)->has_terms;
    }
    for (Theme theme = 0; theme < THEMES; theme++) {
        const Strength strength = ratings.by_theme[theme];
        g_autofree char *detail = strength.played ? g_strdup_printf("%s You have won %d of %d.",
                                                                    themes.topics[theme].maxim,
                                                                    strength.won, strength.played)
                                                  : g_strdup(themes.topics[theme].maxim);
        menu_add(menu, "By theme", themes.topics[theme].title, detail);
    }
    add_problems(menu, &ratings);
    menu->base.scene.suggested = MAX(menu->chosen, 0);
}

static void choose_puzzles(Menu *menu, guint index) {
    static Activity *(*const ways[])(const Tutor *,
                                     const char *) = {[WAY_RATED] = puzzles_by_rating,
                                                      [WAY_DAILY] = daily_puzzle,
                                                      [WAY_STREAK] = puzzle_streak,
                                                      [WAY_RETRY] = puzzles_to_retry};
    const Tutor *tutor = menu->base.tutor;
    g_autoptr(GArray) collections = collections_of(menu);
    if (index < WAYS) {
        menu->base.opened = index == WAY_OWN ? puzzles_from_games(tutor) : ways[index](tutor, NULL);
    } else if (index - WAYS < collections->len) {
        Menu *list = menu_new(tutor, fill_collection, choose_from_collection);
        list->first = g_array_index(collections, Collection, index - WAYS).first;
        list->count = g_array_index(collections, Collection, index - WAYS).count;
        menu->base.opened = &list->base;
    } else {
        const guint theme = index - WAYS - collections->len;
        menu->base.opened = puzzles_by_rating(
            tutor,
            (theme < THEMES ? themes.topics[theme] : problem_themes.topics[theme - THEMES]).id);
    }
}

Activity *puzzle_menu(const Tutor *tutor) {
    return &menu_new(tutor, fill_puzzles, choose_puzzles)->base;
}
