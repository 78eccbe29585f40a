/* The course: every lesson is proved, agrees with the book, and is played by its line. */
#include "author/check_files.h"
#include "content/expert_line.h"
#include "library/find_files.h"
#include "mining/duplicates.h"
#include "support/answers.h"
#include "text/prose.h"
#include "text/render_notation.h"
#include "wording/topic_titles.h"

static GPtrArray *course(void) {
    static GPtrArray *lessons;
    if (!lessons) {
        lessons = g_ptr_array_new();
        FOR_EACH_ELEMENT (const LessonEntry, entry, test_tutor()->library->lessons) {
            g_ptr_array_add(lessons,
                            document_load(test_tutor()->library->schema, entry->heading->path,
                                          test_tutor()->library->faults));
        }
        assert_int_equal(test_tutor()->library->faults->len, 0);
    }
    return lessons;
}

TEST(everything_is_proved_and_agrees_with_the_book_and_the_coach) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    find_documents(source_file("lessons"), paths, test_tutor()->library->faults);
    find_documents(source_file("puzzles"), paths, test_tutor()->library->faults);
    g_autoptr(GPtrArray) faults =
        check_files(test_tutor()->library, paths, (CheckOptions){.by_the_book = true});
    g_autofree char *text = faults_text(faults);
    assert_string_equal(text, "");
}

static int count_steps(const Document *lesson, StepKind kind) {
    int count = 0;
    FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
        if (step->kind == kind) {
            count += kind == STEP_DRILL      ? step->drill.count
                     : kind == STEP_PRACTICE ? step->practice.count
                                             : 1;
        }
    }
    return count;
}

TEST(every_lesson_plays_to_its_end) {
    for (guint i = 0; i < course()->len; i++) {
        const Document *lesson = course()->pdata[i];
        g_autoptr(GArray) tones = g_array_new(FALSE, FALSE, sizeof(Tone));
        g_ptr_array_unref(
            right_answers(activity_of(lesson), &g_array_index(lesson->steps, Step, 0), tones));
        assert_int_equal(count_tones(tones, TONE_ALSO_GOOD) + count_tones(tones, TONE_MISTAKE) +
                             count_tones(tones, TONE_NOT_ALLOWED) +
                             count_tones(tones, TONE_NOT_SOLVED),
                         0);
        assert_true(lesson->adaptive ||
                    count_tones(tones, TONE_SOLVED) ==
                        count_steps(lesson, STEP_PLAY) + count_steps(lesson, STEP_PRACTICE));
        assert_int_equal(g_array_index(tones, Tone, tones->len - 1), TONE_COMPLETE);
        /* Every card was shown first, which passes no test. */
        assert_int_equal(store_status(test_tutor()->store, KIND_LESSON, lesson->id),
                         lesson->pass_mark ? STATUS_TRIED : STATUS_DONE);
    }
}

TEST(every_principle_is_taught_and_every_lesson_starts_by_doing) {
    g_autoptr(GHashTable) taught = g_hash_table_new(g_str_hash, g_str_equal);
    int exercises = 0;
    for (guint i = 0; i < course()->len; i++) {
        const Document *lesson = course()->pdata[i];
        const Step *steps = &g_array_index(lesson->steps, Step, 0);
        FOR_EACH_ELEMENT (const char *const, id, lesson->taught[SUBJECT_PRINCIPLE]) {
            g_hash_table_add(taught, (gpointer)*id);
        }
        if (steps[0].kind != STEP_PLAY && steps[1].kind != STEP_PLAY) {
            fail_msg("%s plays no card in its first two steps", lesson->id);
        }
        exercises += count_steps(lesson, STEP_PLAY);
    }
    for (size_t i = 0; i < principles.count; i++) {
        if (!g_hash_table_contains(taught, principles.topics[i].id)) {
            fail_msg("no lesson teaches %s", principles.topics[i].id);
        }
    }
    assert_true(course()->len >= 40);
    assert_true(exercises >= 200);
}

TEST(the_placement_test_covers_every_unit) {
    const Library *library = test_tutor()->library;
    g_autoptr(GHashTable) covered = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < course()->len; i++) {
        FOR_EACH_ELEMENT (const Step, step, ((const Document *)course()->pdata[i])->steps) {
            FOR_EACH_ELEMENT (const char *const, id, step->skips) {
                g_hash_table_add(covered, library_lesson(library, *id)->unit);
            }
        }
    }
    FOR_EACH_ELEMENT (const LessonEntry, entry, library->lessons) {
        assert_true(entry->heading->optional || g_hash_table_contains(covered, entry->unit));
    }
}

