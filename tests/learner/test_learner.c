/* The model of the learner: what it lets through, and what it finds. */
#include "activities/progress_report.h"
#include "activities/puzzle_series.h"
#include "activities/whole_game.h"
#include "analysis/habit.h"
#include "book/book.h"
#include "course/practice_session.h"
#include "learner/coach_at_level.h"
#include "learner/weaknesses.h"
#include "progress/export_import.h"
#include "rules/deal.h"
#include "steps/puzzle_picker.h"
#include "support/scripted_player.h"
#include "support/tutor.h"
#include "text/prose.h"

static Tutor quick_tutor(void) {
    Tutor tutor = *test_tutor();
    tutor.forecaster.most_layouts = 24;
    return tutor;
}

/* What the lessons' own files have named so far, kept apart from the model that is under test. */
typedef struct {
    GString *ids;
    GString *text;
    int stops;
    int offers;
    int questions;
    int practised;
} Taught;

static void read_lesson(Taught *taught, const LessonEntry *entry) {
    g_autofree char *xml = NULL;
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GRegex) named = g_regex_new(" (?:principles|themes|kind)=\"([^\"]*)\"", 0, 0, NULL);
    assert_true(g_file_get_contents(entry->heading->path, &xml, NULL, NULL));
    g_string_append(taught->text, xml);
    for (g_regex_match(named, xml, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *ids = g_match_info_fetch(match, 1);
        g_string_append_printf(taught->ids, "%s ", ids);
    }
    g_string_append(taught->ids,
                    g_str_equal(entry->heading->id, "tricks")    ? HABIT_OF_PLAYING_LOW " "
                    : g_str_equal(entry->heading->id, "ruffing") ? HABIT_OF_RUFFING " "
                    : g_str_equal(entry->heading->id, "habit-second-hand") ? HABIT_OF_GOING_UP " "
                                                                           : "");
    finish_lesson(entry->heading->id);
}

static void assert_taught(const Taught *taught, const char *id) {
    g_autofree char *word = g_strconcat(" ", id, " ", NULL);
    assert_has(taught->ids->str, word);
}

static void assert_words_are_met(const Taught *taught, const Scene *scene) {
    static const char *const terms[] = {
        "ruff",      "void",        "master",         "sequence",       "singleton", "finesse",
        "tenace",    "echo",        "unblock",        "entry",          "squeeze",   "guard",
        "underplay", "fourth best", "rule of eleven", "call for trumps"};
    for (guint i = scene->fresh; i < scene->events->len; i++) {
        const Event *event = scene_event(scene, i);
        const bool is_coachs = event->tone >= TONE_HINT && event->tone <= TONE_MISTAKE;
        for (size_t term = 0; is_coachs && term < G_N_ELEMENTS(terms); term++) {
            if (prose_mentions(event->text, terms[term]) &&
                !prose_mentions(taught->text->str, terms[term])) {
                fail_msg("'%s' has not been met: %s", terms[term], event->text);
            }
        }
    }
}

static int count_fresh(const Scene *scene, Tone tone) {
    int count = 0;
    for (guint i = scene->fresh; i < scene->events->len; i++) {
        count += scene_event(scene, i)->tone == tone;
    }
    return count;
}

/* Half of its cards are drawn by lot, so that the coach has much to find. */
static void play_most_of_a_deal(const Tutor *tutor, Taught *taught) {
    enum { CARDS_LEFT = 3 };
    const DealOptions options = {.coach = COACH_STRICT, .quizzed = true};
    App *app = app_new(ladder_game(tutor, 2, options, true));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    for (const Scene *scene = app_scene(app); scene->board.lengths[SOUTH] > CARDS_LEFT;) {
        if (scene->prompt == PROMPT_ANSWER) {
            taught->questions++;
            app_send(app, (Command){.kind = COMMAND_SKIP});
            continue;
        }
        const View view = view_of_scene(scene);
        const Card usual = book_advice(&view).card;
        const Card card =
            random_below(tutor->random, 2) ? usual : deal_draw(tutor->random, scene->legal);
        if (random_below(tutor->random, 4) == 0) {
            app_send(app, (Command){.kind = COMMAND_HINT});
            assert_words_are_met(taught, scene);
        }
        app_send(app, (Command){.kind = COMMAND_CARD, .card = card});
        assert_words_are_met(taught, scene);
        taught->offers += count_fresh(scene, TONE_ASIDE);
        if (count_fresh(scene, TONE_MISTAKE)) {
            assert_int_not_equal(card, usual);
            taught->stops++;
            app_send(app, (Command){.kind = COMMAND_CARD, .card = card});
        }
    }
    app_free(app);
}

