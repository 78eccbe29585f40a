/* Freshly dealt practice. bench/practice.c measures the fixed rules against every lesson's. */
#include "book/book.h"
#include "coach/judgement.h"
#include "course/practice_session.h"
#include "learner/practice_cases.h"
#include "learner/practice_position.h"
#include "support/tutor.h"

static PracticePosition dealt(const char *habit) {
    Forecaster quick = test_tutor()->forecaster;
    quick.most_layouts = 24;
    g_auto(Learner) learner = tutor_learner(test_tutor());
    PracticePosition found;
    assert_true(practice_position(&quick, test_tutor()->random, &learner, habit,
                                  random_below(test_tutor()->random, 2), &found));
    return found;
}

TEST(every_principle_of_the_book_can_be_practised_and_only_faults_are_refused) {
    for (const char *const *principle = book_principles; *principle; principle++) {
        PracticePosition found = dealt(*principle);
        const View view = view_of(&found.play, found.known);
        const PracticeCases cases = cases_of(*principle);
        const Advice book = book_advice(&view);
        assert_int_equal(view.seat, SOUTH);
        assert_true(advice_rests_on(book, *principle) || is_near_miss(&cases, &view, book));
        assert_int_equal(play_owner(&found.play, found.known.turn_up), play_dealer(&found.play));
        assert_true(found.refused && !cards_have(found.refused, book.card));
        FOR_EACH_CARD (each, view_legal(&view) & ~card_bit(book.card)) {
            const GradeKind kind = judge_without_reason(&view, &found.forecast, each).grade.kind;
            assert_int_equal(kind >= GRADE_CONVENTION, cards_have(found.refused, each));
        }
        forecast_clear(&found.forecast);
    }
}

TEST(no_fixed_rule_does_well_at_second_or_fourth_hand) {
    enum { POSITIONS = 40 };
    static const char *const habits[] = {"second-hand-low", "fourth-hand-cheaply"};
    for (size_t i = 0; i < G_N_ELEMENTS(habits); i++) {
        int right[FIXED_RULES] = {0};
        int later = 0;
        for (int position = 0; position < POSITIONS; position++) {
            PracticePosition found = dealt(habits[i]);
            const View view = view_of(&found.play, found.known);
            for (FixedRule rule = 0; rule < FIXED_RULES; rule++) {
                right[rule] += (cards_by_rule(&view, rule) & ~found.refused) != 0;
            }
            later += view.trick_count > 0;
            forecast_clear(&found.forecast);
        }
        assert_true(MAX(MAX(right[0], right[1]), right[2]) <= POSITIONS * 7 / 10);
        assert_true(later > POSITIONS / 2);
    }
}

TEST(the_fixed_rules_give_their_cards) {
    const View view = view_line("S AJ2.973.QJ5.9642 S C2 S3 S6 S9");
    assert_int_equal(cards_by_rule(&view, RULE_LOWEST), cards("S2"));
    assert_int_equal(cards_by_rule(&view, RULE_HIGHEST), cards("SA"));
    assert_int_equal(cards_by_rule(&view, RULE_CHEAPEST_WINNER), cards("SJ"));
}

TEST(an_exception_waits_for_its_lesson) {
    finish_lesson("tricks");
    finish_lesson("habit-second-hand");
    for (int position = 0; position < 10; position++) {
        PracticePosition found = dealt("second-hand-low");
        assert_true(!found.advice.exception || found.advice.reason == SECOND_WINS_HONOUR);
        assert_string_equal(found.habit, "second-hand-low");
        forecast_clear(&found.forecast);
    }
}

TEST(the_principle_is_named_only_after_the_answer) {
    const Topic *topic = practice_topic("fourth-hand-cheaply");
    App *app = app_new(practice_on(test_tutor(), &topic, 1));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    const Scene *scene = app_scene(app);
    FOR_EACH_CARD (each, scene->legal) {
        if (scene->prompt == PROMPT_CARD) {
            FOR_EACH_ELEMENT (const Event, event, scene->events) {
                assert_lacks(event->text ? event->text : "", "he idea");
            }
            app_send(app, (Command){.kind = COMMAND_CARD, .card = each});
        }
    }
    assert_has(scene_event(scene, scene->events->len - 1)->text, "he idea");
    app_free(app);
}

TEST(every_principle_theme_and_drill_is_a_topic) {
    const Topics lists[] = {principles, themes, drills};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            const Topic *topic = practice_topic(lists[list].topics[i].id);
            Activity *activity = practice_on(test_tutor(), &topic, 1);
            if (topic == &lists[list].topics[i] && !can_be_practised(topic->id)) {
                assert_lacks(run_activity(activity, ""), "no exercises");
            } else {
                activity_free(activity);
            }
        }
    }
    assert_null(practice_topic("bidding"));
}

TEST(a_needlessly_high_card_or_a_short_first_lead_misleads_partner) {
    static const struct {
        const char *view;
        const char *card;
        FindingId message;
    } cases[] = {
        {"S 852.Q73.QJ85.964 N C3 SA", "S5", MISLEADS_AS_LOWEST},
        {"S 832.Q73.QJ85.964 N C3 SA", "S3", NO_FINDING},
        {"S QJ9853.7.K85.964 E C3", "D5", MISLEADS_AS_LENGTH},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const View view = view_line(cases[i].view);
        Forecast forecast = coach_forecast(&test_tutor()->forecaster, &view);
        assert_int_equal(judge_without_reason(&view, &forecast, card(cases[i].card)).misleads.id,
                         cases[i].message);
        forecast_clear(&forecast);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        tutor_test(every_principle_of_the_book_can_be_practised_and_only_faults_are_refused),
        tutor_test(no_fixed_rule_does_well_at_second_or_fourth_hand),
        tutor_test(the_fixed_rules_give_their_cards),
        tutor_test(an_exception_waits_for_its_lesson),
        tutor_test(the_principle_is_named_only_after_the_answer),
        tutor_test(every_principle_theme_and_drill_is_a_topic),
        tutor_test(a_needlessly_high_card_or_a_short_first_lead_misleads_partner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