TEST(every_lesson_has_a_recap_every_question_of_a_test_a_lesson_and_every_theme_a_teacher) {
    for (guint i = 0; i < course()->len; i++) {
        const Document *lesson = course()->pdata[i];
        assert_int_equal(lesson->pass_mark > 0, g_str_has_prefix(lesson->id, "test-"));
        assert_true(lesson->recap || lesson->pass_mark || lesson->adaptive);
        FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
            assert_true(step->revisit || !lesson->pass_mark ||
                        (step->kind != STEP_PLAY && step->kind != STEP_QUIZ));
        }
    }
    for (Theme theme = 0; theme < THEMES; theme++) {
        assert_non_null(
            lesson_teaching(test_tutor()->library, SUBJECT_THEME, themes.topics[theme].id));
    }
}

/* Outside a misère, only a signal or an unblock may be a higher card that cannot win, or be exact
 * about equals. */
static bool keeps_to_the_lowest(const Turn *turn, Due due, void *faults) {
    static const char *const special[] = {"call-for-trumps", "echo", "unblock", "play-true-cards",
                                          NULL};
    const LineItem *item = line_item(turn);
    const View view = game_view(&turn->state);
    if (due != DUE_EXPECTED_CARD || !view.trick.count || turn->state.play.misere ||
        item->exception || (item->principle && g_strv_contains(special, item->principle))) {
        return true;
    }
    FOR_EACH_CARD (each, line_cards(turn, card_list_set(&item->cards)) & view_legal(&view)) {
        const Card lowest = cards_lowest(cards_in(view.hand, card_suit(each)));
        const CardSet equals = view_equals(&view, lowest);
        if (!card_beats(each, view.trick.best, view.trump) &&
            (!cards_have(equals, each) ||
             (item->exact && (equals & ~card_list_set(&item->cards))))) {
            g_string_append_printf(faults, " %d", item->line);
        }
    }
    return true;
}

TEST(with_hidden_hands_a_card_that_cannot_win_is_the_lowest_or_its_equal) {
    g_autoptr(GString) faults = g_string_new(NULL);
    for (guint i = 0; i < course()->len; i++) {
        const Document *lesson = course()->pdata[i];
        const gsize before = faults->len;
        FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
            if (step->kind == STEP_PLAY && !step->exercise.open &&
                !exercise_is_proved(&step->exercise)) {
                Turn turn = turn_opening(&step->exercise);
                line_follow(&turn, keeps_to_the_lowest, faults);
            }
        }
        g_string_append(faults, faults->len > before ? lesson->path : "");
    }
    assert_string_equal(faults->str, "");
}

static void add_text(GString *all, const char *text) {
    g_string_append_printf(all, " %s", text ? text : "");
}

static void add_texts(GString *all, const GArray *texts) {
    FOR_EACH_ELEMENT (const char *const, text, texts) {
        add_text(all, *text);
    }
}

static void add_line(GString *all, const GArray *line) {
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        add_text(all, item->text);
        if (item->kind == ITEM_EXPECT) {
            add_texts(all, item->hints);
            FOR_EACH_ELEMENT (const Mistake, mistake, item->mistakes) {
                add_text(all, mistake->text);
            }
        }
        for (guint i = 0; i < item_branch_count(item); i++) {
            add_line(all, item_branch(item, i)->items);
        }
    }
}

static void add_step(GString *all, const Step *step) {
    add_text(all, step->text);
    if (step->kind == STEP_QUIZ) {
        add_texts(all, step->quiz.hints);
        FOR_EACH_ELEMENT (const Choice, choice, step->quiz.choices) {
            add_text(all, choice->text);
            add_text(all, choice->why);
        }
    }
    if (step->kind == STEP_PLAY) {
        add_line(all, step->exercise.line);
        add_text(all, step->exercise.moral);
    }
}

TEST(no_lesson_names_a_shell_command) {
    for (guint i = 0; i < course()->len; i++) {
        g_autoptr(GString) all = g_string_new(NULL);
        FOR_EACH_ELEMENT (const Step, step, ((const Document *)course()->pdata[i])->steps) {
            add_step(all, step);
        }
        assert_lacks(all->str, "whist ");
    }
}