static void try_first_question(const Tutor *tutor, Taught *taught) {
    App *app = app_new(practice_activity(tutor));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    const Scene *scene = app_scene(app);
    taught->practised += scene->prompt != PROMPT_END;
    app_send(app,
             scene->prompt == PROMPT_CARD
                 ? (Command){.kind = COMMAND_CARD, .card = deal_draw(tutor->random, scene->legal)}
                 : (Command){.kind = COMMAND_SKIP});
    if (app_scene(app)) {
        assert_words_are_met(taught, scene);
    }
    app_free(app);
}

static void check_row(void *taught, const char *const fields[HISTORY_COLUMNS]) {
    enum { KIND = 1, ITEM = 2, PRINCIPLE = 4, OUTCOME = 5 };
    if (g_str_equal(fields[KIND], "game") && g_str_equal(fields[OUTCOME], "mistake")) {
        assert_taught(taught, fields[PRINCIPLE]);
    } else if (g_str_equal(fields[KIND], "drill") || g_str_equal(fields[KIND], "practice")) {
        assert_taught(taught, fields[ITEM]);
    }
}

TEST(a_learner_is_never_stopped_quizzed_or_drilled_on_what_has_not_been_taught) {
    const Tutor tutor = quick_tutor();
    g_autoptr(GString) ids = g_string_new(" ");
    g_autoptr(GString) text = g_string_new(NULL);
    Taught taught = {.ids = ids, .text = text};
    for (const LessonEntry *entry = library_lesson(tutor.library, "pack");
         !g_str_equal(entry->unit, "Trumps"); entry++) {
        read_lesson(&taught, entry);
        play_most_of_a_deal(&tutor, &taught);
        try_first_question(&tutor, &taught);
        store_history(tutor.store, check_row, &taught);
        for (int rating = 500; rating <= 2000 && count_taught(&tutor, NULL); rating += 300) {
            g_autofree char *theme = g_strchomp(g_strdup(pick_near(&tutor, NULL, rating)->themes));
            assert_taught(&taught, theme);
        }
    }
    assert_true(taught.stops >= 15 && taught.offers >= 5);
    assert_true(taught.questions >= 15 && taught.practised >= 15);
}

/* South has ducked partner's lead with the king in hand. */
static FairJudgement duck_as_judged(void) {
    const Tutor *tutor = test_tutor();
    const View view = view_line("S K42.K73.QJ5.9642 W C3 S3 S6");
    g_auto(Learner) learner = tutor_learner(tutor);
    g_auto(Outlook) outlook = outlook_new(&tutor->forecaster, tutor->solver, &view);
    return judge_for_learner(&learner, &outlook, card("S2"));
}

TEST(the_coach_is_whole_off_the_course_and_offers_the_lesson_on_it) {
    assert_int_equal(duck_as_judged().judgement.grade.kind, GRADE_MISTAKE);
    assert_false(duck_as_judged().is_new);
    finish_lesson("pack");
    assert_true(duck_as_judged().is_new);
    assert_string_equal(duck_as_judged().lesson->heading->id, "habit-third-hand");
    assert_true(prefer(test_tutor()->preferences, PREFER_KEEPING_PACE, "no"));
    assert_false(duck_as_judged().is_new);
    assert_true(prefer(test_tutor()->preferences, PREFER_KEEPING_PACE, "yes"));
    finish_lesson("habit-third-hand");
    assert_false(duck_as_judged().is_new);
}

TEST(puzzles_before_any_theme_is_taught_must_be_asked_for_twice) {
    finish_lesson("pack");
    assert_lacks(run_activity(puzzles_by_rating(test_tutor(), NULL), ""), "to play> ");
    assert_has(run_activity(puzzles_by_rating(test_tutor(), NULL), "\n"), "to play> ");
    assert_has(run_activity(puzzles_by_rating(test_tutor(), "squeeze"), ""), "to play> ");
}

