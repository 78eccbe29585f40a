#include "classroom/gradebook.h"

#include <string.h>

#include "library/course_folder.h"
#include "progress/export_import.h"

/* Puzzles come after the lessons, and what the library lacks comes last. */
enum { PLACE_OF_PUZZLES = 1 << 20, PLACE_OF_UNKNOWN = 1 << 21 };

static void task_free(gpointer task) {
    g_array_unref(((Task *)task)->records);
    g_free(task);
}

static void set_free(gpointer set) {
    g_ptr_array_unref(((TaskSet *)set)->tasks);
    g_free(set);
}

static const char *keep(const Gradebook *book, const char *text) {
    g_autofree char *safe = text_printable(text);
    return g_string_chunk_insert_const(book->strings, safe);
}

static char *key_of(const char *sort, const char *item, const char *step) {
    return g_strjoin("\n", sort, item, step, NULL);
}

static gpointer known_as(const Gradebook *book, const char *sort, const char *item,
                         const char *step) {
    g_autofree char *key = key_of(sort, item, step);
    return g_hash_table_lookup(book->known, key);
}

static TaskSet *add_set(Gradebook *book, char *key, const char *title, guint place) {
    TaskSet *set = g_new(TaskSet, 1);
    *set = (TaskSet){keep(book, title), place, g_ptr_array_new_with_free_func(task_free)};
    g_ptr_array_add(book->sets, set);
    g_hash_table_insert(book->known, key, set);
    return set;
}

static Task *add_task(Gradebook *book, GPtrArray *tasks, char *key, const char *id,
                      const char *title) {
    Task *task = g_new(Task, 1);
    *task =
        (Task){keep(book, id), keep(book, title), false, g_array_new(FALSE, TRUE, sizeof(Record))};
    g_ptr_array_add(tasks, task);
    g_hash_table_insert(book->known, key, task);
    return task;
}

static guint place_of(const Gradebook *book, const char *path, guint otherwise) {
    return book->course && book->course->heading ? course_place(book->course->heading, path)
                                                 : otherwise;
}

/* With all its exercises, so that those which nobody reached are seen too. */
static TaskSet *add_lesson(Gradebook *book, const char *id) {
    const LessonEntry *entry = library_lesson(book->library, id);
    char *key = key_of("lesson", id, "");
    if (!entry) {
        book->lacks_titles = true;
        return add_set(book, key, id, PLACE_OF_UNKNOWN);
    }
    const guint index = (guint)(entry - &g_array_index(book->library->lessons, LessonEntry, 0));
    TaskSet *set =
        add_set(book, key, entry->heading->title, place_of(book, entry->heading->path, index));
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) lesson = document_load(book->library->schema, entry->heading->path, faults);
    for (guint i = 0; lesson && i < lesson->steps->len; i++) {
        const Step *step = &g_array_index(lesson->steps, Step, i);
        const bool is_practice = step->kind == STEP_PRACTICE && step->practice.principle;
        if (step->kind == STEP_PLAY || step->kind == STEP_QUIZ || is_practice) {
            add_task(book, set->tasks, key_of("step", id, step->id), step->id, step->title)
                ->is_dealt = is_practice;
        }
    }
    return set;
}

static Task *add_puzzle(Gradebook *book, const char *id) {
    const PuzzleEntry *entry = puzzle_index_find(book->library->index, id);
    const char *path = entry ? entry->path : "";
    TaskSet *set = known_as(book, "puzzles", path, "");
    book->lacks_titles = book->lacks_titles || !entry;
    if (!set) {
        set = add_set(book, key_of("puzzles", path, ""), entry ? entry->set : "Other puzzles",
                      entry ? place_of(book, path, PLACE_OF_PUZZLES) : PLACE_OF_UNKNOWN);
    }
    return add_task(book, set->tasks, key_of("puzzle", id, ""), id, entry ? entry->title : id);
}

static void add_puzzles_of_course(Gradebook *book, const GArray *entries) {
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, entries) {
        if (course_has(book->course, entry->path)) {
            add_puzzle(book, entry->id);
        }
    }
}

Gradebook *gradebook_new(const Library *library, const Course *course) {
    Gradebook *book = g_new(Gradebook, 1);
    *book = (Gradebook){library,
                        course,
                        g_ptr_array_new(),
                        g_ptr_array_new_with_free_func(set_free),
                        g_ptr_array_new_with_free_func(task_free),
                        false,
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                        g_string_chunk_new(1024)};
    if (course) {
        FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
            if (course_has(course, entry->heading->path)) {
                add_lesson(book, entry->heading->id);
            }
        }
        add_puzzles_of_course(book, puzzle_index_all(library->index));
        add_puzzles_of_course(book, puzzle_index_problems(library->index));
    }
    return book;
}

void gradebook_free(Gradebook *book) {
    g_ptr_array_unref(book->pupils);
    g_ptr_array_unref(book->sets);
    g_ptr_array_unref(book->principles);
    g_hash_table_unref(book->known);
    g_string_chunk_free(book->strings);
    g_free(book);
}

/* NULL if it is no exercise, or not one of the course. */
static Task *exercise_of(Gradebook *book, const LoggedAttempt *attempt) {
    if (attempt->kind == KIND_PUZZLE) {
        Task *task = known_as(book, "puzzle", attempt->item, "");
        return task || book->course ? task : add_puzzle(book, attempt->item);
    }
    if (attempt->kind != KIND_LESSON || !*attempt->step) {
        return NULL;
    }
    TaskSet *set = known_as(book, "lesson", attempt->item, "");
    set = set || book->course ? set : add_lesson(book, attempt->item);
    Task *task = known_as(book, "step", attempt->item, attempt->step);
    return task || !set ? task
                        : add_task(book, set->tasks, key_of("step", attempt->item, attempt->step),
                                   attempt->step, attempt->step);
}

