/* The loader, and then the checker and the tutor on whatever loads and is quick to solve. */
#include "course/lesson.h"

#include "activities/puzzle_series.h"
#include "author/check_step.h"
#include "fuzz.h"

enum { MOST_CARDS = 6, COMMAND_BYTES = 120 };

static bool is_quick(const Document *document) {
    FOR_EACH_ELEMENT (const Step, step, document->steps) {
        if (step->kind >= STEP_PRACTICE ||
            (step->kind == STEP_PLAY && !step->broken &&
             play_tricks_left(&step->exercise.dealt.play) > MOST_CARDS &&
             game_is_solvable(&step->exercise.dealt, NULL))) {
            return false;
        }
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Library *library;
    library = library ? library : fuzz_tutor()->library;
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Document) document =
        document_parse(library->schema, "fuzz", (const char *)data, size, faults);
    const bool sound = faults->len == 0;
    if (document && is_quick(document)) {
        const Tutor *tutor = fuzz_tutor();
        FOR_EACH_ELEMENT (const Step, step, document->steps) {
            prove_step(&(Checker){library, tutor->solver, tutor->forecaster, true, false}, document,
                       step, faults);
        }
        uint8_t commands[COMMAND_BYTES];
        Random random = {size};
        for (size_t i = 0; i < sizeof commands; i++) {
            commands[i] = (uint8_t)random_next(&random);
        }
        if (sound) {
            fuzz_drive(document->kind == DOCUMENT_LESSON ? lesson_activity(tutor, document)
                                                         : puzzles_in_document(tutor, document),
                       commands, sizeof commands);
        }
    }
    fuzz_check_faults(faults);
    return 0;
}