TEST(a_card_is_filed_under_the_habit_that_it_goes_against) {
    static const char *const cases[][3] = {
        {"S K52.Q73.QJ5.9642 N C3 S3", "SK", "second-hand-low"},
        {"S A52.Q73.QJ5.9642 N C3 SK", "S2", HABIT_OF_GOING_UP},
        {"S KQ2.973.QJ5.9642 W C3 S3 S6", "S2", "third-hand-high"},
        {"S KQ2.973.QJ5.9642 W C3 S3 S6", "SK", "lowest-of-sequence"},
        {"S AJ2.973.QJ5.9642 S C2 S3 S6 S9", "SA", "fourth-hand-cheaply"},
        {"S K52.Q73.QJ5.9642 W C3 S3 SA", "SK", HABIT_OF_PLAYING_LOW},
        {"S .Q7532.QJ85.9642 S C2 SK S3 S4", "H2", HABIT_OF_RUFFING},
        {"S K8532.Q7.J85.964 E C3", "HQ", "lead-long-suit"},
        {"S K8532.Q7.J85.964 E C3", "S2", "fourth-best"},
        {"S K8532.Q7.J85.964 E C3", "C4", "lead-trumps-from-five"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const View view = view_line(cases[i][0]);
        assert_string_equal(habit_at_stake(&view, card(cases[i][1])), cases[i][2]);
        assert_null(habit_at_stake(&view, book_advice(&view).card));
    }
}

TEST(a_planted_habit_comes_first_once_there_are_deals_to_show_it) {
    const Tutor tutor = quick_tutor();
    for (int deal = 0; deal < 6; deal++) {
        assert_true(deal >= DEALS_FOR_WEAKNESSES || weaknesses_of(tutor.store).count == 0);
        App *app = app_new(ladder_game(&tutor, 3, (DealOptions){.coach = COACH_OFF}, false));
        app_send(app, (Command){.kind = COMMAND_CONTINUE});
        play_deal_with_habit(app, &bad_habits[0], NULL);
        app_free(app);
    }
    const char *report = run_activity(stats_activity(&tutor), "");
    assert_has(report, "in your last 6 deals:\nThird hand high: ");
    assert_has(report, "tricks a deal. To work on it: whist practice --topic third-hand-high\n");

    App *app = app_new(stats_activity(&tutor));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    app_send(app, (Command){.kind = COMMAND_CHOOSE, .choice = 0});
    assert_string_equal(app_scene(app)->title, "Practice");
    assert_int_equal(view_of_scene(app_scene(app)).trick.count, 2);
    app_free(app);
}

TEST(only_the_latest_deals_are_weighed) {
    Store *store = test_tutor()->store;
    for (int deal = 0; deal < DEALS_WEIGHED + 5; deal++) {
        store_record(store, (Attempt){.kind = KIND_HABIT,
                                      .item = "four-handed",
                                      .principle = deal < 5 ? "finesse" : "unblock",
                                      .outcome = OUTCOME_LOST,
                                      .has_cost = true,
                                      .cost = deal < 5 ? 3 : 0.25});
        store_record(store, (Attempt){.kind = KIND_DEAL, .item = "ladder 1", .has_cost = true});
    }
    const Weaknesses found = weaknesses_of(store);
    assert_int_equal(found.count, 1);
    assert_string_equal(found.costliest[0].habit->id, "unblock");
    assert_true(found.costliest[0].tricks_a_deal == 0.25);
}

TEST(no_percentage_or_chart_is_shown_without_data) {
    for (int answers = 1; answers <= 5; answers++) {
        store_record(test_tutor()->store,
                     (Attempt){.kind = KIND_PRACTICE, .item = "finesse", .principle = "finesse"});
        const char *report = run_activity(stats_activity(test_tutor()), "");
        assert_int_equal(count_in(report, "%"), answers == 5);
        assert_lacks(report, "over time");
        assert_lacks(report, "rating");
    }
    for (int ago = 1; ago <= 2; ago++) {
        store_record_on(
            test_tutor()->store,
            (Attempt){.kind = KIND_PRACTICE, .item = "finesse", .outcome = OUTCOME_MISTAKE},
            store_today() - ago);
    }
    assert_has(run_activity(stats_activity(test_tutor()), ""), "day by day: 0.0, 0.0, 10.0.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(a_learner_is_never_stopped_quizzed_or_drilled_on_what_has_not_been_taught),
        tutor_test(the_coach_is_whole_off_the_course_and_offers_the_lesson_on_it),
        tutor_test(puzzles_before_any_theme_is_taught_must_be_asked_for_twice),
        tutor_test(a_card_is_filed_under_the_habit_that_it_goes_against),
        tutor_test(a_planted_habit_comes_first_once_there_are_deals_to_show_it),
        tutor_test(only_the_latest_deals_are_weighed),
        tutor_test(no_percentage_or_chart_is_shown_without_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
