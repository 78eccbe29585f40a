/* Every shipped puzzle is proved, by our solver and by libdds. */
#include "activities/puzzle_series.h"
#include "mining/duplicates.h"
#include "mining/miner.h"
#include "steps/puzzle_picker.h"
#include "support/answers.h"
#include "support/minimax.h"
#include "support/oracle.h"
#include "text/typed_cards.h"
#include "themes/honest_theme.h"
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
        if (entry->has_terms) {
            continue;
        }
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
        if (is_classic(entry) || entry->has_terms) {
            continue;
        }
        g_autoptr(Document) document = load(entry);
        const Step *step = only_step(document);
        const Play *play = &step->exercise.opening.play;
        g_autofree char *id = position_id(play);
        assert_string_equal(step->id, id);
        assert_true(seen_endings_add(seen, play));
        assert_int_equal(step->exercise.themes->len, !entry->optional);
        if (!entry->optional) {
            const Topic *theme =
                topic_find(themes, g_array_index(step->exercise.themes, const char *, 0));
            MinedPuzzle puzzle;
            assert_string_equal(entry->set, theme->title);
            /* This includes a cause for every card at every turn where one could fail. */
            if (!is_good_puzzle(test_tutor()->solver, play, (Theme)(theme - themes.topics),
                                &puzzle)) {
                fail_msg("%s is no longer a good puzzle of its theme", id);
            }
            assert_int_equal(puzzle.rating, step->exercise.rating);
            by_theme[puzzle.theme]++;
            by_cards[play_tricks_left(play)]++;
        }
    }
    assert_true(count_with_theme(test_tutor()->library, NULL) >= 1500);
    for (Theme theme = 0; theme < THEMES; theme++) {
        assert_true(by_theme[theme] >= 40);
    }
    for (int cards = 2; cards <= 7; cards++) {
        assert_true(by_cards[cards] >= 20);
    }
}

TEST(minimax_proves_every_goal_with_a_contract_and_none_is_picked_for_whist) {
    int count = 0;
    int miseres = 0;
    FOR_EACH_ELEMENT (const PuzzleEntry, entry, shipped()) {
        if (!entry->has_terms) {
            continue;
        }
        g_autoptr(Document) document = load(entry);
        const Exercise *exercise = &only_step(document)->exercise;
        const Play *play = &exercise->opening.play;
        const CardSet right = cards_making_goal(test_tutor()->solver, play, exercise->goal);
        const Play after_right = play_after(play, cards_first(right));
        const Play after_wrong = play_after(play, cards_first(play_legal(play) & ~right));
        assert_true(minimax_reaches(&after_right, exercise->goal.side, exercise->goal.tricks));
        assert_false(minimax_reaches(&after_wrong, exercise->goal.side, exercise->goal.tricks));
        assert_false(puzzle_is_in_rotation(entry));
        count++;
        miseres += play->misere;
    }
    assert_true(count >= 150 && miseres >= 50);
}

TEST(every_released_id_still_opens) {
    g_autofree char *text = NULL;
    assert_true(
        g_file_get_contents(source_file("tests/library/released-puzzles.txt"), &text, NULL, NULL));
    g_auto(GStrv) ids = typed_words(text);
    assert_int_equal(g_strv_length(ids), 1819);
    for (char **id = ids; *id; id++) {
        assert_non_null(puzzle_index_find(test_tutor()->library->index, *id));
    }
}

TEST(a_puzzle_that_is_out_of_the_rotation_is_never_picked) {
    for (int i = 0; i < 100; i++) {
        assert_false(pick_near(test_tutor(), NULL, 600 + 24 * i)->optional);
        assert_false(pick_for_day(test_tutor(), NULL, i)->optional);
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
            if (!prove_in_any_variation(test_tutor()->solver, &step->exercise.opening.play,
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
        if (entry->optional) {
            continue;
        }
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
        tutor_test(minimax_proves_every_goal_with_a_contract_and_none_is_picked_for_whist),
        tutor_test(every_released_id_still_opens),
        tutor_test(a_puzzle_that_is_out_of_the_rotation_is_never_picked),
        tutor_test(every_classic_has_a_source_and_proves_its_themes),
        tutor_test(every_puzzle_can_be_solved_by_its_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
