#include "author/check_files.h"

#include <string.h>

#include "author/check_step.h"
#include "formats/position_line.h"
#include "library/course_folder.h"
#include "text/did_you_mean.h"

typedef struct {
    const Document *document;
    const Step *step;
    GPtrArray *faults;
} Task;

typedef struct {
    const Library *library;
    CheckOptions options;
    GArray *tasks;
    gint next;
    GAsyncQueue *finished;
} Work;

static gpointer prove_tasks(gpointer data) {
    Work *work = data;
    const SolverOptions stoppable = {.cancel = work->options.cancel};
    const Checker checker = {work->library,
                             solver_new(stoppable),
                             {.pool = pool_new(1, stoppable)},
                             work->options.by_the_book,
                             work->options.errors_only};
    for (gint i = 0; (i = g_atomic_int_add(&work->next, 1)) < (gint)work->tasks->len;) {
        Task *task = &g_array_index(work->tasks, Task, i);
        if (!cancel_is_requested(work->options.cancel)) {
            prove_step(&checker, task->document, task->step, task->faults);
        }
        g_async_queue_push(work->finished, task);
    }
    pool_free(checker.forecaster.pool);
    solver_free(checker.solver);
    return NULL;
}

static void run_tasks(Work work) {
    const GArray *tasks = work.tasks;
    work.finished = g_async_queue_new();
    g_autoptr(GPtrArray) threads =
        g_ptr_array_new_with_free_func((GDestroyNotify)(void (*)(void))g_thread_join);
    for (guint i = 0; i < MIN(g_get_num_processors(), tasks->len); i++) {
        g_ptr_array_add(threads, g_thread_new("checker", prove_tasks, &work));
    }
    for (int done = 1; done <= (int)tasks->len; done++) {
        g_async_queue_pop(work.finished);
        if (work.options.progress) {
            work.options.progress(work.options.data, done, (int)tasks->len);
        }
    }
    g_ptr_array_set_size(threads, 0);
    g_async_queue_unref(work.finished);
}

static gint by_place(gconstpointer a, gconstpointer b) {
    const Fault *first = *(const Fault *const *)a;
    const Fault *second = *(const Fault *const *)b;
    const int by_path = strcmp(first->path, second->path);
    return by_path ? by_path : first->line - second->line;
}

static void check_lesson_named(const Library *library, GHashTable *lesson_ids, const Task *task,
                               const char *attribute, const char *id) {
    Spelling spelling = spelling_of(id);
    g_autofree const char **checked =
        (const char **)g_hash_table_get_keys_as_array(lesson_ids, NULL);
    for (const char **known = checked; *known; known++) {
        spelling_consider(&spelling, *known);
    }
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        spelling_consider(&spelling, entry->heading->id);
    }
    if (!spelling.nearest || g_ascii_strcasecmp(spelling.nearest, id) != 0) {
        g_autofree char *advice =
            spelling_advice(&spelling, "if it is your own, check the folder that holds both");
        report_warning(&(StepCheck){NULL, task->document, task->step, task->faults, false},
                       WARN_UNKNOWN_LESSON, task->step->line,
                       "%s names '%.60s', which is no lesson here: %s", attribute, id, advice);
    }
}

static void check_lessons_named(const Library *library, GHashTable *lesson_ids, const Task *task) {
    FOR_EACH_ELEMENT (const char *const, id, task->step->skips) {
        check_lesson_named(library, lesson_ids, task, "skips", *id);
    }
    if (task->step->revisit) {
        check_lesson_named(library, lesson_ids, task, "revisit", task->step->revisit);
    }
}

static bool have_same_bytes(const char *first, const char *second) {
    g_autofree char *a = NULL;
    g_autofree char *b = NULL;
    gsize lengths[2] = {0};
    return g_file_test(first, G_FILE_TEST_IS_REGULAR) &&
           g_file_get_contents(first, &a, &lengths[0], NULL) &&
           g_file_get_contents(second, &b, &lengths[1], NULL) && lengths[0] == lengths[1] &&
           memcmp(a, b, lengths[0]) == 0;
}

/* A shipped file, or a copy of one, does not clash with itself. */
static void check_lesson_id(const Library *library, const Document *lesson, GPtrArray *faults) {
    const LessonEntry *shipped = library_lesson(library, lesson->id);
    if (!shipped || have_same_bytes(lesson->path, shipped->heading->path)) {
        return;
    }
    const bool reserved = lesson_id_is_reserved(lesson->id);
    faults_add(faults, lesson->path, lesson->line,
               "the id '%s' is already used by the shipped lesson \"%s\", %s: choose another",
               lesson->id, shipped->heading->title,
               reserved ? "so this one would be left out of the library"
                        : "whose id and progress this one would take over");
    if (!reserved) {
        faults_soften_last(faults, warning_names[WARN_SHIPPED_ID]);
    }
}

/* Nor does a puzzle that has the shipped one's cards. */
static void check_puzzle_id(const Library *library, const Document *document, const Step *step,
                            GPtrArray *faults) {
    const PuzzleEntry *entry = step->id ? puzzle_index_find(library->index, step->id) : NULL;
    g_autoptr(Document) shipped =
        entry && !step->broken ? catalogue_load(library->schema, entry, faults) : NULL;
    if (!shipped) {
        return;
    }
    g_autofree char *own = position_line_text(&step->exercise.opening.play);
    g_autofree char *theirs =
        position_line_text(&g_array_index(shipped->steps, Step, 0).exercise.opening.play);
    if (strcmp(own, theirs) != 0) {
        faults_add(faults, document->path, step->line,
                   "the id '%s' is already used by the shipped puzzle \"%s\", so this one would be "
                   "left out of the library: choose another",
                   step->id, entry->title);
    }
}

static void check_definitions(const Document *document, GPtrArray *faults) {
    FOR_EACH_ELEMENT (const OwnDefinition, definition, document->definitions) {
        if (definition->subject == SUBJECT_PRINCIPLE && topic_find(principles, definition->name)) {
            faults_add(faults, document->path, definition->line,
                       "whist has a principle '%s' already: use it as it is, or choose another id",
                       definition->name);
        }
    }
}

GPtrArray *check_files(Library *library, const GPtrArray *paths, CheckOptions options) {
    GPtrArray *faults = faults_new();
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_free);
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    g_autoptr(GHashTable) lesson_ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) puzzle_ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) {
        Document *document = document_load_faulty(library->schema, paths->pdata[i], faults);
        if (!document) {
            continue;
        }
        g_ptr_array_add(documents, document);
        library_define_for(library, document);
        check_definitions(document, faults);
        if (document->kind == DOCUMENT_COURSE) {
            course_check_files(document, faults);
        } else if (document->id) {
            claim_id(lesson_ids, document, document->id, document->line, faults);
            check_lesson_id(library, document, faults);
        }
        FOR_EACH_ELEMENT (const Step, step, document->steps) {
            if (document->kind == DOCUMENT_PUZZLES &&
                g_hash_table_lookup(puzzle_ids, step->id) != document) {
                claim_id(puzzle_ids, document, step->id, step->line, faults);
                check_puzzle_id(library, document, step, faults);
            }
            g_array_append_vals(tasks, &(Task){document, step, faults_new()}, 1);
        }
    }
    run_tasks((Work){library, options, tasks, 0, NULL});
    FOR_EACH_ELEMENT (const Task, task, tasks) {
        check_lessons_named(library, lesson_ids, task);
        g_ptr_array_extend_and_steal(faults, task->faults);
    }
    g_ptr_array_sort(faults, by_place);
    return faults;
}
