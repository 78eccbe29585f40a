/* Every shipped lesson and puzzle is proved, and then played by its line. */
#include "author/prove.h"
#include "support/answers.h"
#include "tutor/puzzles.h"

TEST(everything_loads_and_is_proved_without_a_warning) {
    const Library *library = desk()->library;
    for (guint i = 0; i < library->documents->len; i++) {
        const Document *document = library->documents->pdata[i];
        FOR_EACH_ELEMENT (const Step, step, document->steps) {
            prove_step(&(Checker){library->glossary, desk()->solver, desk()->mind}, document, step,
                       library->faults);
        }
    }
    g_autofree char *faults = faults_text(library->faults);
    assert_string_equal(faults, "");
    assert_true(library->lessons->len >= 11);
    assert_true(library->puzzles->len >= 19);
}

static void play_through(Activity *activity, const Step *steps, int exercises, Tone ending) {
    g_autoptr(GArray) tones = g_array_new(FALSE, FALSE, sizeof(Tone));
    g_ptr_array_unref(right_answers(activity, steps, tones));
    int solved = 0;
    FOR_EACH_ELEMENT (const Tone, tone, tones) {
        assert_not_in_set(*tone,
                          ((const LargestIntegralType[]){TONE_ALSO_GOOD, TONE_MISTAKE,
                                                         TONE_NOT_ALLOWED, TONE_NOT_SOLVED}),
                          4);
        solved += *tone == TONE_SOLVED;
    }
    assert_int_equal(solved, exercises);
    assert_int_equal(g_array_index(tones, Tone, tones->len - 1), ending);
}

TEST(every_lesson_plays_to_its_end) {
    FOR_EACH_ELEMENT (const LessonEntry, entry, desk()->library->lessons) {
        const GArray *steps = entry->document->steps;
        int exercises = 0;
        FOR_EACH_ELEMENT (const Step, step, steps) {
            exercises +=
                (step->kind == STEP_PLAY) + (step->kind == STEP_PRACTICE ? step->count : 0);
        }
        play_through(desk_activity(entry->document), &g_array_index(steps, Step, 0), exercises,
                     TONE_COMPLETE);
        assert_int_equal(store_status(desk()->store, KIND_LESSON, entry->document->id),
                         STATUS_DONE);
    }
}

TEST(every_puzzle_has_a_wrong_card_and_a_source_and_can_be_solved) {
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, desk()->library->puzzles) {
        const Exercise *exercise = &entry->step->exercise;
        assert_int_not_equal(cards_making_goal(desk()->solver, &exercise->opening, exercise->goal),
                             play_legal(&exercise->opening));
        assert_non_null(entry->step->source);
        play_through(puzzles_activity(desk(), entry, 1, 0), entry->step, 1, TONE_SOLVED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(everything_loads_and_is_proved_without_a_warning),
        desk_test(every_lesson_plays_to_its_end),
        desk_test(every_puzzle_has_a_wrong_card_and_a_source_and_can_be_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
