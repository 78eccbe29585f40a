#include "support/tutor.h"

#include <stdlib.h>

#include "activities/puzzle_series.h"
#include "course/lesson.h"
#include "ui/plain/plain.h"

static Tutor tutor;
static Cancel cancel;
static Random dealing;
static Preferences preferences;

const Tutor *test_tutor(void) {
    if (!tutor.library) {
        Library *library = library_new(SOURCE_FOLDER, NULL);
        assert_non_null(library);
        library_add_shipped(library, SOURCE_FOLDER);
        const SolverOptions options = {.cancel = &cancel};
        tutor = (Tutor){.library = library,
                        .store = store_open(":memory:", "test"),
                        .solver = solver_new(options),
                        .forecaster = {.pool = pool_new(2, options)},
                        .random = &dealing,
                        .preferences = &preferences,
                        .cancel = &cancel};
    }
    return &tutor;
}

int reset_tutor(void **state G_GNUC_UNUSED) {
    dealing.state = 1;
    preferences = (Preferences){0};
    store_close(test_tutor()->store);
    tutor.store = store_open(":memory:", "test");
    store_obey(tutor.store, &cancel);
    return 0;
}

char *faults_text(const GPtrArray *faults) {
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < faults->len; i++) {
        g_autofree char *text = fault_text(faults->pdata[i]);
        g_string_append_printf(all, "%s\n", text);
    }
    return g_string_free(all, FALSE);
}

static Document *parse(const char *xml, char **text) {
    g_autoptr(GPtrArray) faults = faults_new();
    Document *document =
        document_parse(test_tutor()->library->schema, "t.xml", xml, strlen(xml), faults);
    *text = faults_text(faults);
    return document;
}

const Document *document_of(const char *xml) {
    static Document *document;
    g_clear_pointer(&document, document_free);
    g_autofree char *faults = NULL;
    document = parse(xml, &faults);
    assert_string_equal(faults, "");
    return document;
}

const char *faults_of(const char *xml) {
    static char *faults;
    g_free(faults);
    Document *document = parse(xml, &faults);
    g_clear_pointer(&document, document_free);
    assert_string_not_equal(faults, "");
    return faults;
}

Activity *activity_of(const Document *document) {
    if (document->kind == DOCUMENT_LESSON) {
        return lesson_activity(test_tutor(), document);
    }
    return puzzles_in_document(test_tutor(), document);
}

const char *run_document(const Document *document, const char *input) {
    return run_activity(activity_of(document), input);
}

const char *run_activity(Activity *activity, const char *input) {
    static char *output;
    free(output);
    size_t length = 0;
    g_autofree char *ended = g_strconcat(input, "quit\n", NULL);
    FILE *in = fmemopen(ended, strlen(ended), "r");
    FILE *out = open_memstream(&output, &length);
    App *app = app_new(activity);
    plain_run(app, in, out);
    app_free(app);
    assert_int_equal(fclose(in) | fclose(out), 0);
    return output;
}

const char *run_steps(const char *steps, const char *input) {
    g_autofree char *xml =
        g_strdup_printf("<lesson format='1' id='t' title='T'>%s</lesson>", steps);
    return run_document(document_of(xml), input);
}

void finish_lesson(const char *id) {
    store_record(test_tutor()->store,
                 (Attempt){.kind = KIND_LESSON, .item = id, .outcome = OUTCOME_COMPLETE});
}

void finish_lessons_before(const char *id) {
    for (const LessonEntry *entry = &g_array_index(test_tutor()->library->lessons, LessonEntry, 0);
         !g_str_equal(entry->heading->id, id); entry++) {
        finish_lesson(entry->heading->id);
    }
}
