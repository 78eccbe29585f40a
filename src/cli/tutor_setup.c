#include "cli/tutor_setup.h"

#include <string.h>
#include <unistd.h>

#include "activities/puzzle_series.h"
#include "author/watch_file.h"
#include "cli/file_paths.h"
#include "course/lesson.h"
#include "progress/export_import.h"
#include "ui/plain/plain.h"
#include "ui/screen/screen.h"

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

static void add_files(Library *library, bool with_own) {
    g_autofree char *own = own_folder();
    library_add_shipped(library, library->data_folder);
    if (with_own) {
        library_add_own(library, own);
    }
    cli_report(library->faults);
}

Library *cli_library_with_files(bool with_own) {
    Library *library = cli_library();
    if (library) {
        add_files(library, with_own);
    }
    return library;
}

static TutorSetup *open_setup(const Invocation *invocation, bool for_author) {
    Library *library = cli_library();
    if (!library) {
        return NULL;
    }
    g_autofree char *store = store_path();
    TutorSetup *setup = g_new0(TutorSetup, 1);
    setup->settings_path = settings_path();
    setup->preferences = preferences_load(setup->settings_path, library->faults);
    if (invocation->notation) {
        prefer(&setup->preferences, PREFER_NOTATION, invocation->notation);
    }
    add_files(library, !for_author);
    setup->invocation = invocation;
    setup->library = library;
    setup->random.state = cli_seed(invocation);
    /* The forecaster's seed is fixed, so that a review judges each card as the coach did. */
    setup->tutor = (Tutor){
        library,
        store_open(for_author ? ":memory:" : store, cli_profile(invocation)),
        solver_new((SolverOptions){.cancel = &setup->cancel}),
        {.pool = cli_pool(&setup->cancel)},
        for_author,
        &setup->random,
        &setup->preferences,
        &setup->cancel,
        false,
    };
    store_obey(setup->tutor.store, &setup->cancel);
    return setup;
}

TutorSetup *setup_open(const Invocation *invocation) {
    return open_setup(invocation, false);
}

TutorSetup *setup_open_for_author(const Invocation *invocation) {
    return open_setup(invocation, true);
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
    g_autoptr(TutorSetup) setup = setup_open_for_author(invocation);
    return setup ? setup_run(setup, watch_activity(&setup->tutor, path)) : EXIT_BAD_INPUT;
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

void setup_close(TutorSetup *setup) {
    store_flush(setup->tutor.store);
    report_trouble(setup->tutor.store);
    g_clear_pointer(&setup->file, document_free);
    pool_free(setup->tutor.forecaster.pool);
    solver_free(setup->tutor.solver);
    store_close(setup->tutor.store);
    library_free(setup->library);
    g_free(setup->settings_path);
    g_free(setup);
}

bool looks_like_file(const char *argument) {
    return strpbrk(argument, "/.") || g_file_test(argument, G_FILE_TEST_EXISTS) ||
           strcmp(argument, "-") == 0;
}

ExitStatus setup_run_file(TutorSetup *setup, const char *path) {
    g_autoptr(GPtrArray) faults = faults_new();
    Document *document = document_load(setup->library->schema, path, faults);
    return document ? setup_run_document(setup, document) : cli_report(faults);
}

ExitStatus setup_run_document(TutorSetup *setup, Document *document) {
    const Document *file = setup->file = document;
    if (file->kind == DOCUMENT_COURSE) {
        return cli_fail("%s only orders a course: name one of its files, or shelve it all with "
                        "`whist course add FOLDER`",
                        file->path);
    }
    library_define_for(setup->library, file);
    return setup_run(setup, file->kind == DOCUMENT_LESSON
                                ? lesson_activity(&setup->tutor, file)
                                : puzzles_in_document(&setup->tutor, file));
}

ExitStatus setup_run(TutorSetup *setup, Activity *activity) {
    const Invocation *invocation = setup->invocation;
    if (serving.wanted) {
        return serve_learner(invocation, activity);
    }
    const bool at_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    App *app = app_new(activity);
    if (invocation->plain || !at_terminal || !screen_run(app)) {
        plain_run(app, stdin, stdout);
    }
    app_free(app);
    return EXIT_DONE;
}

ExitStatus setup_run_new(const Invocation *invocation, Activity *(*make)(const Tutor *)) {
    g_autoptr(TutorSetup) setup = setup_open(invocation);
    return setup ? setup_run(setup, make(&setup->tutor)) : EXIT_BAD_INPUT;
}