static Task *principle_of(Gradebook *book, const char *id) {
    g_autofree char *lower = g_ascii_strdown(id, -1);
    Task *task = known_as(book, "principle", lower, "");
    const Topic *topic = habit_topic(id) ? habit_topic(id) : library_principle(book->library, id);
    return task ? task
                : add_task(book, book->principles, key_of("principle", lower, ""), lower,
                           topic ? topic->title : id);
}

static void enter(Task *task, guint pupil, Outcome outcome, Card card) {
    g_array_set_size(task->records, MAX(task->records->len, pupil + 1));
    Record *record = &g_array_index(task->records, Record, pupil);
    record->tried = true;
    record->solved = record->solved || outcome == OUTCOME_SOLVED;
    record->rights += outcome == OUTCOME_RIGHT;
    record->wrongs += outcome == OUTCOME_MISTAKE;
    record->hints += outcome == OUTCOME_HINT;
    if (outcome == OUTCOME_MISTAKE && card != NO_CARD && !task->is_dealt) {
        record->first_wrong = record->wrong_cards ? record->first_wrong : card;
        record->wrong_cards |= card_bit(card);
    }
}

typedef struct {
    Gradebook *book;
    GHashTable *places; /* of the pupils, by profile, counted from 1 */
} Entering;

static void enter_attempt(void *data, const LoggedAttempt *attempt) {
    const Entering *entering = data;
    Gradebook *book = entering->book;
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(entering->places, attempt->profile));
    Task *exercise = place ? exercise_of(book, attempt) : NULL;
    Card card = NO_CARD;
    if (exercise) {
        enter(exercise, place - 1, attempt->outcome,
              typed_card(attempt->card, &card, NULL) ? card : NO_CARD);
    }
    const bool is_answer = attempt->outcome == OUTCOME_RIGHT || attempt->outcome == OUTCOME_MISTAKE;
    const bool counts = exercise || (place && !book->course && attempt->kind == KIND_PRACTICE);
    if (counts && is_answer && *attempt->principle) {
        enter(principle_of(book, attempt->principle), place - 1, attempt->outcome, NO_CARD);
    }
}

static bool has_pupil(const Gradebook *book, const char *name) {
    return g_ptr_array_find(book->pupils, keep(book, name), NULL);
}

static void add_pupil(Gradebook *book, const char *profile, const char *path) {
    g_autofree char *file = g_filename_display_basename(path ? path : profile);
    char *ending = strrchr(file, '.');
    if (path && ending && ending > file) {
        *ending = '\0';
    }
    const char *name = g_str_equal(profile, "default") ? file : profile;
    g_autofree char *longer = g_strdup_printf("%s (%s)", name, path ? path : "here");
    g_ptr_array_add(book->pupils, (gpointer)keep(book, has_pupil(book, name) ? longer : name));
}

void gradebook_add(Gradebook *book, Store *store, const char *path) {
    g_autoptr(GPtrArray) profiles = store_profiles(store);
    gradebook_add_profiles(book, store, path, profiles);
}

void gradebook_add_profiles(Gradebook *book, Store *store, const char *path,
                            const GPtrArray *profiles) {
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    if (profiles->len == 0 && path) {
        add_pupil(book, "default", path);
    }
    for (guint i = 0; i < profiles->len; i++) {
        add_pupil(book, profiles->pdata[i], path);
        g_hash_table_insert(places, profiles->pdata[i], GUINT_TO_POINTER(book->pupils->len));
    }
    store_all_attempts(store, enter_attempt, &(Entering){book, places});
}

Record task_record(const Task *task, guint pupil) {
    return pupil < task->records->len ? g_array_index(task->records, Record, pupil) : (Record){0};
}

Record task_total(const Task *task) {
    Record total = {0};
    FOR_EACH_ELEMENT (const Record, record, task->records) {
        total.tried = total.tried || record->tried;
        total.solved = total.solved || record->solved;
        total.rights += record->rights;
        total.wrongs += record->wrongs;
        total.hints += record->hints;
        total.wrong_cards |= record->wrong_cards;
    }
    return total;
}

int task_solvers(const Task *task) {
    int count = 0;
    FOR_EACH_ELEMENT (const Record, record, task->records) {
        count += record->solved;
    }
    return count;
}

int task_players_of(const Task *task, Card wrong_card) {
    int count = 0;
    FOR_EACH_ELEMENT (const Record, record, task->records) {
        count += cards_have(record->wrong_cards, wrong_card);
    }
    return count;
}

CardList task_wrong_cards(const Task *task) {
    CardList cards = {0};
    FOR_EACH_CARD (card, task_total(task).wrong_cards) {
        int place = cards.count++;
        for (; place > 0 &&
               task_players_of(task, cards.cards[place - 1]) < task_players_of(task, card);
             place--) {
            cards.cards[place] = cards.cards[place - 1];
        }
        cards.cards[place] = card;
    }
    return cards;
}

static gint by_place(gconstpointer a, gconstpointer b) {
    return (gint)(*(TaskSet *const *)a)->place - (gint)(*(TaskSet *const *)b)->place;
}

/* The share of wrong answers, with two right ones added, so that one slip does not head the list.
 */
static double hardness(const Task *principle) {
    const Record total = task_total(principle);
    return total.wrongs / (total.rights + total.wrongs + 2.0);
}

static gint hardest_first(gconstpointer a, gconstpointer b) {
    const double difference = hardness(*(Task *const *)b) - hardness(*(Task *const *)a);
    return (difference > 0) - (difference < 0);
}

void gradebook_close(Gradebook *book) {
    g_ptr_array_sort(book->sets, by_place);
    g_ptr_array_sort(book->principles, hardest_first);
}