/* Words that have no everyday meaning to mislead the search, or to help the learner. */
TEST(a_term_of_art_is_linked_in_the_first_lesson_that_uses_it) {
    const char *const terms[] = {
        "void",        "ruff",      "overtrump", "undertrump",    "cross-ruff", "turn-up",
        "revoke",      "rubber",    "master",    "sequence",      "singleton",  "fourchette",
        "tenace",      "finesse",   "echo",      "unblock",       "entry",      "underplay",
        "throw-in",    "squeeze",   "coup",      "stock",         "dummy",      "duck",
        "fourth best", "odd trick", "long card", "doubtful card", "false card"};
    int faults = 0;
    for (size_t t = 0; t < G_N_ELEMENTS(terms); t++) {
        g_autoptr(GString) all = g_string_new(NULL);
        const Document *lesson = course()->pdata[0];
        for (guint i = 0; i < course()->len && !prose_mentions(all->str, terms[t]); i++) {
            lesson = course()->pdata[i];
            FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
                add_step(all, step);
            }
        }
        bool linked = false;
        for (const char *mark = all->str; (mark = strchr(mark + 1, MARK_TERM));) {
            g_autofree char *term = prose_marked_term(mark);
            g_autofree char *lower = g_ascii_strdown(term, -1);
            linked = linked || strstr(lower, terms[t]);
        }
        if (!linked) {
            print_error("%s uses '%s' before it is taught\n", lesson->id, terms[t]);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
}

/* At 80 by 24, alone on the screen or beside the table. */
enum { ROWS = 20, PAGE_COLUMNS = 64, PANEL_COLUMNS = 30, LABEL = sizeof "Mistake." };

static int rows_for(const char *prose, int columns, int first_column) {
    g_autofree char *text = notation_text(NOTATION_SYMBOLS, prose ? prose : "");
    int rows = 1;
    int column = first_column;
    for (const char *at = text; *at; at += *at != '\0') {
        const size_t bytes = strcspn(at, " \n");
        const int width = (int)g_utf8_strlen(at, (gssize)bytes);
        rows += column + width > columns;
        column = (column + width > columns ? 0 : column) + width + 1;
        at += bytes;
        rows += *at == '\n' ? 2 : 0;
        column = *at == '\n' ? 0 : column;
    }
    return rows;
}

static int rows_of_quiz(const Step *step) {
    const int columns = step->quiz.layout.given ? PANEL_COLUMNS : PAGE_COLUMNS;
    int rows = rows_for(step->text, columns, 0) + 2;
    int longest_reply = 0;
    FOR_EACH_ELEMENT (const Choice, choice, step->quiz.choices) {
        rows += rows_for(choice->text, columns - 5, 0);
        longest_reply = MAX(longest_reply, rows_for(choice->why, columns, LABEL));
    }
    return rows + longest_reply;
}

static int rows_of_line(const GArray *line) {
    int rows = 0;
    FOR_EACH_ELEMENT (const LineItem, item, line) {
        rows = MAX(rows, rows_for(item->text, PANEL_COLUMNS, LABEL));
        for (guint i = 0; i < item_branch_count(item); i++) {
            const int within = rows_of_line(item_branch(item, i)->items);
            rows = MAX(rows, within);
        }
    }
    return rows;
}

static int rows_of_exercise(const Step *step) {
    const int rows = MAX(rows_for(step->text, PANEL_COLUMNS, 0),
                         rows_for(step->exercise.moral, PANEL_COLUMNS, LABEL));
    return MAX(rows, rows_of_line(step->exercise.line));
}

TEST(no_text_runs_beyond_one_screen) {
    int faults = 0;
    for (guint i = 0; i < course()->len; i++) {
        const Document *lesson = course()->pdata[i];
        FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
            const int rows = step->kind == STEP_QUIZ   ? rows_of_quiz(step)
                             : step->kind == STEP_PLAY ? rows_of_exercise(step)
                                                       : rows_for(step->text, PAGE_COLUMNS, 0);
            if (rows > ROWS) {
                print_error("%s:%d takes %d rows\n", lesson->path, step->line, rows);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

/* The same cards may be set again at another score, which makes them another problem. */
TEST(no_exercise_is_another_with_the_suits_changed) {
    g_autoptr(GHashTable) seen = seen_endings_new();
    int faults = 0;
    for (guint i = 0; i < course()->len; i++) {
        const Document *lesson = course()->pdata[i];
        FOR_EACH_ELEMENT (const Step, step, lesson->steps) {
            const Play *play = &step->exercise.opening.play;
            if (step->kind != STEP_PLAY || step->exercise.dealt.stock.count || step->score.shown) {
                continue;
            }
            const Play ending = play_ending(play);
            if (!seen_endings_add(seen, &ending)) {
                print_error("%s:%d repeats an earlier exercise\n", lesson->path, step->line);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(everything_is_proved_and_agrees_with_the_book_and_the_coach),
        tutor_test(every_lesson_plays_to_its_end),
        tutor_test(every_principle_is_taught_and_every_lesson_starts_by_doing),
        tutor_test(the_placement_test_covers_every_unit),
        tutor_test(
            every_lesson_has_a_recap_every_question_of_a_test_a_lesson_and_every_theme_a_teacher),
        tutor_test(with_hidden_hands_a_card_that_cannot_win_is_the_lowest_or_its_equal),
        tutor_test(no_lesson_names_a_shell_command),
        tutor_test(a_term_of_art_is_linked_in_the_first_lesson_that_uses_it),
        tutor_test(no_text_runs_beyond_one_screen),
        tutor_test(no_exercise_is_another_with_the_suits_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
