#include "cli/sitting.h"

#include <string.h>
#include <unistd.h>

#include "author/watch.h"
#include "cli/folders.h"
#include "progress/transfer.h"
#include "tutor/lesson.h"
#include "tutor/puzzles.h"
#include "ui/plain.h"
#include "ui/screen.h"

Library *cli_library(void) {
    g_autofree char *folder = shipped_folder();
    g_autofree char *cache = cache_folder();
    Library *library = library_new(folder, cache);
    if (!library) {
        cli_fail("the schema and glossary are missing from %s: build or install whist again",
                 folder);
    }
    return library;
}

static Sitting *open_sitting(const Invocation *invocation, bool for_author) {
    Library *library = cli_library();
    if (!library) {
        return NULL;
    }
    g_autofree char *shipped = shipped_folder();
    g_autofree char *own = own_folder();
    g_autofree char *store = store_path();
    Sitting *sitting = g_new0(Sitting, 1);
    sitting->settings_path = settings_path();
    sitting->preferences = preferences_load(sitting->settings_path, library->faults);
    if (invocation->notation) {
        prefer(&sitting->preferences, PREFER_NOTATION, invocation->notation);
    }
    library_add_shipped(library, shipped);
    if (!for_author) {
        library_add_own(library, own);
    }
    cli_report(library->faults);
    sitting->invocation = invocation;
    sitting->library = library;
    sitting->random.state = cli_seed(invocation);
    /* The mind's seed is fixed, so that a review judges each card as the coach did. */
    sitting->tutor = (Tutor){
        library,
        store_open(for_author ? ":memory:" : store, cli_profile(invocation)),
        solver_new((SolverOptions){0}),
        {.pool = cli_pool()},
        for_author,
        &sitting->random,
        &sitting->preferences,
    };
    return sitting;
}

Sitting *sitting_open(const Invocation *invocation) {
    return open_sitting(invocation, false);
}

Sitting *sitting_open_for_author(const Invocation *invocation) {
    return open_sitting(invocation, true);
}

gboolean watch_wanted;

ExitStatus watch_file(const Invocation *invocation) {
    const char *path = invocation->arguments[0];
    if (!path) {
        return cli_misuse(invocation, "--watch needs a file");
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return cli_fail("there is no file %s to watch: `whist new` writes one", path);
    }
    g_autoptr(Sitting) sitting = sitting_open_for_author(invocation);
    return sitting ? sitting_run(sitting, watch_activity(&sitting->tutor, path)) : EXIT_BAD_INPUT;
}

bool report_trouble(Store *store) {
    g_autofree char *trouble = store_take_trouble(store);
    if (trouble) {
        cli_fail("%s", trouble);
    }
    return trouble != NULL;
}

Store *open_store_copy(const Invocation *invocation) {
    g_autofree char *path = store_path();
    g_autoptr(GError) error = NULL;
    Store *store = store_open_copy(path, cli_profile(invocation), &error);
    if (!store) {
        cli_fail("cannot read the progress in %s: %s%s", path, error->message,
                 store_error_is_damage(error) ? ". Run `whist recover` to save what can be read"
                                              : "");
    }
    return store;
}

void sitting_close(Sitting *sitting) {
    store_flush(sitting->tutor.store);
    report_trouble(sitting->tutor.store);
    g_clear_pointer(&sitting->file, document_free);
    pool_free(sitting->tutor.mind.pool);
    solver_free(sitting->tutor.solver);
    store_close(sitting->tutor.store);
    library_free(sitting->library);
    g_free(sitting->settings_path);
    g_free(sitting);
}

bool looks_like_file(const char *argument) {
    return strpbrk(argument, "/.") || g_file_test(argument, G_FILE_TEST_EXISTS) ||
           strcmp(argument, "-") == 0;
}

ExitStatus sitting_run_file(Sitting *sitting, const char *path) {
    g_autoptr(GPtrArray) faults = faults_new();
    Document *document = document_load(sitting->library->schema, path, faults);
    return document ? sitting_run_document(sitting, document) : cli_report(faults);
}

ExitStatus sitting_run_document(Sitting *sitting, Document *document) {
    const Document *file = sitting->file = document;
    return sitting_run(sitting, file->kind == DOCUMENT_LESSON
                                    ? lesson_activity(&sitting->tutor, file)
                                    : puzzles_in_document(&sitting->tutor, file));
}

ExitStatus sitting_run(Sitting *sitting, Activity *activity) {
    const Invocation *invocation = sitting->invocation;
    const bool at_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    App *app = app_new(activity);
    if (invocation->plain || !at_terminal || !screen_run(app)) {
        plain_run(app, stdin, stdout);
    }
    app_free(app);
    return EXIT_DONE;
}

ExitStatus sitting_run_new(const Invocation *invocation, Activity *(*make)(const Tutor *)) {
    g_autoptr(Sitting) sitting = sitting_open(invocation);
    return sitting ? sitting_run(sitting, make(&sitting->tutor)) : EXIT_BAD_INPUT;
}
