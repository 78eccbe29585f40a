/* Every shipped puzzle is proved, by our solver and by libdds. */
#include "activities/puzzle_series.h"
#include "mining/duplicates.h"
#include "mining/miner.h"
#include "support/answers.h"
#include "support/oracle.h"
#include "wording/topic_titles.h"
#include "xml/write_exercise.h"

static const GArray *shipped(void) {
    return puzzle_index_all(test_tutor()->library->index);
}

static Document *load(const PuzzleEntry *entry) {
    Document *document =
        catalogue_load(test_tutor()->library->schema, entry, test_tutor()->library->faults);
    assert_non_null(document);
    return document;
}

static const Step *only_step(const Document *document) {
    return &g_array_index(document->steps, Step, 0);
}

static bool is_classic(const PuzzleEntry *entry) {
    return g_str_has_suffix(entry->path, "classics.xml");
}

TEST(libdds_agrees_with_every_goal_and_every_first_card) {
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, shipped()) {
        g_autoptr(Document) document = load(entry);
        const Exercise *exercise = &only_step(document)->exercise;
        const Play *play = &exercise->opening.play;
        const CardValues theirs = oracle_card_values(play);
        const CardValues ours = solver_card_values(test_tutor()->solver, play);
        assert_true(card_values_equal(&ours, &theirs));
        assert_int_equal(theirs.best, goal_still_needed(exercise->goal, play));
        assert_int_not_equal(cards_making_goal(test_tutor()->solver, play, exercise->goal),
                             theirs.legal);
        assert_true(seats_have(exercise->learner, play_turn(play)));
    }
}

TEST(every_mined_puzzle_is_different_and_has_the_id_themes_and_rating_that_its_cards_give) {
    g_autoptr(GHashTable) seen = seen_endings_new();
    int by_theme[THEMES] = {0};
    int by_cards[HAND_SIZE + 1] = {0};
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, shipped()) {
        if (is_classic(entry)) {
            continue;
        }
        g_autoptr(Document) document = load(entry);
        const Step *step = only_step(document);
        const Play *play = &step->exercise.opening.play;
        const Topic *chief =
            topic_find(themes, g_array_index(step->exercise.themes, const char *, 0));
        g_autofree char *id = position_id(play);
        MinedPuzzle puzzle;
        assert_string_equal(step->id, id);
        assert_string_equal(entry->set, chief->title);
        assert_true(seen_endings_add(seen, play));
        assert_true(
            is_good_puzzle(test_tutor()->solver, play, (Theme)(chief - themes.topics), &puzzle));
        assert_int_equal(puzzle.rating, step->exercise.rating);
        assert_int_equal(puzzle.theme_count, step->exercise.themes->len);
        by_theme[puzzle.themes[0]]++;
        by_cards[play_tricks_left(play)]++;
    }
    assert_true(shipped()->len >= 1500);
    for (Theme theme = 0; theme < THEMES; theme++) {
        assert_true(by_theme[theme] >= 40);
    }
    for (int cards = 2; cards <= 9; cards++) {
        assert_true(by_cards[cards] >= 20);
    }
}

TEST(every_classic_has_a_source_and_proves_its_themes) {
    int classics = 0;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, shipped()) {
        if (!is_classic(entry)) {
            continue;
        }
        g_autoptr(Document) document = load(entry);
        const Step *step = only_step(document);
        assert_non_null(step->exercise.source);
        assert_int_not_equal(step->exercise.rating, 0);
        assert_int_not_equal(step->exercise.themes->len, 0);
        FOR_EACH_ELEMENT (const char *const, id, step->exercise.themes) {
            ProvedLine proved;
            if (!prove_variations(&proved, test_tutor()->solver, &step->exercise.opening.play,
                                  step->exercise.goal,
                                  (Theme)(topic_find(themes, *id) - themes.topics))) {
                fail_msg("%s does not show %s", step->id, *id);
            }
        }
        classics++;
    }
    assert_int_equal(classics, 19);
}

TEST(every_puzzle_can_be_solved_by_its_hints) {
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, shipped()) {
        g_autoptr(GArray) tones = g_array_new(FALSE, FALSE, sizeof(Tone));
        g_ptr_array_unref(right_answers(puzzles_listed(test_tutor(), entry, 1, 0), NULL, tones));
        assert_int_equal(count_tones(tones, TONE_SOLVED), 1);
        assert_int_equal(count_tones(tones, TONE_MISTAKE) + count_tones(tones, TONE_ALSO_GOOD), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(libdds_agrees_with_every_goal_and_every_first_card),
        tutor_test(
            every_mined_puzzle_is_different_and_has_the_id_themes_and_rating_that_its_cards_give),
        tutor_test(every_classic_has_a_source_and_proves_its_themes),
        tutor_test(every_puzzle_can_be_solved_by_its_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
